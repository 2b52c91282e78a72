"""What is printed on a table's felt, and the chips in its tray."""

from dataclasses import dataclass
from fractions import Fraction

from baccarat.core.bets import Bet
from baccarat.core.rules import STANDING_BETS, Rules, TableRules
from baccarat.core.shown import Cents, Title
from baccarat.games.accounts import BUY_IN_CENTS
from baccarat.text.pay_lines import LineInWords, describe_bet

CHIPS_IN_TRAY = 7
_CHIP_CENTS = sorted(
    {10**power * times for power in range(12) for times in (1, 5)} - {50, 50_00} | {25, 25_00}
)


@dataclass(frozen=True, slots=True)
class Spot:
    """`default_chip` is the table's, unless these rules leave no amount that suits every spot."""

    name: str
    title: Title
    side_bet: bool
    min: Cents
    max: Cents
    default_chip: Cents
    odds: list[str]
    commission: Fraction | None
    pays: list[LineInWords]


@dataclass(frozen=True, slots=True)
class FeltLayout:
    chips: list[Cents]
    default_chip: Cents
    spots: list[Spot]


def layout(rules: TableRules) -> FeltLayout:
    spots = [_spot(rules, bet) for bet in rules.bets.values()] if isinstance(rules, Rules) else []
    return FeltLayout(_chips(rules), rules.min_bet, spots)


def _chips(rules: TableRules) -> list[int]:
    """The minimum stakes, and the usual chips from there towards the maximum."""
    if isinstance(rules, Rules):
        minimums, most = {rules.min_bet, rules.min_side_bet}, rules.max_bet
    else:
        minimums, most = {rules.min_bet}, max(BUY_IN_CENTS, 100 * rules.min_bet)
    usual = [cents for cents in _CHIP_CENTS if min(minimums) < cents <= most]
    others = [cents for cents in usual if cents not in minimums]
    return sorted([*minimums, *others[: CHIPS_IN_TRAY - len(minimums)]])


def _spot(rules: Rules, bet: Bet) -> Spot:
    least, most = rules.limits(bet.name)
    multiples = {line.odds: line.multiple for line in bet.pays if line.multiple > 0}
    flat_commission = bet.takes_commission and len(multiples) == 1
    return Spot(
        name=bet.name,
        title=bet.title,
        side_bet=bet.name not in STANDING_BETS,
        min=least,
        max=most,
        default_chip=min(max(rules.min_bet, least), most),
        odds=sorted(multiples, key=multiples.__getitem__),
        commission=1 - max(multiples.values()) if flat_commission else None,
        pays=describe_bet(bet),
    )
