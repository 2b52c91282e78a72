"""The games on offer, and a bettor's own rules file."""

import asyncio
from functools import cache

from fastapi import APIRouter, Request

from baccarat.core.rules import STANDING_BETS, Rules
from baccarat.rulebook.checks import at
from baccarat.rulebook.rules_file import PRESETS, load_table_rules, rules_from_data, rules_to_data
from baccarat.rulebook.toml import parse_toml
from baccarat.web.caller import Stranger
from baccarat.wire.encoder import Json

router = APIRouter(prefix="/api/lobby", tags=["lobby"])


@router.get("")
async def lobby(call: Stranger) -> Json:
    """Each preset's rules, and in Punto Banco each bet's house edge on a fresh shoe."""
    return {"games": await asyncio.to_thread(_games)}


@router.post("/rules")
async def read_rules_file(request: Request, call: Stranger) -> Json:
    """Send a rules file as it is, and get the data that `POST /api/tables` takes as `rules`."""
    with at(None, "This file"):
        data = await asyncio.to_thread(parse_toml, await request.body())
        return dict(rules_to_data(rules_from_data({"title": "House rules"} | data)))


@cache
def _games() -> list[Json]:
    games = {preset: load_table_rules(preset) for preset in PRESETS}
    return [
        {
            "preset": preset,
            "rules": rules_to_data(rules),
            "bets": _priced(rules) if isinstance(rules, Rules) else [],
        }
        for preset, rules in games.items()
    ]


def _priced(rules: Rules) -> list[Json]:
    from baccarat.odds.exact import exact_odds

    return [
        {
            "name": name,
            "title": bet.title,
            "house_edge": float(bet.house_edge),
            "side_bet": name not in STANDING_BETS,
        }
        for name, bet in exact_odds(rules).bets.items()
    ]
