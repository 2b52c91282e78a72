"""Counts the deals that lead to each pairing and ending, in whole numbers.

No count passes 624 to the sixth power, so 64 bits hold them all.
"""

from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations_with_replacement, product
from typing import NamedTuple

import numpy as np

from baccarat.core.cards import RANKS, SUITS, Card
from baccarat.core.drawing import MOST_CARDS_IN_COUP
from baccarat.odds.endings import VALUES, endings
from baccarat.odds.pairings import GRADES, NO_PAIR, PAIRINGS, Ints, Pairing, pairing_ways
from baccarat.odds.unseen import Unseen

OPENING = 4
RANK_VALUES = np.array([Card(rank).value for rank in RANKS])

# An opening's ways are a product of factors, from a table with a column for each value. Its rows:
_ONE, _LEFT, _PLAYER, _BANKER, _BOTH = 0, 1, 4, 7, 10
_PLACE_IN_VALUE = [
    int((RANK_VALUES[:rank] == value).sum()) for rank, value in enumerate(RANK_VALUES)
]
_PAIRING_NUMBERS = {pairing: number for number, pairing in enumerate(PAIRINGS)}


class Ways(NamedTuple):
    """Deals by [pairing, ending]. A sum of `counted` is certain if that of `probe` equals it."""

    counted: Ints
    probe: Ints | None


def count_ways(unseen: Unseen, showing: int, trials: int) -> Ways:
    """Count the deals of a coup that began with the first `showing` of the cards taken.

    Where ranks or suits are missing, `trials` shoes that fit are tried. Each count is linear in
    each value's factors, so one random blend of the shoes' factors, which may wrap around,
    stands for them all: a sum that differs between any of them differs in the blend.
    """
    counts, taken = unseen.completions(trials)
    hands = [_by_value(card) for card in taken[: min(showing, OPENING)]]
    heaps = _by_value(counts)
    left = heaps.sum((0, 1))
    steps = np.array([np.ones_like(left), left, left - 1, left - 2])
    factors = np.concatenate([steps, *pairing_ways(heaps, hands[::2], hands[1::2])])
    values = tuple(card.value for card in unseen.taken[:showing])
    first, changes = factors[..., 0], factors - factors[..., :1]
    counted = _deal(first, values)
    if not changes.any():
        return Ways(counted, None)
    blend = np.random.default_rng(0).integers(1 << 63, size=(VALUES, trials))
    return Ways(counted, _deal(first + (changes * blend).sum(-1), values))


def _by_value(counts: Ints) -> Ints:
    """From [rank, suit, shoe] to [rank within its value, suit, value, shoe]."""
    heaps = np.zeros((max(_PLACE_IN_VALUE) + 1, len(SUITS), VALUES, counts.shape[-1]), np.int64)
    heaps[_PLACE_IN_VALUE, :, RANK_VALUES] = counts
    return heaps


def _deal(factors: Ints, showing: tuple[int, ...]) -> Ints:
    openings = _openings(showing[:OPENING])
    ways = factors.ravel()[openings.factors].prod(0) * openings.orders
    left: Ints = factors[_LEFT][:, None] - openings.drawn
    cards = len(showing) + int(factors[_LEFT].sum())

    def next_card(place: int) -> Ints:
        if len(showing) <= place < cards:
            return left
        # A card that is showing has one value. So has a stand-in for one that the shoe lacks.
        value = showing[place] if place < len(showing) else 0
        return np.broadcast_to(np.eye(VALUES, dtype=np.int64)[value, :, None], left.shape)

    fifth, sixth = ways * next_card(OPENING), next_card(OPENING + 1)
    deals = np.array([np.add.reduceat(row * sixth, openings.starts, axis=1) for row in fifth])
    if len(showing) <= OPENING and cards >= MOST_CARDS_IN_COUP:
        deals[range(VALUES), range(VALUES)] -= np.add.reduceat(fifth, openings.starts, axis=1)
    counted = np.zeros((len(PAIRINGS), len(endings().totals_and_cards)), np.int64)
    np.add.at(counted.ravel(), openings.leads_to, deals.ravel())
    return counted


class _Openings(NamedTuple):
    """The first four cards' values and pairing, a column each, grouped by pairing and totals."""

    factors: Ints
    orders: Ints
    drawn: Ints
    starts: Ints
    leads_to: Ints  # For each fifth value, sixth value and group, its place in the counts.


class _Hand(NamedTuple):
    drawn: tuple[int, ...]
    total: int
    grade: int
    value: int | None  # That of both cards, if they share one.


@lru_cache(maxsize=128)
def _openings(showing: tuple[int, ...]) -> _Openings:
    rows = sorted(
        row
        for hands in product(_hands(showing[::2]), _hands(showing[1::2]))
        for row in _rows(*hands)
    )
    columns = np.array(rows).T
    group, orders, factors, cards = columns[:3], columns[3], columns[4:8], columns[8:]
    starts = np.flatnonzero(np.diff(group, prepend=-1).any(0))
    pairing, player, banker = group[:, starts]
    leads_to = pairing[:, None, None] * len(endings().totals_and_cards)
    leads_to = (leads_to + endings().of[player, banker]).transpose(1, 2, 0).ravel()
    drawn = (cards == np.arange(VALUES)[:, None, None]).sum(1)
    return _Openings(factors.copy(), orders.copy(), np.ascontiguousarray(drawn), starts, leads_to)


def _hands(showing: tuple[int, ...]) -> Iterator[_Hand]:
    for drawn in combinations_with_replacement(range(VALUES), 2 - len(showing)):
        first, second = showing + drawn
        for grade in GRADES if first == second else (NO_PAIR,):
            yield _Hand(drawn, (first + second) % VALUES, grade, first if first == second else None)


def _rows(player: _Hand, banker: _Hand) -> Iterator[tuple[int, ...]]:
    """Pairing, two totals, the orders of the cards, four factors, and the values drawn."""
    one_value = player.value is not None and player.value == banker.value
    orders = (1 + (len(set(player.drawn)) == 2)) * (1 + (len(set(banker.drawn)) == 2))
    for twin in (False, True) if one_value and player.grade and banker.grade else (False,):
        pairing = _PAIRING_NUMBERS[Pairing(player.grade, banker.grade, twin)]
        if one_value:
            factors = [(_BOTH + pairing) * VALUES + (player.value or 0)]
        else:
            factors = _factors(player, banker)
        factors += [_ONE] * (OPENING - len(factors))
        yield pairing, player.total, banker.total, orders, *factors, *player.drawn, *banker.drawn


def _factors(player: _Hand, banker: _Hand) -> list[int]:
    factors: list[int] = []
    used: list[int] = []
    for row, hand in ((_PLAYER, player), (_BANKER, banker)):
        if hand.value is not None:
            factors.append((row + hand.grade) * VALUES + hand.value)
            used += hand.drawn
    for hand in (player, banker):
        for value in hand.drawn if hand.value is None else ():
            factors.append((_LEFT + used.count(value)) * VALUES + value)
            used.append(value)
    return factors
