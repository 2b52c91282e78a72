"""Audits records: faults, which no fair deal could make, and findings, which chance might."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from baccarat.core.coup import Winner
from baccarat.core.rules import Rules
from baccarat.odds.exact import exact_odds
from baccarat.records import shoe_faults
from baccarat.records.coup_faults import flaws_of
from baccarat.records.findings import Finding, find
from baccarat.records.recorded import Reading, RecordedShoe, Records
from baccarat.rulebook.rules_file import load_rules
from baccarat.wire.encoder import Json


class Fault(NamedTuple):
    """`shoe` counts from 1 over all the files, `coup` within it. An unreadable row has neither."""

    source: str
    shoe: int | None
    coup: int | None
    row: int
    kind: str
    message: str


@dataclass(frozen=True, slots=True)
class Audit:
    """`outcomes` are as recorded, else as computed. `notes` say what could not be checked."""

    shoes: int
    coups: int
    coups_with_cards: int
    outcomes: Mapping[Winner, int]
    faults: tuple[Fault, ...]
    findings: tuple[Finding, ...]
    notes: tuple[str, ...]
    readings: tuple[Reading, ...]

    def to_json(self) -> Json:
        return {
            "shoes": self.shoes,
            "coups": self.coups,
            "coups_with_cards": self.coups_with_cards,
            "outcomes": {winner.value: count for winner, count in self.outcomes.items()},
            "faults": [fault._asdict() for fault in self.faults],
            "findings": [finding.to_json() for finding in self.findings],
            "notes": list(self.notes),
            "readings": [reading.to_json() for reading in self.readings],
        }


def audit_shoes(records: Records, rules: Rules | None = None) -> Audit:
    """Check what `read_shoes` read. The rules give the decks, unless a file states its own."""
    rules = rules or load_rules()
    results = ["".join([coup.winner[0] for coup in shoe.coups]) for shoe in records.shoes]
    letters = Counter("".join(results))
    faults = [
        Fault(reading.source, None, None, row, "unreadable", cause)
        for reading in records.readings
        for row, cause in reading.bad_rows
    ]
    faults += _faults(records, rules.decks, letters.total())
    copies = {fault.shoe for fault in faults if fault.kind == "repeated_shoe"}
    originals = [shoe for number, shoe in enumerate(results, start=1) if number not in copies]
    chances = {winner: float(p) for winner, p in exact_odds(rules, bets=()).outcomes.items()}
    with_cards = sum(coup.coup is not None for coup in records.coups())
    return Audit(
        shoes=len(records.shoes),
        coups=letters.total(),
        coups_with_cards=with_cards,
        outcomes={winner: letters[winner[0]] for winner in Winner},
        faults=tuple(faults),
        findings=find(originals, chances),
        notes=tuple(_notes(records, rules.decks, letters.total() - with_cards, len(copies))),
        readings=records.readings,
    )


def _faults(records: Records, decks: int, coups: int) -> Iterator[Fault]:
    repeats = shoe_faults.Repeats(records.shoes)
    for index, shoe in enumerate(records.shoes):
        found = [(place, *flaw) for place, coup in enumerate(shoe.coups) for flaw in flaws_of(coup)]
        dealt = shoe_faults.Dealt(shoe)
        if dealt.cards:
            found += shoe_faults.unshuffled(dealt, coups)
            if not shoe_faults.holds_several_shoes(shoe, shoe.decks or decks):
                found += shoe_faults.too_many_cards(dealt, shoe.decks or decks)
        if (original := repeats.original_of(index, dealt)) is not None:
            found.append((0, "repeated_shoe", _repeat(original + 1, records.shoes[original], shoe)))
        for place, kind, message in sorted(found, key=lambda fault: fault[0]):
            yield Fault(shoe.source, index + 1, place + 1, shoe.coups[place].row, kind, message)


def _repeat(number: int, original: RecordedShoe, copy: RecordedShoe) -> str:
    where = "" if original.source == copy.source else f" of {original.source}"
    return f"This shoe repeats shoe {number}, which starts at row {original.coups[0].row}{where}."


def _notes(records: Records, decks: int, without_cards: int, copies: int) -> Iterator[str]:
    if without_cards:
        yield f"Draws cannot be checked in the {without_cards:,} coups that have no cards."
    if any(shoe_faults.holds_several_shoes(shoe, shoe.decks or decks) for shoe in records.shoes):
        yield (
            "Some coups run on for more than a shoe with no break marked, so their cards are "
            "not counted against the decks, and streaks run on from shoe to shoe."
        )
    if copies:
        yield "Repeated shoes are left out of the findings, where they would count twice."
