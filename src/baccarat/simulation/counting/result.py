"""What counting a bet is worth: in all, by the count, and by depth in the shoe."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

import numpy as np

from baccarat.simulation.counting.tally import Tally, Yield
from baccarat.simulation.estimate import Estimate
from baccarat.simulation.kernels.count import HALF_RANGE
from baccarat.simulation.wording import share
from baccarat.wire.encoder import Json

_LOW_TAIL, _HIGH_TAIL = 0.05, 0.005
_MOST_ROWS = 18


class AtCount(NamedTuple):
    """All coups, bet or not, whose count was from `low` to under `high`. None is no bound."""

    low: float | None
    high: float | None
    share: float
    edge: Estimate


class AtDepth(NamedTuple):
    """The coups that a cut card here adds to the row before, and `whole`, all that it allows."""

    cut_card: int
    added: Yield
    whole: Yield


@dataclass(frozen=True, kw_only=True)
class CountResult:
    """Gains are in units, one being staked on each bet.

    `method` is "tags", "derived" or "perfect". For the last, `by_count` goes by exact ev.
    """

    bet: str
    method: str
    tags: tuple[float, ...] | None
    trigger: float | None
    correlation: float | None
    seed: int
    shoes: int
    seconds: float
    complete: bool
    by_count: Sequence[AtCount]
    by_depth: Sequence[AtDepth]

    @property
    def coups(self) -> int:
        return self.by_depth[-1].whole.coups

    @property
    def bet_rate(self) -> float:
        return self.by_depth[-1].whole.bet_rate

    @property
    def edge(self) -> Estimate:
        return self.by_depth[-1].whole.edge

    @property
    def per_shoe(self) -> Estimate:
        return self.by_depth[-1].whole.per_shoe

    @property
    def verdict(self) -> str:
        who = "Perfect play" if self.method == "perfect" else "This count"
        if not self.bet_rate:
            return f"{who} never bet on {self.bet} in these shoes."
        gain, margin = self.per_shoe.mean, self.per_shoe.margin
        digits = 3 if abs(gain) >= 0.01 else 5
        doubt = "" if abs(gain) > margin > 0 else ", which these shoes cannot tell from nothing"
        return (
            f"{who} bets on {self.bet} in {share(self.bet_rate)} of coups, at an edge of "
            f"{self.edge.mean:+.2%}, and {'wins' if gain > 0 else 'loses'} {abs(gain):.{digits}f} "
            f"(± {margin:.{digits}f}) units a shoe{doubt}."
        )

    def to_json(self) -> Json:
        tables = {
            "by_count": [
                row._asdict() | {"edge": row.edge.mean, "edge_stderr": row.edge.stderr}
                for row in self.by_count
            ],
            "by_depth": [
                {"cut_card": row.cut_card, "added": _json(row.added)} | _json(row.whole)
                for row in self.by_depth
            ],
        }
        return vars(self) | _json(self.by_depth[-1].whole) | tables | {"verdict": self.verdict}


def by_count(tally: Tally, step: Fraction) -> list[AtCount]:
    """A row for every few steps of the count, with the thin tails gathered into the end rows."""
    coups = tally.by_count[:, 0]
    below = coups.cumsum() / coups.sum()
    first, last = np.searchsorted(below, [_LOW_TAIL, 1 - _HIGH_TAIL]).tolist()
    width = next(steps for steps in (1, 2, 3, 5, 10) if last - first <= steps * _MOST_ROWS)
    inner = range(first + 1, min(max(last, first + width), len(coups) - 1) + 1)
    starts = [start for start in inner if (start - HALF_RANGE) % width == 0]
    bounds = [None, *(float((start - HALF_RANGE) * step) for start in starts), None]
    sums = np.add.reduceat(tally.by_count, [0, *starts]).tolist()
    return [
        AtCount(low, high, row[0] / float(coups.sum()), Estimate.from_sums(*row))
        for low, high, row in zip(bounds, bounds[1:], sums, strict=False)
        if row[0]
    ]


def by_depth(tally: Tally, cut_cards: Sequence[int]) -> list[AtDepth]:
    return [
        AtDepth(
            cut, tally.at_depth(depth, cumulative=False), tally.at_depth(depth, cumulative=True)
        )
        for depth, cut in enumerate(cut_cards)
    ]


def _json(figures: Yield) -> Json:
    return {
        "coups": figures.coups,
        "bet_rate": figures.bet_rate,
        "edge": figures.edge.mean,
        "edge_stderr": figures.edge.stderr,
        "per_shoe": figures.per_shoe.mean,
        "stderr": figures.per_shoe.stderr,
    }
