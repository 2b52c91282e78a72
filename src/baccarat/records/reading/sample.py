"""The first rows of a sheet, seen as columns under headings."""

from collections import Counter
from collections.abc import Callable, Sequence
from itertools import pairwise

from baccarat.core.errors import InputError, quote
from baccarat.core.messages import Message, msg
from baccarat.records.options import use_column
from baccarat.records.reading.sheet import Row
from baccarat.records.words import is_blank, is_marker_row, read_number

MAX_COLUMNS = 300


class Sample:
    """`header_row` is the last row above the data, or -1."""

    def __init__(self, header_row: int, headings: Sequence[str], body: Sequence[Row]) -> None:
        rows = [cells for _, cells in body if not _is_interruption(cells, headings)]
        self.header_row = header_row
        self.width = min(max(map(len, [headings, *rows])), MAX_COLUMNS)
        self.headings = self._fit(headings)
        self.rows = list(map(self._fit, rows))
        self._values: dict[int, Counter[str]] = {}

    def _fit(self, cells: Sequence[str]) -> list[str]:
        return [*cells[: self.width], *[""] * (self.width - len(cells))]

    def values(self, column: int) -> Counter[str]:
        """How often each cell occurs in a column, blank ones aside."""
        if column not in self._values:
            cells = Counter(row[column] for row in self.rows)
            self._values[column] = Counter({c: n for c, n in cells.items() if not is_blank(c)})
        return self._values[column]

    def filled(self, column: int) -> int:
        return self.values(column).total()

    def mostly(self, column: int, fits: Callable[[str], object], share: float = 0.6) -> bool:
        """Whether a column has values, and that share of them fit."""
        values = self.values(column)
        fitting = sum(count for cell, count in values.items() if fits(cell))
        return fitting > 0 and fitting >= share * values.total()

    def numbers(self, column: int) -> list[int]:
        """A column's whole numbers, if that is what it holds."""
        numbers = [n for row in self.rows if (n := read_number(row[column])) is not None]
        return numbers if len(numbers) >= 0.8 * self.filled(column) else []

    def share_of_steps(self, column: int, size: int) -> float:
        """How often a column's number differs by `size` from the one above."""
        steps = [abs(after - before) == size for before, after in pairwise(self.numbers(column))]
        return sum(steps) / len(steps) if steps else 0.0

    def label(self, column: int) -> Message | str:
        """How a message names a column: by heading, else by number."""
        heading = " ".join(self.headings[column].split())
        return quote(heading) if heading else msg("column {number}", number=column + 1)

    def labels(self, columns: Sequence[int]) -> list[Message | str]:
        return list(map(self.label, columns))


def which_column(sample: Sample, role: str, columns: Sequence[int]) -> InputError:
    why = msg(
        "{columns:list} could each be {role!r}. Choose one, as in {choice}.",
        columns=sample.labels(columns),
        role=role,
        choice=use_column(role, columns[0]),
    )
    return InputError("ambiguous_columns", why)


def _is_interruption(cells: Sequence[str], headings: Sequence[str]) -> bool:
    """Whether a row is a marker or the headings again, which says nothing of the columns."""
    return cells == headings or is_marker_row(cells)
