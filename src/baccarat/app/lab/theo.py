"""The Theo page's task."""

from collections.abc import Mapping
from dataclasses import dataclass

from baccarat.app.lab.odds import RulesRequest
from baccarat.app.reports.charts import Chart
from baccarat.app.reports.theo import theo_findings
from baccarat.app.stay import cost_of_stay
from baccarat.core.errors import located
from baccarat.core.messages import Message
from baccarat.core.money import parse_money
from baccarat.core.shown import Inline
from baccarat.odds.theo import Theo


@dataclass(frozen=True, kw_only=True)
class TheoRequest(RulesRequest):
    """`bets` holds the amount that is staked on each, every coup."""

    bets: Mapping[str, str | float]
    coups: int | str
    result: str | float | None = None
    rolling: str | float | None = None


@dataclass(frozen=True)
class ChartedTheo:
    theo: Inline[Theo]
    verdicts: list[Message]
    charts: list[Chart]
    notes: list[Message]


def price_stay(request: TheoRequest) -> ChartedTheo:
    """What `baccarat theo` gives, with its sentences and its chart."""
    rules, stakes = request.read_rules(), {}
    for name, amount in request.bets.items():
        with located(f"bets.{name[:40]}"):
            stakes[rules.bet(name).name] = parse_money(amount)
    stay = cost_of_stay(rules, stakes, request.coups, request.result, request.rolling)
    findings = theo_findings(stay)
    return ChartedTheo(
        theo=stay,
        verdicts=[sentence for sentence, _ in findings.verdicts if sentence],
        charts=[chart for _, charts in findings.verdicts for chart in charts],
        notes=findings.footnotes,
    )
