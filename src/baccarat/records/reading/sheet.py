"""Whatever a file's format, it is read as sheets of rows of text."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import islice
from typing import TypeVar

from baccarat.core.errors import InputError, quote
from baccarat.core.messages import Message, Setting, msg, plural, sentences
from baccarat.records.options import SOME_CODES
from baccarat.records.words import is_blank

MAX_COUPS = 5_000_000
MAX_BAD_ROWS = 10_000
SAMPLE_ROWS = 1_000
_MEMO_ENTRIES = 200_000

Row = tuple[int, list[str]]
"""The number that an editor shows beside a row, and its cells."""

_Key = TypeVar("_Key")
_Value = TypeVar("_Value")


@dataclass(frozen=True)
class Sheet:
    """`rows` starts again from the top at each call, so that no file is held as cells."""

    source: str
    format: Message
    rows: Callable[[], Iterator[Row]]
    lists: bool = False  # Its rows are lists of their own, which nobody reads downwards.
    decks: int | None = None
    title: str = ""

    def first_rows(self) -> list[Row]:
        """The first rows that hold anything. The layout is worked out from these."""
        filled = (row for row in self.rows() if not all(map(is_blank, row[1])))
        return list(islice(filled, SAMPLE_ROWS))

    def rows_filling(self, columns: Sequence[int], after: int) -> list[Row]:
        """More rows for a sample in which these columns were empty."""
        later = islice(self.rows(), after, None)
        filling = (row for row in later if any(any(row[1][c : c + 1]) for c in columns))
        return list(islice(filling, SAMPLE_ROWS // 5))


class BadCellError(Exception):
    """A cell that cannot be read. The reader adds its row."""

    def __init__(self, cause: Message, cell: str) -> None:
        self.cause, self.cell = cause, cell


@dataclass
class Report:
    """Gathers how a sheet was read, so that no row is left out silently."""

    skip_bad_rows: bool
    notes: list[Message] = field(default_factory=list)
    bad_rows: list[tuple[int, Message]] = field(default_factory=list)
    rows_passed_over: int = 0
    _examples: list[str] = field(default_factory=list)

    def pass_over(self, row: int, cells: Sequence[str]) -> None:
        self.rows_passed_over += 1
        if len(self._examples) < 5:
            self._examples.append(f"{row} ({quote(' '.join(' '.join(cells).split()))})")

    def bad_row(self, row: int, cause: Message) -> None:
        if self.skip_bad_rows and len(self.bad_rows) < MAX_BAD_ROWS:
            self.bad_rows.append((row, cause))
            return
        why = msg("Row {row}: {cause}", row=row, cause=cause)
        if self.skip_bad_rows:
            too_many = msg("Over {most:,} rows cannot be read.", most=MAX_BAD_ROWS)
            raise InputError("bad_row", sentences(too_many, why))
        advice = msg("Mend it, or leave it out with {skip}.", skip=Setting("skip_bad_rows"))
        raise InputError("bad_row", sentences(why, advice))

    def statements(self) -> Iterator[Message]:
        yield from self.notes
        if self.rows_passed_over:
            rows = _rows(self._examples, self.rows_passed_over)
            yield msg("Passed over, with no coup: {rows}.", rows=rows)
        if self.bad_rows:
            rows = _rows([row for row, _ in self.bad_rows[:10]], len(self.bad_rows))
            yield msg("Left out as unreadable: {rows}.", rows=rows)


class Memo(dict[_Key, _Value]):
    """A function's answers, at the speed of a dict. Records repeat a few cells endlessly."""

    def __init__(self, function: Callable[[_Key], _Value]) -> None:
        self._function = function

    def __missing__(self, key: _Key) -> _Value:
        value = self._function(key)
        if len(self) < _MEMO_ENTRIES:
            self[key] = value
        return value


def check_coups(count: int) -> None:
    if count > MAX_COUPS:
        why = msg("Read at most {most:,} coups at once. Split them up.", most=MAX_COUPS)
        raise InputError("too_large", why)


def no_results() -> InputError:
    why = msg(
        "No results or cards were found. Write results as B, P and T, or as words; say what "
        "other codes mean with {codes}, and which column is which with {columns}.",
        codes=Setting("codes"),
        columns=Setting("columns"),
    )
    return InputError("no_results", why)


def needs_codes(values: Sequence[str], column: Message | str | None = None) -> InputError:
    why = msg(
        "{results} are codes ({seen:list}), and programs disagree on what those mean. "
        "Say which is which with {codes}.",
        results=msg("The results in {column}", column=column) if column else msg("The results"),
        seen=list(map(quote, sorted(set(values))[:5])),
        codes=SOME_CODES,
    )
    return InputError("ambiguous_codes", why)


def first_few(shown: Sequence[object], count: int) -> Sequence[object]:
    """The start of a list of `count` things, and how many more there are."""
    if count == len(shown):
        return shown
    return [msg("{shown:list} and {more:,} more", shown=shown, more=count - len(shown))]


def _rows(shown: Sequence[object], count: int) -> Message:
    return plural("row {rows:list}", "rows {rows:list}", count=count, rows=first_few(shown, count))
