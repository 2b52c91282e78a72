"""What a system did to a bankroll, in figures and in one sentence."""

from collections.abc import Mapping
from dataclasses import dataclass, field, fields
from typing import Any, NamedTuple, Self

import numpy as np

from baccarat.simulation.dealer import Array
from baccarat.simulation.estimate import Estimate
from baccarat.simulation.systems.system import Session
from baccarat.simulation.systems.totals import ENDINGS, MEASURES, Totals
from baccarat.simulation.wording import amount, share
from baccarat.wire.encoder import Json

PERCENTILES = (1, 5, 25, 50, 75, 95, 99)
FAN = (5, 25, 50, 75, 95)
CENTS = 100

Spread = Mapping[str, float]
"""A measure over sessions: `min`, `p1`, `p5`, `p25`, `p50`, `p75`, `p95`, `p99` and `max`."""


class Fan(NamedTuple):
    """Percentiles of the net after so many `coups`, and a few single sessions."""

    coups: list[int]
    percentiles: Mapping[int, list[float]]
    examples: list[list[float]]


@dataclass(frozen=True, kw_only=True)
class SystemResult:
    """Money here is statistics, in whole currency and not in cents. Shares are fractions of one.

    `expected_net` is the exact ev of each bet times what was staked on it. `lead` is the mean net
    less that of the first system compared. A cancelled run is not `complete`.
    """

    system: str
    seed: int
    sessions: int
    coups: int
    seconds: float
    complete: bool
    unit: float
    most_coups: int
    mean_net: float
    stderr: float
    mean_staked: float
    mean_bets: float
    expected_net: float
    ruin: float
    ahead: float
    behind: float
    endings: Mapping[str, float]
    net: Spread
    drawdown: Spread
    largest_stake: Spread
    length: Spread
    lead: Estimate
    session: Session = field(repr=False)
    fan: Fan = field(repr=False)
    nets: Array = field(repr=False, compare=False)

    @classmethod
    def of(cls, totals: Totals, sample_at: Array, **run: Any) -> Self:
        sums, sessions = totals.sums, totals.sums["sessions"]
        sampled = dict(zip(MEASURES, np.concatenate(totals.sampled, axis=1), strict=True))
        net, lead = (
            Estimate.from_sums(sessions, float(sums[x]) / CENTS, float(sums[f"{x}²"]) / CENTS**2)
            for x in ("net", "lead")
        )
        length = _spread(totals, sampled, "coups", 1)
        figures: Json = {
            "sessions": sessions,
            "coups": sums["played"],
            "mean_net": net.mean,
            "stderr": net.stderr,
            "mean_staked": float(sums["staked"]) / sessions / CENTS,
            "mean_bets": sums["bets"] / sessions,
            "expected_net": float(sums["expected"]) / sessions / CENTS,
            **{name: sums[name] / sessions for name in ("ruin", "ahead", "behind")},
            "endings": {name: sums[name] / sessions for name in ENDINGS if name},
            "net": _spread(totals, sampled, "net", CENTS),
            "drawdown": _spread(totals, sampled, "drawdown", CENTS),
            "largest_stake": _spread(totals, sampled, "largest", CENTS),
            "length": length,
            "lead": lead,
            "fan": _fan(np.concatenate(totals.paths), sample_at[:-1], length["p99"]),
            "nets": sampled["net"] / CENTS,
        }
        return cls(**figures | run)

    @property
    def mean(self) -> Estimate:
        return Estimate(self.mean_net, self.stderr)

    @property
    def verdict(self) -> str:
        """The answer to "does it work?", in one sentence."""
        if not self.mean_staked:
            return f"{self.system} never placed a bet."
        ruin = f" and was ruined in {share(self.ruin)}" if self.session.bankroll_cents else ""
        edge = self.expected_net / self.mean_staked
        margin = f" (± {amount(self.mean.margin)})" if self.sessions > 1 else ""
        return (
            f"{self.system} finished ahead in {share(self.ahead)} of sessions{ruin}, and on "
            f"average {'won' if self.mean_net > 0 else 'lost'} {amount(abs(self.mean_net))}"
            f"{margin} a session; {'its' if edge > 0 else 'the house'} edge of {abs(edge):.2%} on "
            f"the {amount(self.mean_staked)} staked comes to {amount(abs(self.expected_net))}."
        )

    def to_json(self) -> Json:
        data = {part.name: getattr(self, part.name) for part in fields(self) if part.repr}
        return data | {
            "lead": self.lead._asdict(),
            "interval": list(self.mean.interval),
            "verdict": self.verdict,
        }


def _spread(totals: Totals, sampled: Mapping[str, Array], name: str, scale: int) -> Spread:
    within = np.percentile(sampled[name], PERCENTILES, method="inverted_cdf").tolist()
    names = ("min", *(f"p{percent}" for percent in PERCENTILES), "max")
    values = (totals.least[name], *within, totals.most[name])
    return {key: value / scale for key, value in zip(names, values, strict=True)}


def _fan(paths: Array, sample_at: Array, last_coup: float) -> Fan:
    shown = int(np.searchsorted(sample_at, last_coup)) + 1
    nets = np.pad(paths[:, :shown], ((0, 0), (1, 0))) / CENTS
    bands = np.percentile(nets, FAN, axis=0, method="inverted_cdf").tolist()
    return Fan(
        [0, *sample_at[:shown].tolist()], dict(zip(FAN, bands, strict=True)), nets[:5].tolist()
    )
