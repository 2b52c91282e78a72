"""What happens only in the bank games, and how the croupier tells it."""

from dataclasses import dataclass
from typing import Literal

from baccarat.core.bank_coup import SIDES
from baccarat.core.bank_drawing import Play
from baccarat.core.cards import Card
from baccarat.core.messages import Message, msg, sentences
from baccarat.core.shown import Cents, Hidden, shown
from baccarat.games.bank.state import Phase
from baccarat.games.events import Event, StakesEvent, ToldEvent
from baccarat.games.state import Stakes
from baccarat.text.bank_games import HAND_NAMES, turn_of

Ending = Literal["given_up", "lost", "no_takers", "retired_unplayed", "overstaked", "shoe_over"]
Lull = Literal["no_banker", "no_stakes", "too_few"]

_ENDINGS: dict[Ending, Message] = {
    "given_up": msg("{name} gives up the bank"),
    "lost": msg("{name} loses the bank"),
    "no_takers": msg("{name} finds no takers"),
    "retired_unplayed": msg("{name} finds no takers, retires"),
    "overstaked": msg("{name} cannot answer for every stake, and retires"),
    "shoe_over": msg("{name} ends the bank with the shoe"),
}
_LULLS: dict[Lull, Message] = {
    "no_banker": msg("Nobody takes the bank."),
    "no_stakes": msg("Nobody is betting."),
    "too_few": msg("The game needs two bettors."),
}
_STAKES = {
    None: msg("{name} stakes {change:money}."),
    "side1": msg("{name} stakes {change:money} on side 1."),
    "side2": msg("{name} stakes {change:money} on side 2."),
    "cheval": msg("{name} stakes {change:money} à cheval."),
}


class PassEvent(ToldEvent):
    kind, sentence = "pass", msg("{name} passes.")


class KeepBankEvent(ToldEvent):
    kind, sentence = "keep_bank", msg("{name} keeps the bank.")


class TimeUpEvent(ToldEvent):
    kind, sentence = "time_up", msg("{name} has run out of time.")


class LotEvent(ToldEvent):
    kind, sentence = "lot", msg("{name} wins the bank by lot.")


@dataclass(frozen=True)
class ChangeSeatsEvent(ToldEvent):
    kind, sentence = "change_seats", msg("{name} moves to the Banker's seat.")
    vacated: int


@dataclass(frozen=True)
class AvecLaTableEvent(ToldEvent):
    kind, sentence = "avec_la_table", msg("{name} stakes {amount:money}, avec la table.")
    amount: Hidden[Cents] = 0


@dataclass(frozen=True)
class TurnEvent(ToldEvent):
    kind = "turn"
    phase: Phase

    @shown
    def text(self) -> Message:
        return turn_of(self.name, self.phase)


@dataclass(frozen=True)
class BancoEvent(ToldEvent):
    kind, sentence = "banco", msg("{name} calls banco.")
    suivi: bool

    @shown
    def text(self) -> Message:
        return self.fill(msg("{name} calls banco suivi.") if self.suivi else self.sentence)


@dataclass(frozen=True)
class BidEvent(ToldEvent):
    kind, sentence = "bid", msg("{name} bids {amount:money}.")
    amount: Cents

    @shown
    def text(self) -> Message:
        return self.fill(self.sentence if self.amount else msg("{name} offers to hold the bank."))


@dataclass(frozen=True)
class BankEvent(ToldEvent):
    kind, sentence = "bank", msg("{name} takes the bank with {amount:money}.")
    amount: Cents
    restored: Hidden[bool] = False

    @shown
    def text(self) -> Message:
        if self.restored:
            return self.fill(msg("{name} restores the bank to {amount:money}."))
        return self.fill(self.sentence if self.amount else msg("{name} takes the open bank."))


@dataclass(frozen=True)
class BankEndEvent(ToldEvent):
    kind = "bank_end"
    amount: Cents
    why: Hidden[Ending] = "given_up"

    @shown
    def text(self) -> Message:
        ending = self.fill(_ENDINGS[self.why])
        if self.amount:
            return msg("{ending} and takes out {amount:money}.", ending=ending, amount=self.amount)
        return msg("{ending}.", ending=ending)


@dataclass(frozen=True)
class BankStakesEvent(StakesEvent, ToldEvent):
    """`change` is negative when money goes back."""

    change: Hidden[Cents]
    bet: Hidden[str | None] = None

    @shown
    def text(self) -> Message:
        if self.change < 0:
            return msg("{name} takes back {amount:money}.", name=self.name, amount=-self.change)
        return self.fill(_STAKES[self.bet])


@dataclass(frozen=True)
class IdleEvent(Event):
    kind = "idle"
    why: Hidden[Lull] = "no_banker"

    @shown
    def text(self) -> Message:
        return _LULLS[self.why]


@dataclass(frozen=True, slots=True)
class HandSeen:
    """A hidden card is null."""

    cards: tuple[Card | None, ...]
    total: int | None
    face_up: bool
    natural: bool
    choice: Play | None


@dataclass(frozen=True, slots=True)
class OwnHands:
    hands: dict[str, HandSeen]


@dataclass(frozen=True, slots=True)
class SeatStakes:
    seat: int
    stakes: Stakes


@dataclass(frozen=True)
class DealEvent(Event):
    """A call and a natural can come and go between two views, so this says how things stood."""

    kind = "deal"
    hands: dict[str, HandSeen]
    own: Hidden[dict[str, OwnHands]]
    bank: Cents
    holders: dict[str, int]
    seats: tuple[SeatStakes, ...]

    @shown
    def text(self) -> Message:
        naturals = (
            msg("{hand}: a natural {total}.", hand=HAND_NAMES[name], total=hand.total)
            for name, hand in self.hands.items()
            if hand.natural
        )
        return sentences(msg("The cards are dealt."), *naturals)


@dataclass(frozen=True)
class ChoiceEvent(Event):
    """With no `name`, the croupier played the hand."""

    kind = "choice"
    hands: dict[str, HandSeen]
    own: Hidden[dict[str, OwnHands]]
    hand: str
    choice: Play
    name: Hidden[str | None] = None

    @shown
    def text(self) -> Message:
        name, draws = self.name or msg("The croupier"), self.choice is Play.DRAW
        if self.hand not in SIDES:
            return msg("{name} draws.", name=name) if draws else msg("{name} stands.", name=name)
        side = SIDES.index(self.hand) + 1
        if draws:
            return msg("{name} draws for side {side}.", name=name, side=side)
        return msg("{name} stands for side {side}.", name=name, side=side)
