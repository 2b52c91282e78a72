"""The findings of `simulate`."""

from baccarat.cli.output import counted
from baccarat.cli.simulating import describe_run, describe_table
from baccarat.cli.simulation_report import Findings, Table
from baccarat.core.rules import Rules
from baccarat.odds.exact import exact_odds
from baccarat.simulation.charts import estimate_bars, figure
from baccarat.simulation.flat_bets import Simulation
from baccarat.simulation.wording import margin


def simulation_findings(rules: Rules, result: Simulation) -> Findings:
    exact = exact_odds(rules, bets=result.bets)
    titles = [rules.bet(name).title for name in result.bets]
    outcomes = [
        [
            winner.title(),
            f"{n:,}",
            f"{n / result.coups:.4%}",
            f"{float(exact.outcomes[winner]):.4%}",
        ]
        for winner, n in result.outcomes.items()
    ]
    bets = [
        [
            title,
            f"{gain.mean:+.4%}",
            margin(gain.margin, ".4%"),
            f"{float(exact.bets[name].ev):+.4%}",
        ]
        for title, (name, gain) in zip(titles, result.bets.items(), strict=True)
    ]
    bars = estimate_bars(titles, list(result.bets.values()), scale=100)
    return Findings(
        title=f"{counted(result.shoes, 'shoe')}, {result.coups / result.shoes:.2f} coups a shoe",
        setting=describe_table(rules),
        tables=[
            Table("", ["Winner", ">Coups", ">Share", ">Exact"], outcomes),
            Table("", ["Bet", ">Mean gain", ">95% margin", ">Exact"], bets),
        ],
        notes=[describe_run(result.coups, result.seconds, result.seed)],
        charts=[figure("Mean gain on each bet", "", "% of the stake", [bars])],
    )
