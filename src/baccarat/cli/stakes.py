"""Reads `--bet NAME=AMOUNT`."""

from baccarat.core.errors import InputError, quote
from baccarat.core.messages import msg
from baccarat.core.money import parse_money
from baccarat.core.rules import Rules


def read_stakes(rules: Rules, bets: list[str]) -> dict[str, int]:
    stakes: dict[str, int] = {}
    for bet in bets:
        name, equals, amount = bet.partition("=")
        if not equals:
            why = msg("{given} has no amount. Write --bet banker=25.", given=quote(bet))
            raise InputError("bad_bet", why, "bet")
        name, cents = rules.bet(name.strip().lower()).name, parse_money(amount)
        if not cents:
            why = msg("{given} stakes nothing. Stake at least 0.01.", given=quote(bet))
            raise InputError("bad_amount", why, "bet")
        stakes[name] = stakes.get(name, 0) + cents
    return stakes
