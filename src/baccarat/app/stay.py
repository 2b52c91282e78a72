"""What a stay at the table costs, as `theo` and the Lab ask it."""

from fractions import Fraction

from baccarat.core.errors import InputError, located
from baccarat.core.messages import msg
from baccarat.core.money import parse_signed_money
from baccarat.core.rules import Rules
from baccarat.core.shares import parse_share
from baccarat.odds.theo import Stakes, Theo, theo
from baccarat.rulebook.checks import MAX_LIMIT_CENTS
from baccarat.simulation.checks import about, check_count

MAX_COUPS = 10_000_000
MOST_ROLLING = Fraction(5, 100)


def cost_of_stay(
    rules: Rules,
    stakes: Stakes,
    coups: int | str,
    result: str | float | None = None,
    rolling: str | float | None = None,
) -> Theo:
    """`stakes` are in cents, and need not be within the table's limits. The rest is as typed."""
    if not stakes:
        raise InputError("nothing_staked", msg("Stake something on at least one bet."), "bets")
    for name, stake in stakes.items():
        if not 0 < stake <= MAX_LIMIT_CENTS:
            why = msg("use an amount from 0.01 to {most:money}.", most=MAX_LIMIT_CENTS)
            with located(f"bets.{name}", msg("{bet:title}", bet=rules.bet(name).title)):
                raise InputError("bad_amount", why)
    with about("result"):
        cents = None if result is None else parse_signed_money(result)
    with about("rolling"):
        rate = None if rolling is None else parse_share(rolling, MOST_ROLLING)
    return theo(rules, stakes, check_count("coups", coups, MAX_COUPS), cents, rate)
