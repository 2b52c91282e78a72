"""A shoe explained: its roads, its odds, and the story of each coup.

Each answer is as of a given coup, so that a client which is still turning cards can ask about
no more than it has shown. All are worked out from public cards alone.
"""

import asyncio
from collections.abc import Sequence
from typing import Annotated

from fastapi import APIRouter, Query

from baccarat.core.cards import Card
from baccarat.core.coup import Coup, deal_hands
from baccarat.core.drawing import Hand, is_natural, total
from baccarat.core.errors import IllegalActionError, NotFoundError
from baccarat.core.facts import possible_facts
from baccarat.core.roads import draw_roads
from baccarat.core.rules import Rules
from baccarat.core.tableau import deciding_cell, drawing_table
from baccarat.house.views import ShoeSoFar
from baccarat.text.calls import explain
from baccarat.web.caller import Anyone, Stranger
from baccarat.wire.encoder import Json, encode

_SHOE = "/tables/{table_id}/shoes/{number}"

router = APIRouter(prefix="/api", tags=["insight"])

AfterCoups = Annotated[int | None, Query(ge=0, description="As of this many coups; else all.")]


@router.get("/drawing-table")
async def the_drawing_table(call: Stranger) -> Json:
    """Whether a hand draws, by its total from 0 to 7, and Banker by Player's third card."""
    return encode(drawing_table())


@router.get(f"{_SHOE}/roads")
async def roads(table_id: str, number: int, call: Anyone, coups: AfterCoups = None) -> Json:
    """The roads, as `baccarat roads` gives them, and a `preview` of each hand winning next."""
    shoe = call.house.shoe_so_far(table_id, number)
    return draw_roads(_coups(shoe, coups)).to_json(preview=True)


@router.get(f"{_SHOE}/odds")
async def odds(table_id: str, number: int, call: Anyone, coups: AfterCoups = None) -> Json:
    """The chances of the next coup, and each bet's house edge, for the cards not yet seen."""
    shoe = call.house.shoe_so_far(table_id, number)
    dealt = _coups(shoe, coups)
    return await asyncio.to_thread(_odds, _rules(shoe), shoe.seen(coups) if dealt else [])


@router.get(f"{_SHOE}/coups/{{coup_number}}")
async def story(table_id: str, number: int, coup_number: int, call: Anyone) -> Json:
    """A coup that has been dealt, counted from 1: card by card, and why."""
    shoe = call.house.shoe_so_far(table_id, number)
    coup = _coups(shoe, coup_number, least=1)[-1]
    return await asyncio.to_thread(_story, _rules(shoe), shoe.seen(coup_number - 1), coup)


def _rules(shoe: ShoeSoFar) -> Rules:
    if not isinstance(shoe.rules, Rules):
        raise IllegalActionError("bank_game", "Only a Punto Banco table has this. Ask about one.")
    return shoe.rules


def _coups(shoe: ShoeSoFar, count: int | None, least: int = 0) -> list[Coup]:
    _rules(shoe)
    if count is not None and not least <= count <= len(shoe.coups):
        raise NotFoundError(
            "unknown_coup", f"This shoe has had {len(shoe.coups)} coups. Ask about one of them."
        )
    return [Coup.from_json(coup) for coup in shoe.coups[:count]]


def _odds(rules: Rules, seen: Sequence[Card], showing: Sequence[Card] = ()) -> Json:
    from baccarat.odds.exact import exact_odds

    found = exact_odds(rules, seen=seen, showing=showing)
    return {
        "cards": found.cards,
        "chances": {winner: float(chance) for winner, chance in found.outcomes.items()},
        "house_edges": {name: float(bet.house_edge) for name, bet in found.bets.items()},
    }


def _story(rules: Rules, seen: Sequence[Card], coup: Coup) -> Json:
    [facts] = possible_facts(coup)
    return coup.to_json() | {
        "steps": [_step(rules, seen, coup.cards[: n + 1]) for n in range(len(coup.cards))],
        "explanation": explain(coup),
        "cell": encode(deciding_cell(coup)),
        "winning_bets": [name for name, bet in rules.bets.items() if bet.multiple_for(facts) > 0],
    }


def _step(rules: Rules, seen: Sequence[Card], showing: Sequence[Card]) -> Json:
    """The last of the cards showing: whose it is, and how things stand once it is turned."""
    hands, hand = deal_hands(showing)[0], deal_hands(showing[:-1])[1]
    cards = hands.player if hand is Hand.PLAYER else hands.banker
    return {
        "hand": hand,
        "card": str(showing[-1]),
        "total": total(cards),
        "natural": is_natural(total(cards), len(cards)),
        "chances": _odds(rules, seen, showing)["chances"],
    }
