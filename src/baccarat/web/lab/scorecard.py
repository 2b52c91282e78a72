"""A shoe that is entered by hand: its coups, its roads, and the odds of what comes next."""

from collections.abc import Iterable
from dataclasses import asdict
from io import StringIO
from typing import NamedTuple

from baccarat.core.cards import Card, card_names, parse_card
from baccarat.core.coup import deal_hands
from baccarat.core.errors import InputError
from baccarat.core.roads import draw_roads
from baccarat.odds.exact import exact_odds
from baccarat.records.recorded import RecordedCoup, RecordedShoe, Records
from baccarat.records.writer import write_csv
from baccarat.web.lab.forms import ScorecardForm, Tapped
from baccarat.web.lab.odds import rules_of
from baccarat.wire.encoder import Json


class Entered(NamedTuple):
    """`seen` are the cards of the coups that are over, and `showing` those of one that is not."""

    coups: list[RecordedCoup]
    seen: list[Card]
    showing: list[Card]


def score(form: ScorecardForm) -> Json:
    """Cards that no shoe could hold give a `problem` in place of `odds`. The roads still stand."""
    rules, (coups, seen, showing) = rules_of(form), _read(form.entries)
    roads = draw_roads(coup.result() for coup in coups)
    hands, owed = deal_hands(showing)
    last = coups[-1].coup if coups else None
    odds, problem = None, None
    try:
        odds = exact_odds(rules, seen=seen, showing=showing).to_json()
    except InputError as error:
        problem = error.message
    return {
        "roads": roads.to_json(preview=True),
        "coups": len(coups),
        "coups_without_cards": sum(coup.coup is None for coup in coups),
        "last": last and last.to_json(),
        "showing": hands.to_json() | {"winner": None} if showing else None,
        "next_card": owed,
        "odds": odds,
        "problem": problem,
    }


def as_file(form: ScorecardForm) -> Json:
    coups = tuple(_read(form.entries).coups)
    if not coups:
        raise InputError("no_results", "The scorecard has no finished coup. Enter one first.")
    file = StringIO(newline="")
    write_csv(Records((RecordedShoe("Scorecard", "", coups),), ()), file)
    return {"text": file.getvalue()}


def entries_of(coups: Iterable[RecordedCoup]) -> list[str | Json]:
    """Recorded coups as entries: their cards if those deal the same coup again, or the result."""
    entries: list[str | Json] = []
    for recorded in coups:
        coup = recorded.coup
        if coup and coup.winner is recorded.winner and deal_hands(coup.cards) == (coup, None):
            entries += card_names(coup.cards)
        else:
            entries.append(asdict(recorded.result()))
    return entries


def _read(entries: Iterable[str | Tapped]) -> Entered:
    """A result also ends a coup of which only some cards were caught."""
    coups, seen, showing = entered = Entered([], [], [])
    for entry in entries:
        if isinstance(entry, Tapped):
            coups.append(RecordedCoup(len(coups) + 1, **_as_recorded(entry)))
        else:
            showing.append(parse_card(entry))
            coup, owed = deal_hands(showing)
            if owed:
                continue
            coups.append(RecordedCoup(len(coups) + 1, coup.winner, coup))
        seen += showing
        showing.clear()
    return entered


def _as_recorded(tapped: Tapped) -> Json:
    """Many people do not mark pairs, so a pair that is not marked is unknown."""
    return {key: value or None for key, value in tapped}
