"""Counts a chunk of shoes perfectly: the exact ev of every coup, on the cards not yet seen."""

from fractions import Fraction

import numpy as np

from baccarat.core.bets import Bet
from baccarat.core.cards import DECK, RANKS, Card
from baccarat.core.rules import Rules
from baccarat.odds.batch import next_evs, work_for_a_shoe
from baccarat.odds.exact import exact_odds
from baccarat.odds.polynomial import polynomial
from baccarat.simulation.counting.tally import STEPS, Tally, cut_cards, layout
from baccarat.simulation.dealer import Array, Dealer, Detail, cards_by_kind, dealing
from baccarat.simulation.kernels.chance import LANES
from baccarat.simulation.kernels.count import HALF_RANGE, SUMS, add_up_shoes
from baccarat.simulation.kernels.perfect import list_unseen, price
from baccarat.simulation.outcomes import Outcomes
from baccarat.simulation.pools import Stopped

_ROUNDING = 1e-12  # An ev of exactly zero may come out this far above it in floats.
_DEFAULT_WORK = 100_000  # Microseconds for each coup of a shoe: some eight seconds in all.
_PRICING_ORDER = {
    Detail.VALUES: Detail.VALUES.kinds,
    Detail.RANKS: [Card(rank) for rank in RANKS],
    Detail.SUITS: list(DECK),
}


class PerfectTask:
    """A bet is credited with its exact ev, not its result: the same mean, with far less noise."""

    def __init__(self, rules: Rules, bet: Bet, key: Array) -> None:
        self._rules, self._bet, self._key = rules, bet, key
        detail = Detail.needed_by([bet])
        self._dealing, self._layout = dealing(rules, detail), layout(rules, Outcomes([], detail))
        self._columns = np.array([_PRICING_ORDER[detail].index(card) for card in detail.kinds])
        self._full = cards_by_kind(rules, detail)[self._columns.argsort()]
        self._terms = None if detail is Detail.SUITS else polynomial(bet, int(detail))
        work = work_for_a_shoe(bet)
        self.chunk = 1 if work else 2 * LANES
        self.default_shoes = 50_000 if detail is Detail.VALUES else 10_000
        if work:
            self.default_shoes = max(_DEFAULT_WORK // work // 20 * 20, 20)
        near_even = abs(exact_odds(rules, bets=[bet.name]).bets[bet.name].ev) < Fraction(1, 50)
        self.step = Fraction(1, 1000 if near_even else 50)

    def __call__(self, seats: range, _: Stopped) -> Tally:
        dealer = Dealer(self._dealing, self._key, show_cards=True)
        outcomes = next(dealer.one_shoe_each(seats))
        unseen = np.ones((outcomes.size + LANES, len(self._full)), np.int16)
        where = np.empty((outcomes.size, 2), np.int64)
        shoes = self._layout, self._full, self._columns, outcomes, dealer.cards
        coups = list_unseen(*shoes, unseen, where)
        evs = self._price(unseen, coups)
        evs[np.abs(evs) < _ROUNDING] = 0

        tally = Tally.empty(len(seats), len(cut_cards(self._rules)))
        steps = np.floor(evs / float(self.step)).clip(-HALF_RANGE, HALF_RANGE).astype(int)
        for power in range(3):
            tally.by_count[:, power] = np.bincount(steps + HALF_RANGE, evs**power, STEPS)
        sums = np.zeros((len(outcomes), tally.by_depth.shape[1] * LANES), SUMS)
        shoe, depth = where[:coups].T
        places = shoe // LANES * sums.shape[1] + depth * LANES + shoe % LANES
        for name, term in ("coups", None), ("bets", evs > 0), ("gain", evs.clip(min=0)):
            sums[name] = np.bincount(places, term, sums.size).reshape(sums.shape)
        add_up_shoes(sums, tally.by_depth)
        return tally

    def _price(self, unseen: Array, coups: int) -> Array:
        if self._terms:
            evs = np.empty(-(-coups // LANES) * LANES)
            made = np.empty((len(self._terms.layout.parents), LANES))
            price(self._terms, unseen[: len(evs)], made, evs)
            return evs[:coups]
        return next_evs(self._bet, unseen[:coups])
