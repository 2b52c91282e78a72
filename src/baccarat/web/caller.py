"""What a route is given: the house, and who is calling. Each call counts against a rate limit."""

from typing import Annotated, Any, NamedTuple

from fastapi import Depends, Request
from fastapi.security import HTTPBearer
from starlette.requests import HTTPConnection

from baccarat.core.errors import UnknownBettorError
from baccarat.house.bettors import HOW_TO_SIGN_IN
from baccarat.house.house import House
from baccarat.web.house_loop import HouseLoop


class Visit(NamedTuple):
    """A call from a bettor, or from a spectator, whose `bettor` is None."""

    loop: HouseLoop
    house: House
    bettor: str | None


class BettorsVisit(NamedTuple):
    loop: HouseLoop
    house: House
    bettor: str


def admit(connection: HTTPConnection, token: str | None) -> Visit:
    loop: HouseLoop = connection.app.state.house_loop
    bettor = None
    try:
        bettor = None if token is None else loop.house.identify(token)
    finally:  # A wrong token counts against its address.
        address = connection.client.host if connection.client else ""
        connection.app.state.rate_limit.count(bettor or address)
    return Visit(loop, loop.house, bettor)


async def _stranger(request: Request) -> Visit:
    return admit(request, None)


class _TokenCheck(HTTPBearer):
    """Being the scheme, not depending on it, halves what FastAPI resolves for each call."""

    def __init__(self, *, spectators: bool) -> None:
        super().__init__(scheme_name="HTTPBearer", auto_error=False)
        self._spectators = spectators

    async def __call__(self, request: HTTPConnection) -> Any:
        bearer = await super().__call__(request)
        loop, house, bettor = visit = admit(request, bearer.credentials if bearer else None)
        if table_id := request.path_params.get("table_id"):
            await loop.recall(table_id)
        if self._spectators:
            return visit
        if bettor is None:
            raise UnknownBettorError("no_token", HOW_TO_SIGN_IN)
        return BettorsVisit(loop, house, bettor)


Stranger = Annotated[Visit, Depends(_stranger)]
Anyone = Annotated[Visit, Depends(_TokenCheck(spectators=True))]
Bettor = Annotated[BettorsVisit, Depends(_TokenCheck(spectators=False))]
