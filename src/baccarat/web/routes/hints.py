"""Best play in the bank games."""

import asyncio

from fastapi import APIRouter

from baccarat.house import hints
from baccarat.web.caller import Bettor
from baccarat.wire.encoder import Json

router = APIRouter(prefix="/api/tables", tags=["tables"])


@router.get("/{table_id}/hint")
async def hint(table_id: str, call: Bettor) -> Json:
    """The `hint` for a caller who is to draw or stand, and the `costs` of each mistake."""
    rules, view = call.house.table(table_id).game.rules, call.house.view(table_id, call.bettor)
    found = await asyncio.to_thread(hints.hint, rules, view)
    costs = {play: hints.cost_of(found, play) for play in (found["ev"] if found else ())}
    return {"hint": found, "costs": {play: cost for play, cost in costs.items() if cost}}
