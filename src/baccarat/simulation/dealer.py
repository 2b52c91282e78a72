"""Asks the core for the tables that the dealing kernel needs, and reads its outcomes back."""

from collections.abc import Iterable, Iterator
from enum import IntEnum
from functools import cache
from hashlib import sha256
from itertools import filterfalse
from math import ceil, prod
from typing import Any

import numpy as np
from numpy.typing import NDArray

from baccarat.core import drawing
from baccarat.core.bets import Bet
from baccarat.core.cards import CARDS_IN_DECK, RANKS, SUITS, Card
from baccarat.core.facts import Ending
from baccarat.core.rules import Rules
from baccarat.core.shoe import another_coup_follows, burn_length
from baccarat.simulation.kernels.chance import LANES, PICKS
from baccarat.simulation.kernels.deal import (
    NO_COUP,
    PLAIN_OUTCOMES,
    STANDS_BITS,
    Dealing,
    deal,
)

BLOCKS = 16
"""Blocks of 128 shoes dealt in one call: enough to hide its cost, few enough to stay in cache."""
BATCH = BLOCKS * LANES
COUP_SIZES = (4, 5, 6)
_DIGITS = range(10)
_BATCH_OF_SEATS = np.arange(BATCH, dtype=np.int64).reshape(BLOCKS, LANES)
_FIRST_SHOES = np.zeros(BLOCKS, np.int64)

Array = NDArray[Any]


class Detail(IntEnum):
    """How many kinds of card are told apart. The shoes that a seed gives do not depend on it."""

    VALUES = 10
    RANKS = 13
    SUITS = 52

    @classmethod
    def needed_by(cls, bets: Iterable[Bet]) -> "Detail":
        return cls(max((bet.kinds_needed for bet in bets), default=cls.VALUES))

    @property
    def kinds(self) -> list[Card]:
        """One card of each kind, in the kernels' order."""
        if self is Detail.VALUES:
            return [Card(rank) for rank in (None, *RANKS[:9])]
        suits = SUITS if self is Detail.SUITS else [None]
        return sorted((Card(r, s) for r in RANKS for s in suits), key=lambda card: card.value)

    @property
    def outcomes(self) -> int:
        """How many outcome numbers there are."""
        return PLAIN_OUTCOMES << {Detail.VALUES: 0, Detail.RANKS: 3, Detail.SUITS: 5}[self]


@cache
def ending_of(outcome: int) -> Ending:
    """How a coup of that outcome ended. It does not tell the two-card totals, which are -1."""
    draws, totals = divmod(outcome % PLAIN_OUTCOMES, 100)
    return Ending(totals // 10, totals % 10, 2 + draws // 2, 2 + draws % 2, -1, -1)


def shoe_key(seed: int, purpose: str = "shoes") -> Array:
    """The key to a seed's shoes. Each purpose has shoes of its own."""
    digest = sha256(f"baccarat simulation {seed} {purpose}".encode()).digest()
    return np.frombuffer(digest[:16], "<u8").astype(np.uint64)


def cards_by_kind(rules: Rules, detail: Detail) -> Array:
    """How many cards of each kind a full shoe holds."""
    in_deck = [len(card.possible_ranks) * (1 if card.suit else len(SUITS)) for card in detail.kinds]
    return np.array([rules.decks * cards for cards in in_deck])


def dealing(rules: Rules, detail: Detail) -> Dealing:
    counts = cards_by_kind(rules, detail)
    return Dealing(
        sorted_shoe=np.repeat(np.arange(detail, dtype=np.uint8), counts),
        at_most=np.cumsum(counts[:-1], dtype=np.int16),
        burn=np.array([burn_length(card) for card in detail.kinds], np.int16),
        suited=detail is Detail.SUITS,
        courts=np.int16(0 if detail is Detail.VALUES else 3),
        pair_mask=np.int16(detail.outcomes // PLAIN_OUTCOMES - 1),
        natural=np.int16(min(filter(drawing.is_natural, _DIGITS))),
        player_stands=np.int16(min(filterfalse(drawing.player_draws, _DIGITS))),
        banker_stands=np.int16(_banker_stands(None)),
        banker_stands_against=np.uint32(sum(_banker_stands(n) << STANDS_BITS * n for n in _DIGITS)),
        fewest_left=tuple(np.int16(_fewest_left(rules, used)) for used in COUP_SIZES),
    )


class Dealer:
    """Deals shoes into arrays that it reuses, so each thread needs its own.

    A shoe is named by a key, a seat and its number at that seat. Seats go in blocks of 128.
    """

    def __init__(self, rules: Dealing, key: Array, *, show_cards: bool = False) -> None:
        self.rules, self.key = rules, key
        self.most_coups = max(len(rules.sorted_shoe) - int(min(rules.fewest_left)), 0) // 4 + 2
        self._outcomes = np.empty(BLOCKS * self.most_coups * LANES, np.uint16)
        self.cards = np.empty((BLOCKS * show_cards, self.most_coups + 1, PICKS, LANES), np.uint8)

    def deal(self, seats: Array, shoes: Array, coups: int | None = None) -> Array:
        """The outcomes by block, coup and lane, of up to BLOCKS blocks of seats and their shoes."""
        shape = len(seats), min(self.most_coups, coups or self.most_coups), LANES
        outcomes = self._outcomes[: prod(shape)].reshape(shape)
        deal(self.rules, self.key, seats, shoes, outcomes, self.cards)
        return outcomes

    def one_shoe_each(self, seats: range, coups: int | None = None) -> Iterator[Array]:
        """Batch after batch of outcomes, each good until the next. Spare lanes hold no coups."""
        for batch in batches(seats):
            blocks = batch.start + _BATCH_OF_SEATS[: ceil(len(batch) / LANES)]
            outcomes = self.deal(blocks, _FIRST_SHOES, coups)
            if len(batch) % LANES:
                outcomes[-1, :, len(batch) % LANES :] = NO_COUP
            yield outcomes


def batches(seats: range) -> list[range]:
    """Split seats into the batches that a dealer takes. No seats make one empty batch."""
    return [seats[start : start + BATCH] for start in range(0, len(seats) or 1, BATCH)]


def _banker_stands(third: int | None) -> int:
    return min(total for total in _DIGITS if not drawing.banker_draws(total, third))


def _fewest_left(rules: Rules, used: int) -> int:
    most = drawing.MOST_CARDS_IN_COUP
    return next(
        left
        for left in range(rules.decks * CARDS_IN_DECK + most + 1)
        if another_coup_follows(rules.last_coup, rules.cut_card, left, left - used, most)
    )
