"""Counts a chunk of shoes with tags and a trigger."""

from fractions import Fraction
from math import floor, log10

import numpy as np

from baccarat.core.bets import Bet
from baccarat.core.cards import CARDS_IN_DECK
from baccarat.core.rules import Rules
from baccarat.simulation.counting.tags import PLACES, Tags, tag_of
from baccarat.simulation.counting.tally import STEPS, Tally, cut_cards, layout
from baccarat.simulation.dealer import BATCH, BLOCKS, Array, Dealer, Detail, dealing
from baccarat.simulation.kernels.chance import LANES
from baccarat.simulation.kernels.count import (
    HALF_RANGE,
    KINDS,
    SUMS,
    Count,
    add_up_shoes,
    count_shoes,
)
from baccarat.simulation.outcomes import Outcomes
from baccarat.simulation.pools import Stopped

_SCALE = 10**PLACES


class TaggedTask:
    chunk = 16 * BATCH
    default_shoes = 2_000_000

    def __init__(self, rules: Rules, bet: Bet, key: Array, tags: Tags, trigger: Fraction) -> None:
        detail = Detail.needed_by([bet])
        self.step, self._outcomes = _step(tags), Outcomes([bet], detail)
        self._dealing, self._key = dealing(rules, detail), key
        self._layout = layout(rules, self._outcomes)
        self._depths = len(cut_cards(rules))
        by_kind = np.zeros(KINDS)
        by_kind[:detail] = [int(tag_of(tags, card) * _SCALE) for card in detail.kinds]
        multiples, lines = self._outcomes.pay_table(bet)
        self._count = Count(
            tags=np.add.outer(by_kind, by_kind).ravel(),
            trigger=float(trigger * _SCALE),
            step=float(self.step * _SCALE),
            deck=float(CARDS_IN_DECK),
            lines=lines,
            gains=np.array(multiples, float),
        )

    def __call__(self, seats: range, _: Stopped) -> Tally:
        dealer, gains = Dealer(self._dealing, self._key, show_cards=True), self._count.gains
        tally, by_count = Tally.empty(len(seats), self._depths), np.zeros((len(gains), STEPS), int)
        sums = np.zeros((BLOCKS, self._depths * LANES), SUMS)
        for dealt in dealer.one_shoe_each(seats):
            outcomes = self._outcomes.of(dealt, dealer.cards)
            count_shoes(self._layout, self._count, outcomes, dealer.cards, by_count, sums)
            add_up_shoes(sums, tally.by_depth)
        for power in range(3):
            tally.by_count[:, power] = (by_count.T * gains**power).sum(axis=1)
        return tally


def best_trigger(tally: Tally, step: Fraction) -> Fraction:
    """The trigger that won most, less one standard error: luck alone should not choose it."""
    coups, gain, squares = tally.by_count[::-1].cumsum(axis=0)[::-1].T
    scores = np.where(coups > 0, gain - np.sqrt(squares), -np.inf)
    return (int(scores[1:].argmax()) + 1 - HALF_RANGE) * step


def _step(tags: Tags) -> Fraction:
    """A round step of true count that suits the size of the tags: 1 for most."""
    largest = max(map(abs, tags)) or 1
    if 1 <= largest <= 4:
        return Fraction(1)
    power = Fraction(10) ** floor(log10(largest / 2))
    return max(d * power for d in (1, 2, 5) if d == 1 or d * power <= largest / 2)
