"""In how many ways the first four cards make pairs, for many shoes at once.

The grid would give the same, a shoe at a time. This is some fifty times as quick, in a batch.
"""

from itertools import combinations_with_replacement
from typing import Any, NamedTuple

import numpy as np

from baccarat.core.cards import Card
from baccarat.core.coup import Coup
from baccarat.odds.grid import Ints

NO_PAIR, PAIR, PERFECT_PAIR = GRADES = range(3)


class Pairing(NamedTuple):
    """The grade of each hand's first two cards, and whether all four share a rank."""

    player: int
    banker: int
    twin: bool = False

    @property
    def example(self) -> Coup:
        player = Card("2", "S"), (Card("3", "S"), Card("2", "H"), Card("2", "S"))[self.player]
        rank = "2" if self.twin else "4"
        banker = Card(rank, "S"), (Card("5", "S"), Card(rank, "H"), Card(rank, "S"))[self.banker]
        return Coup(player, banker)


PAIRINGS = (
    *(Pairing(player, banker) for player in GRADES for banker in GRADES),
    *(Pairing(player, banker, twin=True) for player in GRADES[PAIR:] for banker in GRADES[PAIR:]),
)


def falling(count: Any, cards: int) -> Any:
    """The ways to draw so many cards, in order, from `count`."""
    ways = 1
    for drawn in range(cards):
        ways = ways * (count - drawn)
    return ways


def pairing_ways(counts: Ints) -> Ints:
    """The ways by pairing and shoe, from counts of [rank, suit, shoe]."""
    # A hand's two cards lie in one shoe, one rank or one card: a level for each grade.
    by_rank = counts.sum(1, keepdims=True)
    levels = [by_rank.sum(0, keepdims=True), by_rank, counts]
    ways = [falling(level, 2) for level in levels]
    both = np.zeros((2, len(GRADES), len(GRADES), *counts.shape[2:]), np.int64)
    for wide, narrow in combinations_with_replacement(GRADES, 2):
        # Count as if the hands did not share cards, then mend the cases in which they do.
        mend = (ways[narrow] * (falling(levels[wide] - 2, 2) - ways[wide])).sum((0, 1))
        outer, inner = ways[wide].sum(1), ways[narrow].sum(1)
        every, twins = outer.sum(0) * inner.sum(0) + mend, (outer * inner).sum(0) + mend
        both[:, wide, narrow] = both[:, narrow, wide] = every, twins
    every, twins = _exactly(_exactly(both, 1), 2)
    twins[NO_PAIR] = twins[:, NO_PAIR] = 0
    by_twin = every - twins, twins
    return np.array([by_twin[p.twin][p.player, p.banker] for p in PAIRINGS])


def _exactly(at_least: Ints, axis: int) -> Ints:
    """From the ways to reach each grade or better, the ways to have just that grade."""
    ways = at_least.copy()
    before = (slice(None),) * axis
    ways[*before, :-1] -= at_least[*before, 1:]
    return ways
