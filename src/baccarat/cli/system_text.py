"""The findings of `system`: one system, several compared, or a replay."""

from collections.abc import Callable, Sequence
from itertools import islice

from baccarat.cli.output import counted
from baccarat.cli.simulating import describe_run, describe_table
from baccarat.cli.simulation_report import Findings, Table
from baccarat.core.messages import show_money
from baccarat.core.rules import Rules
from baccarat.simulation.kernels.session import LONGEST_LINE
from baccarat.simulation.systems.charts import system_charts
from baccarat.simulation.systems.replay import Replay
from baccarat.simulation.systems.result import SystemResult
from baccarat.simulation.systems.system import Session
from baccarat.simulation.wording import amount, share

SHOWN_COUPS = 30
_SIDE_BY_SIDE = 3

_ENDINGS = {
    "records": "played to the end of the records",
    "coups": "played all its coups",
    "goal": "reached the goal",
    "loss_limit": "hit the loss limit",
    "ruin": "was ruined",
    "table_maximum": "stopped at the table maximum",
    "system": "was stopped by its own steps",
    "line_full": f"stopped with {LONGEST_LINE:,} numbers in its line",
}
_FIGURES: dict[str, Callable[[SystemResult], str]] = {
    "Mean result": lambda r: amount(r.mean_net, signed=True),
    "  95% margin": lambda r: f"± {amount(r.mean.margin)}" if r.sessions > 1 else "unknown",
    "Edge × turnover": lambda r: amount(r.expected_net, signed=True),
    "Mean turnover": lambda r: amount(r.mean_staked),
    "Finished ahead": lambda r: share(r.ahead),
}
_COMPARED: dict[str, Callable[[SystemResult], str]] = {
    "Lead over the first": lambda r: (
        f"{amount(r.lead.mean, signed=True)} ± {amount(r.lead.margin)}"
    ),
    "Median result": lambda r: amount(r.net["p50"], signed=True),
    "Worst 1 in 100": lambda r: amount(r.net["p1"], signed=True),
    "Median drawdown": lambda r: amount(r.drawdown["p50"]),
    "Largest stake": lambda r: amount(r.largest_stake["max"]),
    "Median coups": lambda r: amount(r.length["p50"]),
}
_SPREAD = {"min": "Least", "p1": "1%", "p5": "5%", "p25": "25%", "p50": "Median"}
_SPREAD |= {"p75": "75%", "p95": "95%", "p99": "99%", "max": "Most"}


def system_findings(rules: Rules, results: Sequence[SystemResult]) -> Findings:
    first, alone = results[0], len(results) == 1
    groups = [results[n : n + _SIDE_BY_SIDE] for n in range(0, len(results), _SIDE_BY_SIDE)]
    tables = [_figures(group, results) for group in groups] + ([_spread(first)] if alone else [])
    units = " or ".join(dict.fromkeys(amount(result.unit) for result in results))
    cut_short = [
        f"Some sessions were stopped at {first.most_coups:,} coups. Set another limit with --coups."
    ] * (first.session.open_ended and any(result.endings["coups"] for result in results))
    run = describe_run(sum(result.coups for result in results), first.seconds, first.seed)
    what = first.system if alone else f"{len(results)} systems on the same shoes"
    return Findings(
        title=f"{what}: {counted(first.sessions, 'session')}",
        setting=f"{describe_table(rules)} Unit {units}{_terms(first.session, first.most_coups)}.",
        tables=tables,
        verdicts=[result.verdict for result in results],
        notes=[*cut_short, run],
        charts=[chart for result in results for chart in system_charts(result).values()],
    )


def replay_findings(rules: Rules, replay: Replay, session: Session, every_coup: bool) -> Findings:
    coups = sum(map(len, replay.shoes))
    rows = (
        [f"{shoe}", f"{coup}", w.bet or "-", show_money(w.stake_cents), w.winner.title()]
        + [show_money(cents, signed=True) for cents in (w.net_cents, w.total_cents)]
        for shoe, wagers in enumerate(replay.shoes, start=1)
        for coup, w in enumerate(wagers, start=1)
    )
    shown = list(islice(rows, None if every_coup else SHOWN_COUPS))
    figures = [
        ["Result", show_money(replay.net_cents, signed=True)],
        ["Edge × turnover", amount(replay.expected_net, signed=True)],
        ["Turnover", show_money(replay.staked_cents)],
        ["Drawdown", show_money(replay.drawdown_cents)],
        ["Largest stake", show_money(replay.largest_stake_cents)],
    ]
    tables = [
        Table("", [">Shoe", ">Coup", "Bet", ">Stake", "Winner", ">Net", ">Total"], shown),
        Table("", ["On these shoes", ">"], figures),
    ]
    notes = [f"The first {len(shown)} coups are listed. --all lists every one."] * (
        len(shown) < coups
    )
    if simulated := replay.simulated:
        tables.append(
            _spread(simulated, f"The same session, shuffled {counted(simulated.sessions, 'time')}")
        )
        notes.append(describe_run(simulated.coups, simulated.seconds, replay.seed))
    else:
        notes.append(
            "It is not set among shuffled sessions: that needs Numba, and --sessions above 0."
        )
    return Findings(
        title=f"{replay.system}: {coups:,} recorded coups",
        setting=f"{rules.title}{_terms(session, None)}. It {_ENDINGS[replay.ending]}.",
        tables=tables,
        verdicts=[replay.verdict],
        notes=notes,
        charts=list(system_charts(replay).values()),
    )


def _terms(session: Session, coups: int | None) -> str:
    money = {
        "bankroll": session.bankroll_cents,
        "goal": session.goal_cents,
        "loss limit": session.loss_limit_cents,
    }
    terms = "".join(f", {name} {show_money(cents)}" for name, cents in money.items() if cents)
    return terms if session.open_ended or not coups else f"{terms}, {coups:,} coups a session"


def _figures(group: Sequence[SystemResult], every: Sequence[SystemResult]) -> Table:
    figures = _FIGURES | (_COMPARED if len(every) > 1 else {})
    rows = [[name, *map(figure, group)] for name, figure in figures.items()]
    rows += [
        [_ENDINGS[ending].capitalize(), *(share(result.endings[ending]) for result in group)]
        for ending in every[0].endings
        if any(result.endings[ending] for result in every)
        or (ending == "ruin" and every[0].session.bankroll_cents)
    ]
    return Table("", ["A session", *(f">{result.system}" for result in group)], rows)


def _spread(result: SystemResult, title: str = "") -> Table:
    others = (result.drawdown, result.largest_stake, result.length)
    rows = [
        [name, amount(result.net[key], signed=True), *(amount(other[key]) for other in others)]
        for key, name in _SPREAD.items()
    ]
    return Table(title, ["Percentile", ">Result", ">Drawdown", ">Largest stake", ">Coups"], rows)
