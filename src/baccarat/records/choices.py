"""Replays a coup of a bank game from its cards and the choices that were recorded."""

from collections.abc import Sequence

from baccarat.core.bank_coup import BankCoup
from baccarat.core.bank_drawing import EITHER, Play
from baccarat.core.cards import Card
from baccarat.core.errors import IllegalActionError, InputError, quote
from baccarat.core.messages import Message, msg
from baccarat.core.rules import BankRules
from baccarat.wire.encoder import Json


def replay_coup(rules: BankRules, cards: Sequence[Card], recorded: Json) -> BankCoup:
    """Deal one coup from the front of `cards`."""
    choices = recorded.get("choices")
    if not isinstance(choices, dict):
        raise _bad(msg("its choices are missing: each hand that played needs `draw` or `stand`"))
    coup = BankCoup.dealt(rules.sides, cards)
    while hand := coup.to_play:
        choice = choices.get(hand)
        facts = {"hand": hand, "choice": quote(choice), "total": coup.total(hand)}
        if choice not in EITHER:
            raise _bad(msg("{hand} had to draw or stand, and the record has {choice}", **facts))
        try:
            coup = coup.after(Play(choice), rules.style, cards)
        except IllegalActionError:
            raise _bad(msg("{hand} may not choose {choice} on {total}", **facts)) from None
    for name in choices:
        if name not in coup.choices:
            raise _bad(msg("it has a choice for {hand}, which had none to make", hand=quote(name)))
    return coup


def _bad(why: Message) -> InputError:
    return InputError("bad_choice", msg("This coup cannot be replayed: {why}.", why=why))
