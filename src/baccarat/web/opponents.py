"""Plays the computer opponents' turns, at a pace that people can follow."""

import asyncio
from functools import partial
from random import Random

from baccarat.app import opponents
from baccarat.web.house_loop import HouseLoop, attend

PAUSE_SECONDS = 0.6


async def run_opponents(loop: HouseLoop) -> None:
    """If one cannot play, the table's clock plays that turn instead."""
    house = loop.house

    async def take_turn(table_id: str) -> None:
        await asyncio.sleep(min(PAUSE_SECONDS, (house.status(table_id).clock or 60) / 4))
        if turn := house.opponents_turn(table_id):
            action = await asyncio.to_thread(opponents.decide, turn, Random())
            await loop.do(partial(opponents.play, house, turn, action), table_id)

    await attend(house.awaiting_opponents, take_turn, "A computer opponent could not play")
