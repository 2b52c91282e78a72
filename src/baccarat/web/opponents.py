"""Plays the computer opponents' turns, at a pace that people can follow."""

import asyncio
import logging
from functools import partial
from random import Random

from baccarat.app import opponents
from baccarat.web.house_loop import TICK_SECONDS, HouseLoop

PAUSE_SECONDS = 0.6
_RETRY_SECONDS = 5

_log = logging.getLogger(__name__)


async def run_opponents(loop: HouseLoop) -> None:
    thinking: dict[str, asyncio.Task[None]] = {}
    while True:
        await asyncio.sleep(TICK_SECONDS)
        thinking = {table_id: task for table_id, task in thinking.items() if not task.done()}
        for table_id in loop.house.awaiting_opponents() - thinking.keys():
            thinking[table_id] = asyncio.create_task(_take_turn(loop, table_id))


async def _take_turn(loop: HouseLoop, table_id: str) -> None:
    house = loop.house
    try:
        await asyncio.sleep(min(PAUSE_SECONDS, (house.status(table_id).clock or 60) / 4))
        if turn := house.opponents_turn(table_id):
            action = await asyncio.to_thread(opponents.decide, turn, Random())
            await loop.do(partial(opponents.play, house, turn, action), table_id)
    except Exception:  # The table's clock will play this turn instead.
        _log.exception("A computer opponent could not play.")
        await asyncio.sleep(_RETRY_SECONDS)
