"""A shoe that is entered by hand: its coups, its roads, and the odds of what comes next."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from io import StringIO

from baccarat.app.lab import limits
from baccarat.app.lab.odds import FileText, RulesRequest
from baccarat.core.cards import Card, parse_card
from baccarat.core.coup import Coup, deal_hands
from baccarat.core.drawing import Hand
from baccarat.core.errors import InputError
from baccarat.core.messages import Message, msg
from baccarat.core.roads import Result, RoadsAhead, draw_roads
from baccarat.core.shown import Inline
from baccarat.odds.exact import exact_odds
from baccarat.odds.par_sheet import Odds
from baccarat.records.recorded import RecordedCoup, RecordedShoe, Records
from baccarat.records.writer import write_csv


@dataclass(frozen=True, kw_only=True)
class ScorecardRequest(RulesRequest):
    """`entries` are cards in the order dealt, and the results of coups whose cards are unknown."""

    entries: Sequence[str | Result] = field(default=(), metadata={"max_length": limits.ENTRIES})


@dataclass(frozen=True)
class UnfinishedCoup:
    hands: Inline[Coup]
    winner: None = None


@dataclass(frozen=True)
class Scorecard:
    """Cards that no shoe could hold give a `problem` in place of `odds`. The roads still stand."""

    roads: RoadsAhead
    coups: int
    coups_without_cards: int
    last: Coup | None
    showing: UnfinishedCoup | None
    next_card: Hand | None
    odds: Odds | None
    problem: Message | str | None


def score(request: ScorecardRequest) -> Scorecard:
    """The roads of a shoe so far, and the odds of its next coup."""
    rules, (coups, seen, showing) = request.read_rules(), _read(request.entries)
    hands, owed = deal_hands(showing)
    odds, problem = None, None
    try:
        odds = exact_odds(rules, seen=seen, showing=showing)
    except InputError as error:
        problem = error.reason
    return Scorecard(
        roads=RoadsAhead(draw_roads(coup.result() for coup in coups)),
        coups=len(coups),
        coups_without_cards=sum(coup.coup is None for coup in coups),
        last=coups[-1].coup if coups else None,
        showing=UnfinishedCoup(hands) if showing else None,
        next_card=owed,
        odds=odds,
        problem=problem,
    )


def write_scorecard(request: ScorecardRequest) -> FileText:
    """The finished coups as a CSV file."""
    coups, _, _ = _read(request.entries)
    if not coups:
        raise InputError("no_results", msg("The scorecard has no finished coup. Enter one first."))
    file = StringIO(newline="")
    write_csv(Records((RecordedShoe("Scorecard", "", tuple(coups)),), ()), file)
    return FileText(file.getvalue())


def entries_of(coups: Iterable[RecordedCoup]) -> list[Card | Result]:
    """Recorded coups as entries: their cards if those deal the same coup again, or the result."""
    entries: list[Card | Result] = []
    for recorded in coups:
        coup = recorded.coup
        if coup and coup.winner is recorded.winner and deal_hands(coup.cards) == (coup, None):
            entries += coup.cards
        else:
            entries.append(recorded.result())
    return entries


def _read(entries: Iterable[str | Result]) -> tuple[list[RecordedCoup], list[Card], list[Card]]:
    """The coups that are over, their cards, and those of a coup that is not."""
    coups: list[RecordedCoup] = []
    seen: list[Card] = []
    showing: list[Card] = []
    for entry in entries:
        row = len(coups) + 1
        if isinstance(entry, Result):  # It also ends a coup of which only some cards were caught.
            # Many people do not mark pairs, so a pair that is not marked is unknown.
            player, banker = entry.player_pair or None, entry.banker_pair or None
            coups.append(RecordedCoup(row, entry.winner, player_pair=player, banker_pair=banker))
        else:
            showing.append(parse_card(entry))
            coup, owed = deal_hands(showing)
            if owed:
                continue
            coups.append(RecordedCoup(row, coup.winner, coup))
        seen += showing
        showing.clear()
    return coups, seen, showing
