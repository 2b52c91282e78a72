"""A step in the making. Money moves here together with the state that accounts for it."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from baccarat.core.errors import IllegalActionError
from baccarat.core.messages import show_money
from baccarat.core.money import format_amounts, format_money
from baccarat.games import seats
from baccarat.games.bank.state import Bank, BankFelt, Phase, Stakes
from baccarat.games.shape import Account, Action, Event, Handler, Room, Step, Transfer, purse, stake


class Draft:
    """Collects changes to a state that it never alters, so a refusal just drops the draft."""

    def __init__(self, state: BankFelt, room: Room) -> None:
        self.state = state
        self.room = room
        self.events: list[Event] = []
        self.transfers: list[Transfer] = []

    def step(self) -> Step[BankFelt]:
        return Step(self.state, self.events, self.transfers)

    def set(self, **changes: Any) -> None:
        self.state = replace(self.state, **changes)

    def begin(self, phase: Phase, **changes: Any) -> None:
        """Start a round in which nobody has yet spoken."""
        self.set(**{"phase": phase, "turn": None, "spoken": ()} | changes)

    def announce(self, kind: str, text: str, **data: object) -> None:
        self.events.append(Event(kind, {**data, "text": text}))

    def tell(self, kind: str, bettor: str, words: str, **data: object) -> None:
        """An event about a bettor, whose name starts its sentence."""
        name, seat = self.room.names[bettor], self.state.seats[bettor]
        self.events.append(seats.seat_event(kind, seat, name, **data, text=f"{name} {words}."))

    # Money.

    def most_to_risk(self, bettor: str) -> int:
        """The most that a bettor could have on the table, when no money has yet moved."""
        return seats.most_to_risk(self.state.seats[bettor], self._funds(bettor))

    def check_risk(self, bettor: str, cents: int, least: int = 0) -> None:
        if cents < least:
            raise IllegalActionError(
                "below_minimum",
                f"That takes at least {show_money(least)}, not {show_money(cents)}.",
            )
        seats.check_risk(self.state.seats[bettor], self._funds(bettor), cents)

    def _funds(self, bettor: str) -> int:
        return self.room.balances[bettor] + self.state.on_table(bettor)

    def move(self, source: Account, target: Account, cents: int, reason: str) -> None:
        if cents:
            self.transfers.append(Transfer(source, target, cents, reason))

    def hold(self, bettor: str, cents: int, reason: str = "stake") -> None:
        """Move money to the felt, or back from it when `cents` is negative."""
        if cents < 0:
            self.move(stake(bettor), purse(bettor), -cents, "return")
        else:
            self.move(purse(bettor), stake(bettor), cents, reason)

    def restake(self, stakes: dict[str, Stakes]) -> None:
        """Make these the only stakes on the table, and say what goes back to whom."""
        before = self.state
        backed = {
            bettor: {side: cents for side, cents in sides.items() if cents}
            for bettor, sides in stakes.items()
        }
        self.set(stakes={bettor: sides for bettor, sides in backed.items() if sides})
        for bettor in before.in_order:
            change = self.state.staked_by(bettor) - before.staked_by(bettor)
            self.hold(bettor, change)
            if change < 0:
                self.tell(
                    "stakes",
                    bettor,
                    f"takes back {show_money(-change)}",
                    stakes=format_amounts(self.state.stakes.get(bettor, {})),
                )

    def return_stakes(self) -> None:
        self.restake({})
        self.set(banco=(), avec_la_table=None)

    def rebid(self, bids: dict[str, int]) -> None:
        """Make these the only bids on the table."""
        for bettor in self.state.in_order:
            self.hold(bettor, bids.get(bettor, 0) - self.state.bids.get(bettor, 0), "bid")
        self.set(bids=bids)

    def open_bank(self, bettor: str, cents: int) -> None:
        self.hold(bettor, cents, "bank")
        self.begin(
            Phase.STAKING,
            bank=Bank(bettor, cents, opened_with=cents),
            on_offer=0,
            banker_seat=self.state.seats[bettor].number,
        )
        words = f"takes the bank with {show_money(cents)}" if cents else "takes the open bank"
        self.tell("bank", bettor, words, amount=format_money(cents))

    def fund_bank(self, cents: int) -> None:
        """Bring the bank to this sum, from the Banker's purse or back to it."""
        if bank := self.state.bank:
            self.hold(bank.banker, cents - bank.cents, "bank")
            self.set(bank=replace(bank, cents=cents))

    def close_bank(self, why: str) -> None:
        """Give the Banker, if there is one, what is in the bank."""
        if bank := self.state.bank:
            self.return_stakes()
            self.fund_bank(0)
            words = f"{why} and takes out {show_money(bank.cents)}" if bank.cents else why
            self.tell("bank_end", bank.banker, words, amount=format_money(bank.cents))
            self.set(bank=None)


Apply = Callable[[Draft, str, Action], None]


def handler(apply: Apply) -> Handler[BankFelt]:
    def handle(state: BankFelt, bettor: str, action: Action, room: Room) -> Step[BankFelt]:
        draft = Draft(state, room)
        apply(draft, bettor, action)
        return draft.step()

    return handle
