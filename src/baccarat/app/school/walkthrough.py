"""A coup to step through: the table as it stands at each line of the explanation."""

from collections.abc import Sequence

from baccarat.core.cards import Card, card_names
from baccarat.core.coup import Coup, deal_hands
from baccarat.core.drawing import is_natural, total
from baccarat.core.tableau import deciding_cell
from baccarat.text.calls import explain
from baccarat.wire.encoder import Json, encode

_OPENING_CARDS = 4
_PLAYERS_TURN = 2  # The explanation first counts each hand.


def hand_json(cards: Sequence[Card]) -> Json:
    return {
        "cards": card_names(cards),
        "values": [card.value for card in cards],
        "sum": sum(card.value for card in cards),
        "total": total(cards),
        "natural": is_natural(total(cards), len(cards)),
    }


def walk_through(coup: Coup) -> list[Json]:
    """Each step's `text`, the hands (null while face down), and the `cell` reached so far."""
    lines = explain(coup)
    steps: list[Json] = []
    for count in range(_OPENING_CARDS, len(coup.cards) + 1):
        hands, _ = deal_hands(coup.cards[:count])
        for number in range(len(steps), len(explain(hands))):
            steps.append(
                {
                    "text": lines[number],
                    "player": hand_json(hands.player),
                    "banker": hand_json(hands.banker) if number else None,
                    "cell": _cell_so_far(coup, number),
                    "winner": coup.winner if number == len(lines) - 1 else None,
                }
            )
    return steps


def _cell_so_far(coup: Coup, number: int) -> Json | None:
    cell = encode(deciding_cell(coup))
    if cell is None or number < _PLAYERS_TURN:
        return None
    bankers_turn = _PLAYERS_TURN + (1 if cell["player_third"] is None else 2)
    return cell if number >= bankers_turn else {"player_total": cell["player_total"]}
