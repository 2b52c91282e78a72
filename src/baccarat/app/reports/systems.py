"""The findings of `system`: one system, several compared, or a replay."""

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import Any

from baccarat.app.reports.findings import FigureTable, Findings, Run, Text, Verdict, describe_table
from baccarat.app.reports.system_charts import system_charts
from baccarat.core.messages import Message, Setting, msg, plural, sentences, show_money
from baccarat.simulation.figures import amount, share
from baccarat.simulation.kernels.session import LONGEST_LINE
from baccarat.simulation.systems.replay import Replay
from baccarat.simulation.systems.result import PERCENTILES, SystemResult
from baccarat.simulation.systems.system import Session
from baccarat.text.names import SIDE_NAMES

SHOWN_COUPS = 30
_SIDE_BY_SIDE = 3

_ENDINGS = {
    "records": msg("Played to the end of the records"),
    "coups": msg("Played all its coups"),
    "goal": msg("Reached the goal"),
    "loss_limit": msg("Hit the loss limit"),
    "ruin": msg("Was ruined"),
    "table_maximum": msg("Stopped at the table maximum"),
    "system": msg("Was stopped by its own steps"),
    "line_full": msg("Stopped with {most:,} numbers in its line", most=LONGEST_LINE),
}


def system_findings(results: Sequence[SystemResult]) -> Findings:
    first, alone = results[0], len(results) == 1
    groups = [results[n : n + _SIDE_BY_SIDE] for n in range(0, len(results), _SIDE_BY_SIDE)]
    tables = [_figures(group, results) for group in groups] + ([_spread(first)] if alone else [])
    units = msg("Unit {units:or}", units=list(dict.fromkeys(amount(r.unit) for r in results)))
    notes, advice = [], []
    if first.session.open_ended and any(result.endings["coups"] for result in results):
        notes.append(msg("Some sessions were stopped at {most:,} coups.", most=first.most_coups))
        advice.append(msg("Set another limit with {coups}.", coups=Setting("coups")))
    what = first.label if alone else msg("{many} systems on the same shoes", many=len(results))
    terms = _terms(units, first.session, None if first.session.open_ended else first.most_coups)
    return Findings(
        title=plural(
            "{what}: {count:,} session",
            "{what}: {count:,} sessions",
            count=first.sessions,
            what=what,
        ),
        terms=sentences(describe_table(first.rules), terms),
        tables=tables,
        verdicts=[Verdict(result.verdict_message, system_charts(result)) for result in results],
        run=Run(sum(result.coups for result in results), first.seconds, first.seed),
        notes=notes,
        advice=advice,
    )


def replay_findings(replay: Replay, every_coup: bool) -> Findings:
    rows: Iterator[list[Text]] = (
        [
            *(f"{shoe}", f"{coup}", w.bet or "-", show_money(w.stake_cents), SIDE_NAMES[w.winner]),
            *(show_money(cents, signed=True) for cents in (w.net_cents, w.total_cents)),
        ]
        for shoe, wagers in enumerate(replay.shoes, start=1)
        for coup, w in enumerate(wagers, start=1)
    )
    shown = list(islice(rows, None if every_coup else SHOWN_COUPS))
    headings = [msg("Shoe"), msg("Coup"), msg("Bet"), msg("Stake"), msg("Winner"), msg("Net")]
    tables = [
        FigureTable([*headings, msg("Total")], shown, word_columns=(2, 4)),
        FigureTable([msg("On these shoes"), ""], list(replay.figures().items())),
    ]
    notes, advice = [], []
    if len(shown) < replay.coups:
        notes.append(msg("The first {shown} coups are listed.", shown=SHOWN_COUPS))
        advice.append(msg("{all} lists every coup.", all=Setting("all", keyword="every_coup")))
    if shuffled := replay.simulated:
        tables.append(_spread(shuffled)._replace(title=msg("The same session, on shuffled shoes")))
    else:
        alone = msg(
            "It is not set among shuffled sessions: that needs Numba, and {sessions} above 0.",
            sessions=Setting("sessions"),
        )
        advice.append(alone)
    ending = msg("{ending}.", ending=_ENDINGS[replay.ending])
    return Findings(
        title=plural(
            "{system}: {count:,} recorded coup",
            "{system}: {count:,} recorded coups",
            count=replay.coups,
            system=replay.label,
        ),
        terms=sentences(_terms(replay.rules.title, replay.session, None), ending),
        tables=tables,
        verdicts=[Verdict(replay.verdict_message, system_charts(replay))],
        run=Run(shuffled.coups, shuffled.seconds, replay.seed) if shuffled else None,
        notes=notes,
        advice=advice,
    )


def _terms(first: Text, session: Session, coups: int | None) -> Message:
    terms = (
        session.bankroll_cents and msg("bankroll {cents:money}", cents=session.bankroll_cents),
        session.goal_cents and msg("goal {cents:money}", cents=session.goal_cents),
        session.loss_limit_cents
        and msg("loss limit {cents:money}", cents=session.loss_limit_cents),
        coups and plural("{count:,} coup a session", "{count:,} coups a session", count=coups),
    )
    return msg("{terms:list}.", terms=[first, *filter(None, terms)])


def _figures(group: Sequence[SystemResult], every: Sequence[SystemResult]) -> FigureTable:
    endings = [
        ending
        for ending in every[0].endings
        if any(result.endings[ending] for result in every)
        or (ending == "ruin" and every[0].session.bankroll_cents)
    ]
    columns = [
        result.figures()
        | (_compared(result) if len(every) > 1 else {})
        | {_ENDINGS[ending]: share(result.endings[ending]) for ending in endings}
        for result in group
    ]
    return FigureTable(
        [msg("A session"), *(result.label for result in group)],
        [[name, *(column[name] for column in columns)] for name in columns[0]],
    )


def _compared(result: SystemResult) -> dict[Message, str]:
    lead = result.lead
    return {
        msg("Lead over the first"): f"{amount(lead.mean, signed=True)} ± {amount(lead.margin)}",
        msg("Median result"): amount(result.net["p50"], signed=True),
        msg("Worst 1 in 100"): amount(result.net["p1"], signed=True),
        msg("Median drawdown"): amount(result.drawdown["p50"]),
        msg("Largest stake"): amount(result.largest_stake["max"]),
        msg("Median coups"): amount(result.length["p50"]),
    }


def _spread(result: SystemResult) -> FigureTable:
    names = msg("Least"), *(msg("Median") if p == 50 else f"{p}%" for p in PERCENTILES), msg("Most")
    measures: list[Any] = [result.net, result.drawdown, result.largest_stake, result.length]
    rows = zip(names, *(measure.values() for measure in measures), strict=True)
    return FigureTable(
        [msg("Percentile"), msg("Result"), msg("Drawdown"), msg("Largest stake"), msg("Coups")],
        [[name, amount(net, signed=True), *map(amount, others)] for name, net, *others in rows],
    )
