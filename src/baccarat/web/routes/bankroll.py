"""A bettor's results at one table, beside what the house edge would take on average."""

import asyncio
from collections.abc import Sequence
from itertools import accumulate

from fastapi import APIRouter

from baccarat.core.money import format_money, parse_money, signed_cents
from baccarat.core.rules import Rules
from baccarat.house import history, limits
from baccarat.web.caller import Bettor
from baccarat.wire.encoder import Json

router = APIRouter(prefix="/api/tables", tags=["insight"])


@router.get("/{table_id}/bankroll")
async def bankroll(table_id: str, call: Bettor) -> Json:
    """Running totals over your latest 500 coups here. `expected` is null in the bank games."""
    rules = call.house.table(table_id).game.rules
    page = history.page(call.house.db, call.bettor, None, limits.HISTORY_PAGE, table_id)
    rows = [row for row in reversed(page["rows"]) if row["kind"] == "coup"]
    stakes = [{bet: parse_money(each) for bet, each in row["stakes"].items()} for row in rows]
    expected = None
    if isinstance(rules, Rules):
        expected = await asyncio.to_thread(_expected, rules, stakes)
    return {
        "coups": len(rows),
        "staked": format_money(sum(sum(each.values()) for each in stakes)),
        "net": [*map(format_money, accumulate(signed_cents(row["change"]) for row in rows))],
        "expected": expected,
    }


def _expected(rules: Rules, stakes: Sequence[dict[str, int]]) -> list[str]:
    """Each stake at its bet's edge on a fresh shoe, which is also its average over any shoe."""
    from baccarat.odds.exact import exact_odds

    evs = {name: float(bet.ev) for name, bet in exact_odds(rules).bets.items()}
    gains = (sum(cents * evs[bet] for bet, cents in each.items()) for each in stakes)
    return [format_money(round(cents)) for cents in accumulate(gains)]
