"""What is printed on a table's felt, and the chips in its tray."""

from fastapi import APIRouter

from baccarat.core.bets import Bet
from baccarat.core.money import format_money
from baccarat.core.rules import STANDING_BETS, Rules, TableRules
from baccarat.games.seats import BUY_IN_CENTS
from baccarat.text.pay_lines import describe_line
from baccarat.web.caller import Anyone
from baccarat.wire.encoder import Json

CHIPS_IN_TRAY = 7
_CHIP_CENTS = sorted(
    {10**power * times for power in range(12) for times in (1, 5)} - {50, 50_00} | {25, 25_00}
)

router = APIRouter(prefix="/api/tables", tags=["insight"])


@router.get("/{table_id}/spots")
async def spots(table_id: str, call: Anyone) -> Json:
    """The `chips`, the `default_chip`, and in Punto Banco each bet's limits and pay table."""
    rules = call.house.table(table_id).game.rules
    return {
        "chips": [format_money(cents) for cents in _chips(rules)],
        "default_chip": format_money(rules.min_bet),
        "spots": [_spot(rules, bet) for bet in rules.bets.values()]
        if isinstance(rules, Rules)
        else [],
    }


def _chips(rules: TableRules) -> list[int]:
    """The minimum stakes, and the usual chips from there towards the maximum."""
    if isinstance(rules, Rules):
        minimums, most = {rules.min_bet, rules.min_side_bet}, rules.max_bet
    else:
        minimums, most = {rules.min_bet}, max(BUY_IN_CENTS, 100 * rules.min_bet)
    usual = [cents for cents in _CHIP_CENTS if min(minimums) < cents <= most]
    others = [cents for cents in usual if cents not in minimums]
    return sorted([*minimums, *others[: CHIPS_IN_TRAY - len(minimums)]])


def _spot(rules: Rules, bet: Bet) -> Json:
    least, most = rules.limits(bet.name)
    multiples = {line.odds: line.multiple for line in bet.pays if line.multiple > 0}
    flat_commission = bet.takes_commission and len(multiples) == 1
    return {
        "name": bet.name,
        "title": bet.title,
        "side_bet": bet.name not in STANDING_BETS,
        "min": format_money(least),
        "max": format_money(most),
        # The default chip, unless these rules leave no amount that suits every spot.
        "default_chip": format_money(min(max(rules.min_bet, least), most)),
        "odds": sorted(multiples, key=multiples.__getitem__),
        "commission": float(1 - max(multiples.values())) if flat_commission else None,
        "pays": [{"when": str(describe_line(line)), "odds": line.odds} for line in bet.pays],
    }
