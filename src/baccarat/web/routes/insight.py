"""What explains a table. Each route reads the house at once, and works out the rest on a thread."""

from asyncio import to_thread
from typing import Annotated

from fastapi import Query

from baccarat.app import felt, hints, insight, luck
from baccarat.core.roads import RoadsAhead
from baccarat.core.tableau import DrawingTable, drawing_table
from baccarat.house import limits
from baccarat.web.answers import typed_router
from baccarat.web.caller import Anyone, Bettor, Stranger

_TABLE = "/tables/{table_id}"
_SHOE = _TABLE + "/shoes/{number}"

router = typed_router("/api", "insight")

AfterCoups = Annotated[int | None, Query(ge=0, description="As of this many coups; else all.")]


@router.get("/drawing-table")
async def the_drawing_table(call: Stranger) -> DrawingTable:
    return drawing_table()


@router.get(_TABLE + "/spots")
async def spots(table_id: str, call: Anyone) -> felt.FeltLayout:
    return felt.layout(call.house.status(table_id).rules)


@router.get(_TABLE + "/hint")
async def hint(table_id: str, call: Bettor) -> hints.Advice:
    """The `hint` for a caller who is to draw or stand, and the `costs` of each mistake."""
    rules, view = call.house.status(table_id).rules, call.house.view(table_id, call.bettor)
    return await to_thread(hints.advise, rules, view.play)


@router.get(_TABLE + "/bankroll")
async def bankroll(table_id: str, call: Bettor) -> insight.Bankroll:
    """Over your latest 500 coups here."""
    history = call.house.history(call.bettor, limits.HISTORY_PAGE, table_id=table_id)
    return await to_thread(insight.bankroll, call.house.status(table_id).rules, history)


@router.get(_TABLE + "/luck")
async def your_luck(table_id: str, call: Bettor) -> luck.YourLuck:
    """How likely your result was, over the same coups as `bankroll`."""
    history = call.house.history(call.bettor, limits.HISTORY_PAGE, table_id=table_id)
    return await to_thread(luck.your_luck, call.house.status(table_id).rules, history)


@router.get(_SHOE + "/roads")
async def roads(table_id: str, number: int, call: Anyone, coups: AfterCoups = None) -> RoadsAhead:
    return insight.roads(call.house.shoe_so_far(table_id, number), coups)


@router.get(_SHOE + "/odds")
async def odds(
    table_id: str, number: int, call: Anyone, coups: AfterCoups = None
) -> insight.LiveOdds:
    return await to_thread(insight.live_odds, call.house.shoe_so_far(table_id, number), coups)


@router.get(_SHOE + "/coups/{coup_number}/cards")
async def turned_cards(
    table_id: str, number: int, coup_number: int, call: Anyone
) -> list[insight.TurnedCard]:
    return await to_thread(
        insight.turned_cards, call.house.shoe_so_far(table_id, number), coup_number
    )


@router.get(_SHOE + "/coups/{coup_number}")
async def story(table_id: str, number: int, coup_number: int, call: Anyone) -> insight.CoupStory:
    return await to_thread(insight.story, call.house.shoe_so_far(table_id, number), coup_number)
