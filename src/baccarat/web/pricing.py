"""Prices a table's bets away from the server's loop."""

import asyncio
from collections.abc import Callable
from contextlib import nullcontext
from functools import lru_cache
from typing import TypeVar

from baccarat.core.intricacy import work
from baccarat.core.rules import Rules, TableRules

_LIGHT_WORK = 200_000  # A few milliseconds.

T = TypeVar("T")


async def priced(rules: TableRules, job: Callable[[], T]) -> T:
    """Tables with heavy bets take turns, so they never fill the threads that all tables use."""
    bets = rules.bets.values() if isinstance(rules, Rules) else ()
    heavy = sum(work(bet.tests, drawn=bet.needs_draws) for bet in bets) > _LIGHT_WORK
    async with _turn(asyncio.get_running_loop()) if heavy else nullcontext():
        return await asyncio.to_thread(job)


@lru_cache(maxsize=8)
def _turn(_: asyncio.AbstractEventLoop) -> asyncio.Lock:
    return asyncio.Lock()
