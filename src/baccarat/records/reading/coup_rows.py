"""Reads a sheet of one coup a row, once its layout is known."""

import re
from collections.abc import Callable, Iterator
from functools import reduce
from operator import itemgetter
from typing import TypeVar

from baccarat.core.cards import Card
from baccarat.core.coup import Coup, Winner, winner_of
from baccarat.core.drawing import total
from baccarat.core.errors import quote
from baccarat.core.messages import Message, msg, sentences
from baccarat.records.hands import ZERO, Cards, drop_undrawn_zeros, read_cards, read_total
from baccarat.records.options import MAY_BE_A_CODE, Options, ThirdZero
from baccarat.records.reading.layout import Layout
from baccarat.records.reading.named_columns import is_mark
from baccarat.records.reading.numbers import tens_are_values, third_zero, totals_are_sums
from baccarat.records.reading.sheet import BadCellError, Memo, Report, Row, Sheet, first_few
from baccarat.records.reading.shoe_breaks import ShoeBreaks
from baccarat.records.reading.unnamed_columns import split_dealt
from baccarat.records.reading.winner_column import two_winners
from baccarat.records.recorded import RecordedCoup, RecordedShoe
from baccarat.records.words import (
    count_results,
    is_aside,
    is_blank,
    is_marker,
    is_marker_row,
    plain,
    read_flag,
    read_number,
    read_winner,
)

_Value = TypeVar("_Value")
_TEN = Card("T")
_JOINED_PIPS = re.compile("[2-9]{2,3}")  # Among hands such as `9AK`, this is one too.
_TOTAL = msg("a total from 0 to 9")
_RESULT = msg("a result")
_YES_OR_NO = msg("yes or no")
_CARDS = msg("a card or a hand")
_PART_OF_A_COUP = msg("It has part of a coup, too little to show the winner.")


def read_coup_rows(
    sheet: Sheet, layout: Layout, options: Options, report: Report
) -> list[RecordedShoe]:
    report.notes += _describe(layout)
    read_coup = _CoupReader(layout, options, report).read
    breaks = ShoeBreaks(layout, options.shoe_per)
    header_row, headings = layout.sample.header_row, layout.sample.headings
    width = len(headings)
    for number, cells in sheet.rows():
        if len(cells) < width:
            cells = cells + [""] * (width - len(cells))
        # In JSON, many rows may share the line of the headings.
        below = number > header_row or (sheet.lists and number == header_row and cells != headings)
        try:
            if below and (coup := read_coup(number, cells)):
                breaks.add(coup, cells)
            else:
                _other_row((number, cells), None, layout, breaks, report)
        except BadCellError as bad:
            _other_row((number, cells), bad, layout, breaks, report)
    return breaks.shoes(sheet, report)


def _other_row(
    row: Row, bad: BadCellError | None, layout: Layout, breaks: ShoeBreaks, report: Report
) -> None:
    number, cells = row
    headings = layout.sample.headings
    filled = [cell for cell in cells if not is_blank(cell)]
    if not filled:
        breaks.blank_row()
    elif bad and all(plain(a) == plain(b) for a, b in zip(cells, headings, strict=False)):
        breaks.mark("", unless_named=True)
    elif marker := _marker(layout, cells, filled, bad):
        breaks.mark(marker)
    elif bad and not _is_remark(filled, bad):
        report.bad_row(number, bad.cause)
    elif number < layout.sample.header_row and sum(count_results(c, {}) for c in filled) > 3:
        report.bad_row(number, msg("It holds results, but lies above the table."))
    elif number != layout.sample.header_row or not any(headings):
        report.pass_over(number, filled)


def _marker(layout: Layout, cells: list[str], filled: list[str], bad: BadCellError | None) -> str:
    """The words with which a row that is no coup starts a new shoe, if it does."""
    if cells == layout.sample.headings:
        return ""
    if is_marker_row(filled):
        return " ".join(filled)
    others = [bad.cell] if bad else [cell for c, cell in enumerate(cells) if c not in layout.shoe]
    return next(filter(is_marker, others), "")


def _is_remark(filled: list[str], bad: BadCellError) -> bool:
    """Whether an unreadable row is a sum, a void hand or a sentence, and not a mistyped coup."""
    is_tally = is_aside(" ".join(filled[:2])) and (read_number(bad.cell) or 0) > 2
    if is_aside(filled[0]) or is_aside(bad.cell) or (is_tally and len(filled) == 2):
        return True
    words = [word for word in plain(bad.cell).split() if len(word) > 2 and word.isalpha()]
    return len(filled) == 1 and len(words) >= 2 and not any(map(read_winner, words))


