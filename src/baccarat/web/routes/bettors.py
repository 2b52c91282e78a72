"""A bettor's own name, money and history."""

import asyncio
from collections.abc import AsyncIterator
from typing import Annotated

from fastapi import APIRouter, Query
from fastapi.responses import StreamingResponse
from pydantic import BaseModel

from baccarat.house import bettors, history, limits
from baccarat.web.caller import Bettor, Stranger, download
from baccarat.wire.encoder import Json

router = APIRouter(prefix="/api", tags=["bettors"])


class Name(BaseModel, extra="forbid"):
    name: str


class Newcomer(BaseModel, extra="forbid"):
    name: str | None = None


class OpenTable(BaseModel):
    id: str
    title: str
    game: str


class Me(BaseModel):
    name: str
    balance: str
    staked: str
    tables: list[OpenTable]


class Welcome(Me):
    token: str


@router.post("/bettors", response_model=Welcome)
async def new_bettor(body: Newcomer, call: Stranger) -> Json:
    """Get a token and 5,000 in play money. With no name, the house makes one up."""
    bettor, token = await call.desk.do(lambda: bettors.register(call.house.db, body.name))
    return bettors.profile(call.house.db, bettor) | {"token": token}


@router.get("/me", response_model=Me)
async def me(call: Bettor) -> Json:
    """`balance` is free to bet, and `staked` is on the tables."""
    return bettors.profile(call.house.db, call.bettor)


@router.patch("/me", response_model=Me)
async def rename(body: Name, call: Bettor) -> Json:
    await call.desk.do(lambda: bettors.rename(call.house.db, call.bettor, body.name))
    return bettors.profile(call.house.db, call.bettor)


@router.get("/me/history")
async def history_page(
    call: Bettor,
    before: Annotated[int | None, Query(ge=1, lt=2**63)] = None,
    limit: Annotated[int, Query(ge=1, le=limits.HISTORY_PAGE)] = 50,
    table: str | None = None,
) -> Json:
    """`rows`, the latest first. Pass `next` as `before` to get the following page."""
    return history.page(call.house.db, call.bettor, before, limit, table)


@router.get("/me/history.csv", response_class=StreamingResponse)
async def history_file(call: Bettor) -> StreamingResponse:
    async def chunks() -> AsyncIterator[str]:
        for chunk in history.csv_chunks(call.house.db, call.bettor):
            yield chunk
            await asyncio.sleep(0)  # Let the tables play on between pages.

    return StreamingResponse(chunks(), headers=download("history.csv"), media_type="text/csv")
