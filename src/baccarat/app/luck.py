"""How lucky a bettor has been: their result, among all that their stakes could have come to."""

from collections import Counter
from dataclasses import dataclass

from baccarat.core.errors import InputError
from baccarat.core.messages import Message, msg, sentences
from baccarat.core.rules import Rules, TableRules
from baccarat.house.history import HistoryPage

_UNUSUAL = 0.25


@dataclass(frozen=True, slots=True)
class YourLuck:
    """All null in the bank games, and before any bet has been settled."""

    chance_at_least: float | None = None
    chance_at_most: float | None = None
    verdict: Message | None = None
    basis: Message | None = None


def your_luck(rules: TableRules, history: HistoryPage) -> YourLuck:
    """Insurance is left out: it is bought when part of the coup is known, at other chances."""
    receipts = [row.receipt for row in history.rows if row.coup and row.receipt.stakes]
    if not isinstance(rules, Rules) or not receipts:
        return YourLuck()
    # NumPy would slow the start of every game.
    from baccarat.app.reports.theo import say_luck
    from baccarat.odds.theo import Payouts, luck_of
    from baccarat.odds.totals import Total

    staked = {bet for each in receipts for bet in each.stakes}
    bets = [bet for bet in rules.bets if bet in staked]
    layouts = Counter(
        tuple((bet, each.stakes[bet]) for bet in bets if bet in each.stakes) for each in receipts
    )
    try:
        payouts = Payouts(rules, bets)
    except InputError:
        why = msg("Your side bets are too intricate to judge together.")
        return YourLuck(verdict=why, basis=msg("Each still has its own exact edge."))
    total = Total([payouts.run(dict(stakes), coups) for stakes, coups in layouts.items()])
    luck = luck_of(total, sum(each.net.get(bet, 0) for each in receipts for bet in bets))
    if luck.chance_at_least < _UNUSUAL:
        summary = msg("You have been lucky.")
    elif luck.chance_at_most < _UNUSUAL:
        summary = msg("You have been unlucky.")
    else:
        summary = msg("Your luck has been ordinary.")
    basis = sentences(
        msg("This treats your stakes and your number of coups as fixed beforehand."),
        msg("Insurance is left out.") if staked - set(bets) else None,
        msg("It says nothing of the next coup."),
    )
    verdict = sentences(summary, say_luck(luck))
    return YourLuck(luck.chance_at_least, luck.chance_at_most, verdict, basis)
