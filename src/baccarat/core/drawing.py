"""The drawing rules. Everything that deals, prices, simulates or audits a coup asks here."""

from collections.abc import Iterable, Sequence
from enum import StrEnum

from baccarat.core.cards import Card

MOST_CARDS_IN_COUP = 6


class Hand(StrEnum):
    """One of Punto Banco's two hands."""

    PLAYER = "player"
    BANKER = "banker"


# By Banker's total, the values of Player's third card that he draws against.
_BANKER_DRAWS_AGAINST = {
    **dict.fromkeys((0, 1, 2), frozenset(range(10))),
    3: frozenset(range(10)) - {8},
    4: frozenset(range(2, 8)),
    5: frozenset(range(4, 8)),
    6: frozenset(range(6, 8)),
}


def total(cards: Iterable[Card]) -> int:
    """The last digit of the sum of the cards' values."""
    return sum(card.value for card in cards) % 10


def is_natural(hand_total: int, cards: int = 2) -> bool:
    """Whether a hand of that total and number of cards is a natural: a two-card 8 or 9."""
    return cards == 2 and hand_total >= 8


def player_draws(player_total: int) -> bool:
    """Whether Player takes a third card, when neither hand is a natural."""
    return player_total <= 5


def banker_draws(banker_total: int, player_third_value: int | None) -> bool:
    """Whether Banker takes a third card. The value is None when Player stood."""
    if player_third_value is None:
        return player_draws(banker_total)
    return player_third_value in _BANKER_DRAWS_AGAINST.get(banker_total, ())


def next_hand(player: Sequence[Card], banker: Sequence[Card]) -> Hand | None:
    """The hand that takes the next card, or None when the coup is complete."""
    if len(banker) < 2:
        return Hand.PLAYER if len(player) == len(banker) else Hand.BANKER
    player_total, banker_total = total(player[:2]), total(banker[:2])
    if len(banker) == 3 or is_natural(player_total) or is_natural(banker_total):
        return None
    if len(player) == 2 and player_draws(player_total):
        return Hand.PLAYER
    third_value = player[2].value if len(player) == 3 else None
    return Hand.BANKER if banker_draws(banker_total, third_value) else None
