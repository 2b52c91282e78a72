"""In how many ways the first four cards make pairs, perfect pairs and twin pairs."""

from collections.abc import Sequence
from itertools import product
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

Ints = NDArray[np.int64]

NO_PAIR, PAIR, PERFECT_PAIR = GRADES = range(3)


class Pairing(NamedTuple):
    """The grade of each hand's first two cards, and whether all four share a rank."""

    player: int
    banker: int
    twin: bool = False

    @property
    def conditions(self) -> dict[str, bool]:
        return {
            "player_pair": self.player >= PAIR,
            "banker_pair": self.banker >= PAIR,
            "player_perfect_pair": self.player == PERFECT_PAIR,
            "banker_perfect_pair": self.banker == PERFECT_PAIR,
            "twin_pairs": self.twin,
        }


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


class _Hand:
    """A hand's first two cards lie in one heap, one rank or one card: a level for each grade."""

    def __init__(self, levels: list[Ints], showing: Sequence[Ints]) -> None:
        self.draws = 2 - len(showing)
        self._levels = levels
        self._fits = [np.ones_like(level) for level in levels]
        for card in showing:
            self._fits = [a * b for a, b in zip(self._fits, _levels(card), strict=True)]
        self.ways = [self.ways_after(grade, 0) for grade in GRADES]

    def ways_after(self, grade: int, taken: int) -> Ints:
        ways: Ints = self._fits[grade] * falling(self._levels[grade] - taken, self.draws)
        return ways


def pairing_ways(
    counts: Ints, player_showing: Sequence[Ints] = (), banker_showing: Sequence[Ints] = ()
) -> tuple[Ints, Ints, Ints]:
    """The ways to fill the hands from heaps of cards, counted as [rank, suit, heap...].

    Returns Player's alone by grade, Banker's alone by grade, and both together by pairing.
    A card that is showing has the shape of `counts`, with a 1 for the card that it is.
    """
    levels = _levels(counts)
    player, banker = _Hand(levels, player_showing), _Hand(levels, banker_showing)
    both = np.zeros((2, len(GRADES), len(GRADES), *counts.shape[2:]), np.int64)
    for grades in product(GRADES, repeat=2):
        # Count as if the hands did not share cards, then mend the cases in which they do.
        (wide, outer), (narrow, inner) = sorted(
            zip(grades, (player, banker), strict=True), key=lambda side: side[0]
        )
        shared = inner.ways[narrow] * (outer.ways_after(wide, inner.draws) - outer.ways[wide])
        outer_ways, inner_ways = outer.ways[wide].sum(1), inner.ways[narrow].sum(1)
        mend = shared.sum((0, 1))
        both[0, *grades] = outer_ways.sum(0) * inner_ways.sum(0) + mend
        both[1, *grades] = (outer_ways * inner_ways).sum(0) + mend  # Within one rank: twins.
    every, twins = _exactly(_exactly(both, 1), 2)
    twins[NO_PAIR] = twins[:, NO_PAIR] = 0
    by_twin = every - twins, twins
    alone = [_exactly(np.array([w.sum((0, 1)) for w in hand.ways]), 0) for hand in (player, banker)]
    return alone[0], alone[1], np.array([by_twin[p.twin][p.player, p.banker] for p in PAIRINGS])


def _levels(counts: Ints) -> list[Ints]:
    by_rank = counts.sum(1, keepdims=True)
    return [by_rank.sum(0, keepdims=True), by_rank, counts]


def _exactly(at_least: Ints, axis: int) -> Ints:
    """From the ways to reach each grade or better, the ways to have just that grade."""
    ways = at_least.copy()
    before = (slice(None),) * axis
    ways[*before, :-1] -= at_least[*before, 1:]
    return ways
