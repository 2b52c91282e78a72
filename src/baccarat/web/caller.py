"""What a route is given: the desk, and who is calling. Each call counts against a rate limit."""

from typing import Annotated, Any, NamedTuple

import orjson
from fastapi import Depends, Request, Response
from fastapi.security import HTTPBearer
from starlette.requests import HTTPConnection

from baccarat.core.errors import UnknownBettorError
from baccarat.house import bettors
from baccarat.house.house import House
from baccarat.web.desk import Desk


class Visit(NamedTuple):
    """A call from a bettor, or from a spectator, whose `bettor` is None."""

    desk: Desk
    house: House
    bettor: str | None


class BettorsVisit(NamedTuple):
    desk: Desk
    house: House
    bettor: str


def admit(connection: HTTPConnection, token: str | None) -> Visit:
    desk: Desk = connection.app.state.desk
    bettor = None
    try:
        bettor = None if token is None else bettors.identify(desk.house.db, token)
    finally:  # A wrong token counts against its address.
        address = connection.client.host if connection.client else ""
        connection.app.state.rate_limit.count(bettor or address)
    return Visit(desk, desk.house, bettor)


async def _stranger(request: Request) -> Visit:
    return admit(request, None)


class _Door(HTTPBearer):
    """Being the scheme, not depending on it, halves what FastAPI resolves for each call."""

    def __init__(self, *, spectators: bool) -> None:
        super().__init__(scheme_name="HTTPBearer", auto_error=False)
        self._spectators = spectators

    async def __call__(self, request: HTTPConnection) -> Any:
        bearer = await super().__call__(request)
        desk, house, bettor = visit = admit(request, bearer.credentials if bearer else None)
        if self._spectators:
            return visit
        if bettor is None:
            raise UnknownBettorError("no_token", bettors.HOW_TO_SIGN_IN)
        return BettorsVisit(desk, house, bettor)


Stranger = Annotated[Visit, Depends(_stranger)]
Anyone = Annotated[Visit, Depends(_Door(spectators=True))]
Bettor = Annotated[BettorsVisit, Depends(_Door(spectators=False))]


def json_response(data: object) -> Response:
    """For large answers that are plain data already, which FastAPI would walk through slowly."""
    return Response(
        orjson.dumps(data, option=orjson.OPT_NON_STR_KEYS), media_type="application/json"
    )


def download(name: str) -> dict[str, str]:
    return {"Content-Disposition": f'attachment; filename="{name}"'}
