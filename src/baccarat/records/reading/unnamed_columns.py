"""Columns that no heading explains. They are used only where their values prove what they are."""

from collections.abc import Iterator, Sequence
from itertools import pairwise, permutations
from typing import NamedTuple

from baccarat.core.coup import Coup, Winner, winner_of
from baccarat.core.drawing import Hand, next_hand
from baccarat.core.errors import InputError
from baccarat.core.messages import Setting, msg
from baccarat.records.hands import (
    Cards,
    count_cards,
    drop_undrawn_zeros,
    first_misdeal,
    read_cards,
    read_total,
)
from baccarat.records.reading.sample import Sample
from baccarat.records.words import is_marker

_PROOF_ROWS = 200
_FEWEST_ROWS = 8
_MOST_COLUMNS = 24


class CardColumns(NamedTuple):
    """The columns of each hand. With no `banker`, `player` has all the cards in the order dealt."""

    player: tuple[int, ...]
    banker: tuple[int, ...] = ()

    def hands(self, cells: Sequence[str]) -> tuple[Cards, Cards]:
        """A row's hands, without whatever is not a card."""
        player, banker = (sum((read_cards(cells[c]) or () for c in side), ()) for side in self)
        return (player, banker) if self.banker else split_dealt(player)


def split_dealt(cards: Cards) -> tuple[Cards, Cards]:
    player, banker, drawn = cards[:4:2], cards[1:4:2], cards[4:]
    if len(drawn) == 1 and next_hand(player, banker) is Hand.BANKER:
        return player, banker + drawn
    return player + drawn[:1], banker + drawn[1:]


def find_cards(sample: Sample, free: list[int], winners: list[Winner | None]) -> CardColumns | None:
    """The one order of the columns in which the drawing rules and the winners make sense."""
    free = free[:_MOST_COLUMNS]
    hands = [column for column in free if _holds(sample, column, 2, 3)]
    singles = [column for column in free if sample.mostly(column, _is_one_card_or_none, 0.8)]
    choices = [CardColumns((a,), (b,)) for a, b in permutations(hands[:4], 2)]
    choices += [CardColumns((column,)) for column in free if _holds(sample, column, 4, 5, 6)]
    choices += _orders_of_six(sample, free, singles)
    fits = sorted(((_fit(sample, choice, winners), choice) for choice in choices), reverse=True)
    rows = min(len(sample.rows), _PROOF_ROWS)
    best, second = [*(fit for fit, _ in fits), 0, 0][:2]
    if best and best >= 0.6 * rows and (len(fits) == 1 or best - second >= max(3, 0.05 * rows)):
        return fits[0][1]
    lettered = [
        column
        for column in singles
        if len(sample.values(column)) > 4 and not sample.numbers(column)
    ]
    if len(hands) >= 2 or len(lettered) >= 4:
        why = msg(
            "There are cards in {columns:list}, but nothing shows whose. Say so with {hands}, or "
            "card by card, as in {cards}.",
            columns=sample.labels((hands + lettered)[:6]),
            hands=Setting("columns", "player=1,banker=2"),
            cards=Setting("columns", "player1=1,player2=3"),
        )
        raise InputError("ambiguous_columns", why)
    return None


def _holds(sample: Sample, column: int, *counts: int) -> bool:
    return sample.mostly(column, lambda cell: count_cards(cell) in counts, 0.8)


def _is_one_card_or_none(cell: str) -> bool:
    cards = read_cards(cell)
    return cards is not None and len(cards) <= 1


def _orders_of_six(sample: Sample, free: list[int], singles: list[int]) -> Iterator[CardColumns]:
    for start in singles:
        a, b, c, d, e, f = six = tuple(range(start, start + 6))
        if all(n in singles or (n in free and not sample.filled(n)) for n in six):
            yield CardColumns(six)
            for one, other in (
                ((a, b, c), (d, e, f)),
                ((a, c, e), (b, d, f)),
                ((a, b, e), (c, d, f)),
            ):
                yield CardColumns(one, other)
                yield CardColumns(other, one)


def _fit(sample: Sample, columns: CardColumns, winners: list[Winner | None]) -> int:
    """How many rows are sound coups when read in this way."""
    packed = len(columns.player) == 6  # Dealt in order, so a fifth card never follows a gap.
    fit = 0
    for cells, winner in zip(sample.rows[:_PROOF_ROWS], winners, strict=False):
        if (
            packed
            and not read_cards(cells[columns.player[4]])
            and read_cards(cells[columns.player[5]])
        ):
            continue
        hands = drop_undrawn_zeros(*columns.hands(cells))
        fit += first_misdeal(*hands) is None and winner in (None, Coup(*hands).winner)
    return fit


def find_totals(
    sample: Sample, free: list[int], cards: CardColumns | None, winners: list[Winner | None]
) -> tuple[int, int] | None:
    """Player's and Banker's totals: the one pair of columns that agrees with the rest."""
    rows = sample.rows[:_PROOF_ROWS]
    digits = {
        column: [read_total(row[column]) for row in rows]
        for column in free[:_MOST_COLUMNS]
        if len(sample.values(column)) > 3 and max(sample.numbers(column), default=99) <= 30
    }
    coups = [Coup(*cards.hands(row)) for row in rows] if cards else []

    def agreement(player: int, banker: int) -> int:
        totals = zip(digits[player], digits[banker], strict=True)
        if coups:
            dealt = ((coup.player_total, coup.banker_total) for coup in coups)
            return sum(one == other for one, other in zip(totals, dealt, strict=True))
        return sum(
            p is not None and b is not None and winner_of(p, b) is winner
            for (p, b), winner in zip(totals, winners, strict=False)
        )

    needed = max(0.8 * len(rows), _FEWEST_ROWS)
    found = [(p, b) for p, b in permutations(digits, 2) if agreement(p, b) >= needed]
    return found[0] if len(found) == 1 else None


def counts_coups(sample: Sample, column: int) -> bool:
    """Whether a column counts up or down by one, as coup numbers do."""
    return sample.share_of_steps(column, 1) >= 0.7 and not sample.share_of_steps(column, 0) > 0.15


def restarts(sample: Sample, column: int) -> int:
    return sample.numbers(column).count(1)


def holds_still(sample: Sample, column: int) -> bool:
    """Whether a column keeps its value for row after row, as a shoe's name does."""
    cells = [row[column] for row in sample.rows if row[column]]
    changes = sum(before != after for before, after in pairwise(cells))
    return changes <= 0.25 * len(sample.rows)


def counts_shoes(sample: Sample, column: int) -> bool:
    """Whether a column says `Shoe 2`, or holds still and goes up by one when it changes."""
    if sample.mostly(column, is_marker, 0.9):
        return True
    steps = [after - before for before, after in pairwise(sample.numbers(column))]
    return set(steps) == {0, 1} and steps.count(1) <= 0.1 * len(steps)
