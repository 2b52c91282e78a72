"""Opening a table, looking at it, and acting at it."""

from functools import partial
from typing import Annotated, Any

from fastapi import APIRouter, Response
from pydantic import BaseModel, Field, StrictInt, WithJsonSchema

from baccarat.core.money import parse_money
from baccarat.games.shape import Action
from baccarat.records.shoe_record import record_text
from baccarat.rulebook.rules_file import DEFAULT_PRESET, MAX_CLOCK_SECONDS, sent_rules
from baccarat.web.caller import Anyone, Bettor, download, json_response
from baccarat.wire.encoder import Json

router = APIRouter(prefix="/api/tables", tags=["tables"])

# The core reads amounts, so that a bad one gets the same refusal here as anywhere.
Money = Annotated[Any, WithJsonSchema({"type": ["string", "number"], "examples": ["12.50"]})]


class NewTable(BaseModel, extra="forbid"):
    rules: str | Json = Field(DEFAULT_PRESET, description="A preset, or a rules file's keys.")
    clock: float | None = Field(
        None,
        ge=0.1,
        le=MAX_CLOCK_SECONDS,
        strict=True,
        description="Seconds to act, or null for no clock. If left out, as the rules say.",
    )


class TableId(BaseModel):
    id: str


class ActionRequest(BaseModel, extra="forbid"):
    request_id: str = Field(min_length=1, max_length=128, description="Repeat it only to retry.")
    action: str = Field(description="One of the view's `legal_actions`.")
    bet: str | None = None
    amount: Money = None
    stakes: dict[str, Money] | None = None
    seat: StrictInt | None = None
    loss_limit: Money = None
    cut: str | None = None

    def to_action(self) -> Action:
        stakes = self.stakes and {bet: parse_money(each) for bet, each in self.stakes.items()}
        amount, loss_limit = (
            None if given is None else parse_money(given)
            for given in (self.amount, self.loss_limit)
        )
        return Action(self.action, self.bet, amount, stakes, self.seat, loss_limit)


class View(BaseModel, extra="allow"):
    """All that the caller may see of a table. docs/routes.md lists the other keys."""

    id: str
    game: str
    seats: list[Json]
    legal_actions: list[str]
    commitment: str
    coups: list[Json]
    last_event: int


read_rules = sent_rules


@router.post("")
async def new_table(body: NewTable, call: Bettor) -> TableId:
    """Open a table. Anyone who is given its id can watch it or sit at it."""
    rules = read_rules(body.rules)
    clock = body.clock if "clock" in body.model_fields_set else rules.clock
    return TableId(id=await call.desk.do(partial(call.house.new_table, call.bettor, rules, clock)))


@router.get("/{table_id}", response_model=View)
async def view(table_id: str, call: Anyone) -> Response:
    return json_response(call.house.view(table_id, call.bettor))


@router.post("/{table_id}/actions", response_model=View)
async def act(table_id: str, body: ActionRequest, call: Bettor) -> Response:
    """Act, and get the view after it. The answer comes once the action is on the disk."""
    action = body.to_action()

    def work() -> Json:
        if action.name == "cut":
            call.house.cut(table_id, call.bettor, action.required("cut", body.cut), body.request_id)
        else:
            call.house.act(table_id, call.bettor, action, body.request_id)
        return call.house.view(table_id, call.bettor)

    return json_response(await call.desk.do(work, table_id))


@router.get("/{table_id}/shoes/{number}")
async def shoe_record(table_id: str, number: int, call: Anyone) -> Response:
    """The record of a finished shoe, for `baccarat verify`. Shoes count from 1."""
    text = record_text(call.house.shoe_record(table_id, number))
    return Response(text, headers=download(f"shoe-{number}.json"), media_type="application/json")
