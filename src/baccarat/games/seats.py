"""What is the same at every table: taking a seat, the loss limit and the rebuy."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from baccarat.core.errors import IllegalActionError
from baccarat.core.messages import show_money
from baccarat.core.money import MAX_CENTS, format_money
from baccarat.games.shape import CASHIER, Action, Event, Room, State, Step, Transfer, Value, purse
from baccarat.wire.encoder import Json

BUY_IN_CENTS = 5_000_00
MAX_REBUY_CENTS = 1_000_000_00
ANY_LIMIT = Action("limit", loss_limit=MAX_CENTS)
"""Accepted whenever any limit would be."""


@dataclass(frozen=True, slots=True)
class Seat:
    """A bettor's place. `net` is their result since sitting down, which no rebuy alters."""

    number: int
    loss_limit: int | None = None
    net: int = 0

    @property
    def may_lose(self) -> int | None:
        """What the loss limit leaves to risk, if there is one."""
        return None if self.loss_limit is None else self.loss_limit + self.net


def take_seat(seats: Mapping[str, Seat], count: int, bettor: str, action: Action) -> Seat:
    """The seat that a `sit` action asks for, or the first free one of `count`."""
    if bettor in seats:
        raise IllegalActionError("already_seated", f"You already have seat {seats[bettor].number}.")
    taken = {seat.number for seat in seats.values()}
    free = [number for number in range(1, count + 1) if number not in taken]
    if not free:
        raise IllegalActionError("table_full", "Every seat is taken. Watch, or open another table.")
    if action.seat is not None and action.seat not in free:
        raise IllegalActionError(
            "seat_taken", f"That seat is not free. Choose from {', '.join(map(str, free))}."
        )
    return Seat(action.seat or free[0], action.loss_limit)


def seat_of(seats: Mapping[str, Value], bettor: str) -> Value:
    if bettor not in seats:
        raise IllegalActionError("not_seated", "You have no seat at this table. Sit down first.")
    return seats[bettor]


def with_limit(seat: Seat, action: Action, at_risk: int) -> Seat:
    """The seat with the loss limit that was not set on sitting down. None can be raised."""
    if seat.loss_limit is not None:
        raise IllegalActionError(
            "limit_fixed", "A loss limit is set once, and holds until you leave."
        )
    limit = action.required("loss_limit", action.loss_limit)
    if limit < at_risk - seat.net:
        raise IllegalActionError(
            "loss_limit",
            f"You have {show_money(at_risk - seat.net)} lost or at stake since sitting down. "
            "Set a limit of at least that.",
        )
    return replace(seat, loss_limit=limit)


def most_to_risk(seat: Seat, funds: int) -> int:
    """The most that a bettor can have on the table, when they own `funds`."""
    return funds if seat.may_lose is None else min(funds, seat.may_lose)


def check_risk(seat: Seat, funds: int, at_risk: int) -> None:
    """Refuse to put more on the table than the loss limit leaves, or than the bettor owns."""
    if seat.may_lose is not None and at_risk > seat.may_lose:
        advice = f"Stake at most {show_money(seat.may_lose)} in all."
        raise IllegalActionError(
            "loss_limit",
            f"That could pass your loss limit of {show_money(seat.loss_limit or 0)}. "
            + (advice if seat.may_lose else "You have reached it, so call it a day."),
        )
    if at_risk > funds:
        raise IllegalActionError(
            "insufficient_funds",
            f"That makes {show_money(at_risk)}, and you have {show_money(funds)}. "
            "Stake less, or rebuy.",
        )


def rebuy(state: State, seat: Seat, bettor: str, action: Action, room: Room) -> Step[State]:
    """Fresh play money from the cashier. The table's state, loss limit included, is untouched."""
    cents = action.amount or BUY_IN_CENTS
    if cents > MAX_REBUY_CENTS:
        raise IllegalActionError(
            "rebuy_too_large", f"Rebuy at most {show_money(MAX_REBUY_CENTS)} at a time."
        )
    event = seat_event("rebuy", seat, room.names[bettor], amount=format_money(cents))
    return Step(state, [event], [Transfer(CASHIER, purse(bettor), cents, "rebuy")])


def seat_event(kind: str, seat: Seat, name: str, **data: object) -> Event:
    return Event(kind, {"seat": seat.number, "name": name, **data})


def seat_view(seat: Seat, bettor: str, viewer: str | None, room: Room) -> Json:
    """What everyone sees of a seat."""
    return {
        "seat": seat.number,
        "name": room.names[bettor],
        "you": bettor == viewer,
        "connected": bettor in room.present,
    }


def own_view(seat: Seat) -> Json:
    """What only its holder sees of a seat."""
    limits = {"loss_limit": seat.loss_limit, "may_lose": seat.may_lose}
    return {"seat": seat.number, "net": format_money(seat.net)} | {
        key: None if cents is None else format_money(cents) for key, cents in limits.items()
    }
