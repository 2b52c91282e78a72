"""What a system did to a bankroll, in figures and in words."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Annotated, Literal, NamedTuple, Self, TypedDict, cast

import numpy as np

from baccarat.core.messages import Message, msg, sentences
from baccarat.core.rules import Rules
from baccarat.core.shown import Hidden, IfSet, Key, Showable, shown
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
_UNSEEN = 3  # In n sessions, what has a chance of 3/n goes unseen one time in twenty.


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


@dataclass(frozen=True, kw_only=True, repr=False)
class SystemFigures(Showable, ABC):
    """Money here is statistics, in whole currency and not in cents. Shares are fractions of one.

    `expected_net` is the exact ev of each bet times what was staked on it. Every other net is
    after any rebate. A cancelled run is not `complete`.
    """

    label: Annotated[Message | str, Key("system")]
    seconds: float
    complete: bool
    unit: float
    most_coups: int
    mean_net: float
    mean_staked: float
    mean_bets: float
    expected_net: float
    mean_rebate: IfSet[float]
    ruin: float
    ahead: float
    behind: float
    endings: Mapping[str, float]
    net: Percentiles
    length: Percentiles
    rules: Hidden[Rules]
    session: Hidden[Session]
    fan: Hidden[Fan]
    nets: Hidden[Array] = field(compare=False)

    @property
    def system(self) -> str:
        return str(self.label)

    @shown
    def long_run(self) -> float:
        """The mean that edge × turnover and the rebate come to."""
        return self.expected_net + self.mean_rebate

    @property
    def verdict(self) -> str:
        """The answer to "does it work?"."""
        return str(self.verdict_message)

    @shown
    def verdict_message(self) -> Annotated[Message, Key("verdict")]:
        if not self.mean_staked:
            return msg("{system} never placed a bet.", system=self.label)
        said = [self._endings_in_words(), self._mean_in_words(), self._edge_in_words()]
        if self.mean_rebate:
            said.append(msg("The rebate gives back {back}.", back=amount(self.mean_rebate)))
        return sentences(*said)

    def figures(self) -> dict[Message, str]:
        """The main figures of a session, as a table shows them."""
        rebate = {msg("Mean rebate"): amount(self.mean_rebate)} if self.session.rebate else {}
        return {
            **self._mean_figures(),
            msg("Edge × turnover"): amount(self.expected_net, signed=True),
            **rebate,
            msg("Mean turnover"): amount(self.mean_staked),
            msg("Finished ahead"): share(self.ahead),
        }

    def _mean_figures(self) -> dict[Message, str]:
        return {msg("Mean result"): amount(self.mean_net, signed=True)}

    @abstractmethod
    def _mean_in_words(self) -> Message: ...

    def _endings_in_words(self) -> Message:
        facts = {"system": self.label, "ahead": share(self.ahead)}
        ruin, limit = self.ruin, self.endings["loss_limit"]
        if ruin and limit:
            return msg(
                "{system} finished ahead in {ahead} of sessions, was ruined in {ruin} and hit the "
                "loss limit in {limit}.",
                **facts,
                ruin=share(ruin),
                limit=share(limit),
            )
        if ruin:
            return msg(
                "{system} finished ahead in {ahead} of sessions and was ruined in {ruin}.",
                **facts,
                ruin=share(ruin),
            )
        if limit:
            return msg(
                "{system} finished ahead in {ahead} of sessions and hit the loss limit in {limit}.",
                **facts,
                limit=share(limit),
            )
        return msg("{system} finished ahead in {ahead} of sessions.", **facts)

    def _edge_in_words(self) -> Message:
        expected = abs(self.expected_net)
        sums = {
            "edge": expected / self.mean_staked,
            "staked": amount(self.mean_staked),
            "net": amount(expected),
        }
        if self.expected_net > 0:
            return msg("Its edge of {edge:.2%} on the {staked} staked comes to {net}.", **sums)
        return msg("The house edge of {edge:.2%} on the {staked} staked comes to {net}.", **sums)

    def __repr__(self) -> str:
        return f"<{type(self).__name__} of {self.system}: {self.mean_net:+,.2f} a session>"

    def _repr_html_(self) -> str:
        return html_table(self.verdict, [msg("A session"), self.label], self.figures().items())


@dataclass(frozen=True, kw_only=True, repr=False)
class SystemResult(SystemFigures):
    """Simulated sessions. `lead` is the mean net less that of the first system compared.

    `stderr` and `interval` go by the sessions' own spread. The 95% `margin` of the mean also allows
    for a loss that they have not met.
    """

    method: Literal["simulated"] = "simulated"
    seed: int
    sessions: int
    coups: int
    stderr: float
    margin: float
    drawdown: Percentiles
    largest_stake: Percentiles
    lead: Estimate
    without_numba: IfSet[bool]
    may_count: Hidden[bool] = field(compare=False)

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
        without_numba: bool,
    ) -> Self:
        sums, sessions = totals.sums, totals.sums["sessions"]
        sampled = dict(zip(MEASURES, np.concatenate(totals.sampled, axis=1), strict=True))
        net, lead = (
            Estimate.from_sums(sessions, float(sums[x]) / CENTS, float(sums[f"{x}²"]) / CENTS**2)
            for x in ("net", "lead")
        )

        def percentiles(name: str, scale: int = CENTS) -> Percentiles:
            within = np.percentile(sampled[name], PERCENTILES, method="inverted_cdf").tolist()
            values = totals.least[name], *within, totals.most[name]
            return as_percentiles(*(value / scale for value in values))

        length, paths = percentiles("coups", 1), np.concatenate(totals.paths)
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
            margin=max(net.margin, _margin_for_unseen(totals, prepared, net)),
            mean_staked=float(sums["staked"]) / sessions / CENTS,
            mean_bets=sums["bets"] / sessions,
            expected_net=float(sums["expected"]) / sessions / CENTS,
            mean_rebate=float(sums["rebate"]) / sessions / CENTS,
            ruin=sums["ruin"] / sessions,
            ahead=sums["ahead"] / sessions,
            behind=sums["behind"] / sessions,
            endings={name: sums[name] / sessions for name in ENDINGS if name},
            net=percentiles("net"),
            drawdown=percentiles("drawdown"),
            largest_stake=percentiles("largest"),
            length=length,
            lead=lead,
            without_numba=without_numba,
            may_count=bool(prepared.system.function),
            rules=rules,
            session=session,
            fan=_fan(paths + session.rebate_on(paths), sample_at[:-1], length["p99"]),
            nets=sampled["net"] / CENTS,
        )

    @property
    def mean(self) -> Estimate:
        return Estimate(self.mean_net, self.stderr)

    @shown
    def interval(self) -> tuple[float, float]:
        return self.mean.interval

    def _mean_figures(self) -> dict[Message, str]:
        return super()._mean_figures() | {msg("95% margin"): f"± {self._margin}"}

    @property
    def _margin(self) -> str:
        return amount(max(self.margin, 1 / CENTS)) if self.margin and self.sessions > 1 else "?"

    def _mean_in_words(self) -> Message:
        mean = {"net": amount(abs(self.mean_net)), "margin": self._margin}
        if self.mean_net <= 0:
            return msg("On average it lost {net} (± {margin}) a session.", **mean)
        if self.long_run > 0:
            return msg("On average it won {net} (± {margin}) a session.", **mean)
        if self.may_count:
            return msg(
                "Unless it counts the cards it loses in the long run, and this run's mean of "
                "+{net} (± {margin}) is luck.",
                **mean,
            )
        return msg(
            "It loses in the long run: this run's mean of +{net} (± {margin}) is luck.", **mean
        )


def as_percentiles(*values: float) -> Percentiles:
    return cast(Percentiles, dict(zip(Percentiles.__annotations__, values, strict=True)))


def fan_coups(sample_at: Array, last_coup: float) -> list[int]:
    """A fan stops once nearly every session has. Its last point is where they all ended."""
    return list(sample_at[: int(np.searchsorted(sample_at, last_coup)) + 1].tolist())


def _margin_for_unseen(totals: Totals, prepared: PreparedSystem, net: Estimate) -> float:
    """Sessions show no spread for what they have not met, so the margin makes room for it.

    That is needed when they all ended alike, or when they claim a win that the edge denies.
    """
    sums, plan = totals.sums, prepared.plain_plan
    denied = sums["expected"] + sums["rebate"] < 0 < net.interval[0]
    if not sums["staked"] or not (denied or totals.least["net"] == totals.most["net"]):
        return 0.0
    reach = abs(net.mean) + min(plan.at_risk, plan.coups * max(plan.most)) / CENTS
    return float(reach * min(_UNSEEN / sums["sessions"], 1))


def _fan(paths: Array, sample_at: Array, last_coup: float) -> Fan:
    coups = fan_coups(sample_at, last_coup)
    nets = np.pad(paths[:, [*range(len(coups) - 1), -1]], ((0, 0), (1, 0))) / CENTS
    bands = np.percentile(nets, FAN, axis=0, method="inverted_cdf").tolist()
    return Fan([0, *coups], dict(zip(FAN, bands, strict=True)), nets[:5].tolist())
