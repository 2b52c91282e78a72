"""Every way that a coup can end, and the pay line that each one meets, as lookup tables."""

from functools import cache, lru_cache
from itertools import product
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from baccarat.core.bets import LOSE, Bet
from baccarat.core.cards import DECK
from baccarat.core.drawing import Hand, next_hand, total
from baccarat.core.facts import Facts, FactValue
from baccarat.odds.pairings import PAIRINGS, Ints

VALUES = 10

_When = tuple[tuple[str, tuple[FactValue, ...]], ...]


class Endings(NamedTuple):
    """`of[p, b, t, x]` numbers the ending of two-card totals p and b, with t and x to come."""

    of: Ints
    totals_and_cards: tuple[tuple[int, int, int, int], ...]


@cache
def endings() -> Endings:
    card = {card.value: card for card in DECK}
    numbers: dict[tuple[int, int, int, int], int] = {}

    def finish(totals: tuple[int, ...], drawn: tuple[int, ...]) -> Ints:
        player, banker = ([card[0], card[value]] for value in totals)
        for value in drawn:
            (player if next_hand(player, banker) is Hand.PLAYER else banker).append(card[value])
        if next_hand(player, banker):
            return np.array([finish(totals, (*drawn, value)) for value in range(VALUES)])
        ending = total(player), total(banker), len(player), len(banker)
        return np.full((VALUES,) * (2 - len(drawn)), numbers.setdefault(ending, len(numbers)))

    of = np.array([finish(totals, ()) for totals in product(range(VALUES), repeat=2)])
    return Endings(of.reshape((VALUES,) * 4), tuple(numbers))


@cache
def all_facts() -> tuple[Facts, ...]:
    """Every pairing with every ending. Tables of [pairing, ending] flatten to this order."""
    return tuple(
        Facts(*ending, **conditions)
        for conditions in (pairing.conditions for pairing in PAIRINGS)
        for ending in endings().totals_and_cards
    )


@cache
def fact_column(condition: str) -> NDArray[Any]:
    """What one condition comes to, as a table of [pairing, ending]."""
    column = [getattr(facts, condition) for facts in all_facts()]
    return np.array(column).reshape(len(PAIRINGS), -1)


def line_numbers(bet: Bet) -> NDArray[np.int16]:
    """`Bet.line_for` of all facts at once, by [pairing, ending]. No line is `len(bet.pays)`."""
    return _line_numbers(tuple(tuple(line.when.items()) for line in bet.pays))


def multiples(bet: Bet) -> NDArray[np.float64]:
    """The gain on a stake of one, by [pairing, ending]."""
    return np.array([float(line.multiple) for line in bet.pays] + [float(LOSE)])[line_numbers(bet)]


@lru_cache(maxsize=256)
def _line_numbers(lines: tuple[_When, ...]) -> NDArray[np.int16]:
    shape = len(PAIRINGS), len(endings().totals_and_cards)
    numbers = np.full(shape, len(lines), np.int16)
    for number, when in reversed(list(enumerate(lines))):
        matches = np.ones(shape, bool)
        for condition, values in when:
            matches &= _meets(condition, values)
        numbers[matches] = number
    numbers.flags.writeable = False
    return numbers


@lru_cache(maxsize=1024)
def _meets(condition: str, values: tuple[FactValue, ...]) -> NDArray[np.bool_]:
    column = fact_column(condition)
    meets: NDArray[np.bool_] = np.logical_or.reduce([column == value for value in values])
    return meets
