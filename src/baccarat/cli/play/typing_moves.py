"""Moves of the bank games as people type them: `bank 200`, `stake 25 cheval`, `d`."""

from baccarat.core.errors import InputError, quote
from baccarat.core.messages import msg, show_money
from baccarat.core.money import parse_money
from baccarat.games.actions import Action
from baccarat.games.bank.views import BankView, Offer
from baccarat.text.bank_games import ACTIONS, BET_NAMES

_SHORT: dict[str, str] = {
    "take_bank": "bank",
    "take_over": "take",
    "avec_la_table": "avec",
    "keep_bank": "keep",
    "pass_bank": "pass",
}
WORDS = frozenset({*ACTIONS, *_SHORT.values()})
MOVES_IN_WORDS = {action: [label] for action, (label, _) in ACTIONS.items()} | {
    bet: [name] for bet, name in BET_NAMES.items()
}
_SIDES = {"side1": "side1", "side2": "side2", "cheval": "cheval", "both": "cheval"}


def usage(offer: Offer) -> str:
    """How to type an action from a view: `stake 10-200 side1|side2|cheval`."""
    words = [_word(offer)]
    if offer.least and offer.most and not offer.amount:
        words.append("-".join(dict.fromkeys(map(show_money, (offer.least, offer.most)))))
    if offer.bets:
        words.append(f"[{'|'.join(each.bet for each in offer.bets)}]")
    return " ".join(words)


def read_move(line: str, view: BankView, default: Offer | None) -> Action:
    """The start of a word will do, and so will a bare amount, if only one move fits."""
    offers = view.actions
    words = line.lower().replace("side ", "side").split()
    if not words:
        chosen = [default] if default else []
    elif words[0][0].isdigit():
        chosen = [offer for offer in offers if offer.least]
    else:
        word = words.pop(0)
        chosen = [offer for offer in offers if word in (_word(offer), offer.action)]
        chosen = chosen or [offer for offer in offers if _word(offer).startswith(word)]
    if len(chosen) != 1:
        choices = [*map(_word, offers)] or ["join"]
        what = (
            msg("{given} is not a move now.", given=quote(line))
            if line
            else msg("There is a choice to make.")
        )
        raise InputError(
            "unknown_move", msg("{what} Type one of: {choices:list}.", what=what, choices=choices)
        )
    [offer] = chosen
    sides = [_SIDES[word] for word in words if word in _SIDES]
    amounts = [word for word in words if word not in _SIDES]
    if offer.least and offer.amount and [*map(parse_money, amounts)] in ([], [offer.amount]):
        amounts = [show_money(offer.least)]  # The table cuts it down to what the bank has left.
    if len(amounts) != bool(offer.least) or len(sides) > bool(offer.bets):
        why = msg("Type it like this, with one amount at most: {usage}", usage=usage(offer))
        raise InputError("bad_move", why)
    bet = next(iter(sides), view.own.side) if offer.bets else None
    return Action(offer.action, bet, parse_money(amounts[0]) if amounts else None)


def _word(offer: Offer) -> str:
    return _SHORT.get(offer.action, offer.action)