class _CoupReader:
    def __init__(self, layout: Layout, options: Options, report: Report) -> None:
        self._layout = layout
        self._winners = [
            self._column(c, lambda cell: read_winner(cell, options.codes, remarks=True), _RESULT)
            for c in layout.winners
        ]
        total_in = _last_digit if totals_are_sums(layout, report) else read_total
        self._totals = [self._column(column, total_in, _TOTAL) for column in layout.totals]
        self._pairs = [self._pair(column) for column in layout.pairs]
        self._is_mark = Memo(is_mark)
        self._zero = ThirdZero.CARD
        self._bare_tens = False
        if cards := layout.cards:
            self._zero = third_zero(layout.sample, cards, options.third_zero, report)
            self._bare_tens = tens_are_values(layout.sample, cards, report)
            self._sides = [itemgetter(*side) for side in cards if side]
            self._hands = Memo(self._hand)

    def read(self, row: int, cells: list[str]) -> RecordedCoup | None:
        layout = self._layout
        winner = self._marked_winner(cells) if layout.marks else None
        for column in self._winners:
            said = column(cells)
            if winner and said and said is not winner and len(layout.winners) > 1:
                raise two_winners(layout.sample, layout.winners)
            winner = said or winner
        coup, dealt_winner = self._coup(cells) if layout.cards else (None, None)
        player, banker = self._totals[0](cells), self._totals[1](cells)
        winner = winner or dealt_winner or _by_totals(player, banker, cells)
        if winner is None:
            if coup or player is not None or banker is not None:
                raise BadCellError(_PART_OF_A_COUP, "")
            return None
        pairs = self._pairs
        return RecordedCoup(row, winner, coup, player, banker, pairs[0](cells), pairs[1](cells))

    def _marked_winner(self, cells: list[str]) -> Winner | None:
        marks = self._layout.marks
        marked = [winner for winner, column in marks.items() if self._is_mark[cells[column]]]
        if len(marked) > 1 or (marked and len(cells[marks[marked[0]]].strip()) > 6):
            raise BadCellError(msg("It does not mark just one winner."), cells[marks[marked[0]]])
        if marked:
            said = read_winner(cells[marks[marked[0]]])  # A tie may be noted in either column.
            return said if said and Winner.TIE not in marks else marked[0]
        neither = Winner.TIE not in marks and not any(is_blank(cells[c]) for c in marks.values())
        return Winner.TIE if neither else None

    def _coup(self, cells: list[str]) -> tuple[Coup | None, Winner | None]:
        try:
            player, player_total = self._hands[self._sides[0](cells)]
            if len(self._sides) == 2:
                banker, banker_total = self._hands[self._sides[1](cells)]
            else:
                player, banker = split_dealt(player)
                player_total, banker_total = total(player), total(banker)
        except BadCellError as bad:
            column = next(c for c in self._layout.coup_columns() if cells[c] == bad.cell)
            raise self._bad(column, bad.cell, bad.cause) from None
        if not (player and banker):
            return Coup(player, banker) if player or banker else None, None
        if self._zero is ThirdZero.RULES:
            player, banker = drop_undrawn_zeros(player, banker)
        return Coup(player, banker), winner_of(player_total, banker_total)

    def _hand(self, cells: str | tuple[str, ...]) -> tuple[Cards, int]:
        if isinstance(cells, str):
            cells = tuple(cells) if _JOINED_PIPS.fullmatch(cells) else (cells,)
        hand: Cards = ()
        for cell in cells:
            if (cards := read_cards(cell)) is None:
                raise BadCellError(_CARDS, cell)
            hand += cards
        if self._zero is ThirdZero.NONE:
            opening = 2 if len(self._sides) == 2 else 4
            hand = hand[:opening] + tuple(card for card in hand[opening:] if card != ZERO)
        if self._bare_tens:
            hand = tuple(ZERO if card == _TEN else card for card in hand)
        return hand, total(hand)

    def _column(
        self, column: int | None, parse: Callable[[str], _Value | None], what: Message
    ) -> Callable[[list[str]], _Value | None]:
        """A function from a row to its value in this column, which is None where it is blank."""
        if column is None:
            return lambda cells: None

        def read(cell: str) -> _Value | None:
            value = parse(cell)
            if value is None and not is_blank(cell):
                raise self._bad(column, cell, what)
            return value

        values = Memo(read)
        return lambda cells: values[cells[column]]

    def _pair(self, column: int | None) -> Callable[[list[str]], bool | None]:
        """Where a column only ever says yes, an empty cell says no."""
        values = () if column is None else self._layout.sample.values(column)
        if values and all(map(read_flag, values)):
            return self._column(column, lambda c: bool(plain(c)) and read_flag(c), _YES_OR_NO)
        return self._column(column, read_flag, _YES_OR_NO)

    def _bad(self, column: int, cell: str, what: Message) -> BadCellError:
        label = self._layout.sample.label(column)
        why = msg("{cell} in {column} is not {what}.", cell=quote(cell), column=label, what=what)
        if column in self._layout.winners:
            why = sentences(why, MAY_BE_A_CODE)
        elif cell[:4].isdecimal() and cell[4:5] == "-":
            why = sentences(why, msg("A spreadsheet has made a date of it."))
        return BadCellError(why, cell)


def _last_digit(cell: str) -> int | None:
    added = read_total(cell)
    return None if added is None else added % 10


def _by_totals(player: int | None, banker: int | None, cells: list[str]) -> Winner | None:
    if player is None or banker is None:
        return None
    if max(player, banker) > 9 and (asides := list(filter(is_aside, cells))):
        raise BadCellError(msg("It is a row of sums."), asides[0])
    return winner_of(player % 10, banker % 10)


def _describe(layout: Layout) -> Iterator[Message]:
    sample, (player, banker) = layout.sample, layout.cards or ((), ())
    winners = layout.winners or list(layout.marks.values())
    parts = (
        (msg("winner"), winners),
        (msg("Player's cards") if banker else msg("cards as dealt"), player),
        (msg("Banker's cards"), banker),
        (msg("Player's total"), layout.totals[:1]),
        (msg("Banker's total"), layout.totals[1:]),
        (msg("pair marks"), layout.pairs),
    )
    said = [
        msg("{part} in {columns:list}", part=part, columns=sample.labels(found))
        for part, columns in parts
        if (found := [column for column in columns if column is not None])
    ]
    joined = reduce(
        lambda first, second: msg("{first}; {second}", first=first, second=second), said
    )
    yield msg("One coup a row: {parts}.", parts=joined)
    if not winners:
        yield msg("No winner is recorded, so each is worked out.")
    if unused := [column for column in layout.unused() if sample.filled(column)]:
        shown = first_few(sample.labels(unused[:20]), len(unused))
        yield msg("Not used: {columns:list}.", columns=shown)
