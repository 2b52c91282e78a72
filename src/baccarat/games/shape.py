"""The shape that every game shares, and all that the house knows of one.

A game is pure. A state and an action give a new state, events and transfers of money; balances,
company, cards and chance come in as a `Room`, and time as a call to `time_up`. A state is a
frozen dataclass of numbers, text, enums, cards, tuples and dicts, so it can be stored as JSON.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import ClassVar, Generic, NamedTuple, TypeVar

from baccarat.core.cards import Card
from baccarat.core.errors import BaccaratError, InputError, quote, suggest
from baccarat.core.rules import TableRules
from baccarat.wire.encoder import Json

State = TypeVar("State")
Value = TypeVar("Value")


@dataclass(frozen=True, slots=True)
class Action:
    """What a bettor asks to do, with whichever fields that action takes. Amounts are cents."""

    name: str
    bet: str | None = None
    amount: int | None = None
    stakes: Mapping[str, int] | None = None
    seat: int | None = None
    loss_limit: int | None = None

    def __post_init__(self) -> None:
        for cents in (self.amount, self.loss_limit, *(self.stakes or {}).values()):
            if cents is not None and type(cents) is not int:
                raise InputError("bad_amount", f"Give whole cents, not {quote(cents)}.")
            if cents is not None and cents <= 0:
                raise InputError("bad_amount", "An amount must be at least 0.01.")

    def required(self, name: str, value: Value | None) -> Value:
        """The value of a field that this action cannot do without."""
        if value is None:
            raise InputError("missing_field", f"The action {self.name!r} needs {name!r}. Add it.")
        return value


@dataclass(frozen=True, slots=True)
class Room:
    """What a game is told of the world, by bettor id.

    `shuffle` gives the order of the next shoe, and is called only to start that shoe.
    `lot` is a fresh random number, for what the rules settle by lot.
    """

    names: Mapping[str, str]
    balances: Mapping[str, int]
    present: Collection[str]
    shuffle: Callable[[], Sequence[Card]]
    lot: int = 0


class Account(NamedTuple):
    """Where money can be: a bettor's `purse`, their `stake` on this table, or with the house."""

    kind: str
    bettor: str = ""


HOUSE = Account("house")
CASHIER = Account("cashier")


def purse(bettor: str) -> Account:
    return Account("purse", bettor)


def stake(bettor: str) -> Account:
    return Account("stake", bettor)


class Transfer(NamedTuple):
    """Games move money in no other way, so none is ever made or lost."""

    source: Account
    target: Account
    cents: int
    reason: str


@dataclass(frozen=True, slots=True)
class Event:
    """Something that happened. `private` adds to `data` for the bettors whom it names.

    Three kinds mean something to the house: `burn` starts a shoe, `shoe_end` ends one, and
    `coup` records a settled coup, with `stakes`, `net` and `commission` for each who took part.
    """

    kind: str
    data: Json = field(default_factory=dict)
    private: Mapping[str, Json] = field(default_factory=dict)

    def seen_by(self, bettor: str | None) -> Json:
        return self.data | self.private.get(bettor or "", {})


@dataclass(frozen=True, slots=True)
class Step(Generic[State]):
    state: State
    events: Sequence[Event] = ()
    transfers: Sequence[Transfer] = ()


class Wait(NamedTuple):
    """Whom the table is waiting for. The clock starts afresh whenever `turn` changes.

    `holds_up_others` asks for a time limit even at a table that has no clock.
    """

    turn: str
    bettors: tuple[str, ...]
    holds_up_others: bool


Handler = Callable[[State, str, Action, Room], Step[State]]


class Game(ABC, Generic[State]):
    """One form of the game under one set of rules."""

    rules: TableRules
    state_type: ClassVar[type]
    handlers: Mapping[str, Handler[State]]
    needs_opponents: ClassVar[bool] = False
    """Whether bettors play each other, so that one alone needs computer opponents."""

    @abstractmethod
    def start(self) -> State:
        """An empty table."""

    @abstractmethod
    def seated(self, state: State) -> Mapping[str, int]:
        """The bettors who have a seat, and its number."""

    @abstractmethod
    def advance(self, state: State, room: Room) -> Step[State] | None:
        """The croupier's next move, if one is due. Called after every change, until None."""

    @abstractmethod
    def waiting(self, state: State, room: Room) -> Wait | None:
        """Whom the table is waiting for, or None when it is idle and no clock should run."""

    @abstractmethod
    def time_up(self, state: State, room: Room) -> Step[State]:
        """Go on without those who were awaited."""

    @abstractmethod
    def view(self, state: State, bettor: str | None, room: Room) -> Json:
        """All that one bettor, or a spectator, may see."""

    def examples(self, state: State, bettor: str, name: str, room: Room) -> Iterable[Action]:
        """Actions of this name, of which at least one is legal if any such action is."""
        return [Action(name)]

    def act(self, state: State, bettor: str, action: Action, room: Room) -> Step[State]:
        """Apply a bettor's action, or refuse it."""
        if action.name not in self.handlers:
            raise InputError(
                "unknown_action",
                f"This game has no action {quote(action.name)}. "
                + str(suggest(action.name, self.handlers)),
            )
        return self.handlers[action.name](state, bettor, action, room)

    def legal_actions(self, state: State, bettor: str, room: Room) -> list[str]:
        """The actions that `act` would accept, found by trying them, which changes nothing."""
        return [
            name
            for name in self.handlers
            if any(
                self.accepts(state, bettor, action, room)
                for action in self.examples(state, bettor, name, room)
            )
        ]

    def accepts(self, state: State, bettor: str, action: Action, room: Room) -> bool:
        try:
            self.act(state, bettor, action, room)
        except BaccaratError:
            return False
        return True
