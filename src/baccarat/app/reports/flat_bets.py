"""The findings of `simulate`."""

from baccarat.app.reports.charts import Chart, estimate_bars
from baccarat.app.reports.findings import FigureTable, Findings, Run, Text, Verdict, describe_table
from baccarat.core.messages import msg, plural
from baccarat.odds.exact import exact_odds
from baccarat.simulation.flat_bets import GAIN_HEADINGS, Simulation
from baccarat.text.names import SIDE_NAMES


def simulation_findings(result: Simulation) -> Findings:
    exact = exact_odds(result.rules, bets=result.bets)
    outcomes: list[list[Text]] = [
        [SIDE_NAMES[won], f"{n:,}", f"{n / result.coups:.4%}", f"{float(exact.outcomes[won]):.4%}"]
        for won, n in result.outcomes.items()
    ]
    bets: list[list[Text]] = [
        [msg("{bet:title}", bet=title), *row, f"{float(exact.bets[name].ev):+.4%}"]
        for name, (title, *row) in zip(result.bets, result.gain_rows(), strict=True)
    ]
    chart = Chart(
        title=msg("Mean gain on each bet"),
        categories=[title for title, *_ in bets],
        y_is_share=True,
        bars=estimate_bars(list(result.bets.values())),
    )
    return Findings(
        title=plural(
            "{count:,} shoe, {coups:.2f} coups a shoe",
            "{count:,} shoes, {coups:.2f} coups a shoe",
            count=result.shoes,
            coups=result.coups / result.shoes,
        ),
        terms=describe_table(result.rules),
        tables=[
            FigureTable([msg("Winner"), msg("Coups"), msg("Share"), msg("Exact")], outcomes),
            FigureTable([*GAIN_HEADINGS, msg("Exact")], bets),
        ],
        verdicts=[Verdict(None, [chart])],
        run=Run(result.coups, result.seconds, result.seed),
    )
