"""Which column holds each part of a coup."""

from dataclasses import dataclass, field

from baccarat.core.coup import Winner
from baccarat.records.headings import SIDES, is_not_a_winner, role_of
from baccarat.records.reading.sample import Sample
from baccarat.records.reading.unnamed_columns import CardColumns
from baccarat.records.words import read_winner


@dataclass
class Layout:
    """The columns of each part of a coup. All of `winners` must agree on every row."""

    sample: Sample
    winners: list[int] = field(default_factory=list)
    marks: dict[Winner, int] = field(default_factory=dict)
    cards: CardColumns | None = None
    totals: tuple[int | None, int | None] = (None, None)
    pairs: tuple[int | None, int | None] = (None, None)
    shoe: list[int] = field(default_factory=list)
    table: list[int] = field(default_factory=list)
    new_shoe: int | None = None
    coup: int | None = None

    def coup_columns(self) -> list[int]:
        hands = self.cards.player + self.cards.banker if self.cards else ()
        parts = (*self.winners, *self.marks.values(), *hands, *self.totals, *self.pairs)
        return [column for column in parts if column is not None]

    def is_tally(self) -> bool:
        """Whether this only counts the results, as a workbook's summary sheet does."""
        sample = self.sample
        if len(self.coup_columns()) != 1 or not self.winners or self.coup is not None:
            return False
        cells = sample.values(self.winners[0]).elements()
        names = [cell for cell in cells if read_winner(cell) and cell not in ("B", "P", "T")]
        counts = (c for c in self.unused() if not is_not_a_winner(sample.headings[c]))
        each_once = sorted(filter(None, map(read_winner, names))) == sorted(Winner)
        return each_once and any(3 < max(sample.numbers(c), default=0) < 10**8 for c in counts)

    def undecided(self) -> list[int]:
        """Columns of Player and Banker that have been empty so far: totals, or hands?"""
        empty = (column for column in self.unused() if not self.sample.filled(column))
        return [column for column in empty if role_of(self.sample.headings[column]) in SIDES]

    def unused(self) -> list[int]:
        used = {*self.coup_columns(), *self.shoe, *self.table, self.new_shoe, self.coup}
        return [column for column in range(self.sample.width) if column not in used]
