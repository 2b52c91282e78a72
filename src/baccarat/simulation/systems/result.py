"""What a system did to a bankroll, in figures and in one sentence."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Annotated, NamedTuple, Self, TypedDict, cast

import numpy as np

from baccarat.core.messages import Message, msg
from baccarat.core.rules import Rules
from baccarat.core.shown import Hidden, Key, Showable, shown
from baccarat.simulation.dealer import Array
from baccarat.simulation.estimate import Estimate
from baccarat.simulation.figures import amount, share
from baccarat.simulation.systems.plan import PreparedSystem
from baccarat.simulation.systems.system import Session
from baccarat.simulation.systems.totals import ENDINGS, MEASURES, Totals
from baccarat.text.notebook import html_table

PERCENTILES = (1, 5, 25, 50, 75, 95, 99)
FAN = (5, 25, 50, 75, 95)
CENTS = 100


class Percentiles(TypedDict):
    """One measure, over the sessions."""

    min: float
    p1: float
    p5: float
    p25: float
    p50: float
    p75: float
    p95: float
    p99: float
    max: float


class Fan(NamedTuple):
    """Percentiles of the net after so many `coups`, and a few single sessions."""

    coups: list[int]
    percentiles: Mapping[int, list[float]]
    examples: list[list[float]]


@dataclass(frozen=True, kw_only=True)
class SystemResult(Showable):
    """Money here is statistics, in whole currency and not in cents. Shares are fractions of one.

    `expected_net` is the exact ev of each bet times what was staked on it. `lead` is the mean net
    less that of the first system compared. A cancelled run is not `complete`.
    """

    label: Annotated[Message | str, Key("system")]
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
    net: Percentiles
    drawdown: Percentiles
    largest_stake: Percentiles
    length: Percentiles
    lead: Estimate
    rules: Hidden[Rules]
    session: Hidden[Session]
    fan: Hidden[Fan]
    nets: Hidden[Array] = field(compare=False)

    @classmethod
    def of(
        cls,
        totals: Totals,
        prepared: PreparedSystem,
        sample_at: Array,
        *,
        rules: Rules,
        session: Session,
        seed: int,
        seconds: float,
        complete: bool,
    ) -> Self:
        sums, sessions = totals.sums, totals.sums["sessions"]
        sampled = dict(zip(MEASURES, np.concatenate(totals.sampled, axis=1), strict=True))
        net, lead = (
            Estimate.from_sums(sessions, float(sums[x]) / CENTS, float(sums[f"{x}²"]) / CENTS**2)
            for x in ("net", "lead")
        )

        def percentiles(name: str, scale: int = CENTS) -> Percentiles:
            within = np.percentile(sampled[name], PERCENTILES, method="inverted_cdf").tolist()
            values = (value / scale for value in (totals.least[name], *within, totals.most[name]))
            return cast(Percentiles, dict(zip(Percentiles.__annotations__, values, strict=True)))

        length = percentiles("coups", 1)
        return cls(
            label=prepared.system.label,
            seed=seed,
            sessions=sessions,
            coups=sums["played"],
            seconds=seconds,
            complete=complete,
            unit=prepared.plan.unit / CENTS,
            most_coups=prepared.plan.coups,
            mean_net=net.mean,
            stderr=net.stderr,
            mean_staked=float(sums["staked"]) / sessions / CENTS,
            mean_bets=sums["bets"] / sessions,
            expected_net=float(sums["expected"]) / sessions / CENTS,
            ruin=sums["ruin"] / sessions,
            ahead=sums["ahead"] / sessions,
            behind=sums["behind"] / sessions,
            endings={name: sums[name] / sessions for name in ENDINGS if name},
            net=percentiles("net"),
            drawdown=percentiles("drawdown"),
            largest_stake=percentiles("largest"),
            length=length,
            lead=lead,
            rules=rules,
            session=session,
            fan=_fan(np.concatenate(totals.paths), sample_at[:-1], length["p99"]),
            nets=sampled["net"] / CENTS,
        )

    @property
    def system(self) -> str:
        return str(self.label)

    @property
    def mean(self) -> Estimate:
        return Estimate(self.mean_net, self.stderr)

    @shown
    def interval(self) -> tuple[float, float]:
        return self.mean.interval

    @property
    def verdict(self) -> str:
        """The answer to "does it work?", in one sentence."""
        return str(self.verdict_message)

    @shown
    def verdict_message(self) -> Annotated[Message, Key("verdict")]:
        if not self.mean_staked:
            return msg("{system} never placed a bet.", system=self.label)
        ends = msg(
            "{system} finished ahead in {ahead} of sessions",
            system=self.label,
            ahead=share(self.ahead),
        )
        if self.session.bankroll_cents:
            ends = msg("{ends} and was ruined in {ruin}", ends=ends, ruin=share(self.ruin))
        net = amount(abs(self.mean_net))
        if self.sessions > 1:
            net = f"{net} (± {amount(self.mean.margin)})"
        if self.mean_net > 0:
            mean = msg("on average won {net} a session", net=net)
        else:
            mean = msg("on average lost {net} a session", net=net)
        expected = abs(self.expected_net)
        sums = {
            "edge": expected / self.mean_staked,
            "staked": amount(self.mean_staked),
            "net": amount(expected),
        }
        if self.expected_net > 0:
            edge = msg("its edge of {edge:.2%} on the {staked} staked comes to {net}", **sums)
        else:
            edge = msg("the house edge of {edge:.2%} on the {staked} staked comes to {net}", **sums)
        return msg("{ends}, and {mean}; {edge}.", ends=ends, mean=mean, edge=edge)

    def figures(self) -> dict[Message, str]:
        """The main figures of a session, as a table shows them."""
        return {
            msg("Mean result"): amount(self.mean_net, signed=True),
            msg("95% margin"): f"± {amount(self.mean.margin) if self.sessions > 1 else '?'}",
            msg("Edge × turnover"): amount(self.expected_net, signed=True),
            msg("Mean turnover"): amount(self.mean_staked),
            msg("Finished ahead"): share(self.ahead),
        }

    def __repr__(self) -> str:
        return f"<SystemResult of {self.system}: {self.mean_net:+,.2f} a session>"

    def _repr_html_(self) -> str:
        return html_table(self.verdict, [msg("A session"), self.label], self.figures().items())


def _fan(paths: Array, sample_at: Array, last_coup: float) -> Fan:
    shown = int(np.searchsorted(sample_at, last_coup)) + 1
    nets = np.pad(paths[:, :shown], ((0, 0), (1, 0))) / CENTS
    bands = np.percentile(nets, FAN, axis=0, method="inverted_cdf").tolist()
    return Fan(
        [0, *sample_at[:shown].tolist()], dict(zip(FAN, bands, strict=True)), nets[:5].tolist()
    )
