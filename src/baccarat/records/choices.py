"""Replays a coup of a bank game from its cards and the choices that were recorded."""

from collections.abc import Sequence

from baccarat.core.bank_coup import BankCoup, most_cards_in_coup
from baccarat.core.bank_drawing import EITHER, Play
from baccarat.core.cards import Card
from baccarat.core.errors import IllegalActionError, InputError, quote
from baccarat.core.rules import BankRules
from baccarat.wire.encoder import Json


def most_cards(rules: BankRules) -> int:
    """The most cards that one coup can take."""
    return most_cards_in_coup(rules.sides)


def replay_coup(rules: BankRules, cards: Sequence[Card], recorded: Json) -> tuple[Json, int]:
    """Deal one coup from the front of `cards`. Returns it as recorded, and the cards it took."""
    choices = recorded.get("choices")
    if not isinstance(choices, dict):
        raise _bad("its choices are missing: each hand that played needs `draw` or `stand`")
    coup = BankCoup.dealt(rules.sides, cards)
    while hand := coup.to_play:
        if choices.get(hand) not in EITHER:
            raise _bad(
                f"{hand} had to draw or stand, and the record has {quote(choices.get(hand))}"
            )
        try:
            coup = coup.after(Play(choices[hand]), rules.style, cards)
        except IllegalActionError:
            raise _bad(f"{hand} may not {choices[hand]} on {coup.total(hand)}") from None
    for name in choices:
        if name not in coup.choices:
            raise _bad(f"it has a choice for {quote(name)}, which had none to make")
    return coup.to_json(), coup.cards_used


def _bad(why: str) -> InputError:
    return InputError("bad_choice", f"This coup cannot be replayed: {why}.")
