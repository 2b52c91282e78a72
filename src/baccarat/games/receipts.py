"""A settled coup of any game: its cards, and what each bettor staked and gained."""

from dataclasses import dataclass, field
from functools import cached_property

from baccarat.core.bank_coup import BankHands
from baccarat.core.cards import Card
from baccarat.core.coup import Coup
from baccarat.core.messages import Message
from baccarat.core.roads import Result
from baccarat.core.shown import Cents, Hidden, Inline, Sparse, shown
from baccarat.games.events import Event
from baccarat.games.state import Stakes
from baccarat.text.calls import call_bank_result


@dataclass(frozen=True)
class PuntoBancoResult:
    coup: Inline[Coup]

    @property
    def hands(self) -> dict[str, tuple[Card, ...]]:
        return {"player": self.coup.player, "banker": self.coup.banker}

    @cached_property
    def marks(self) -> Result:
        return Result.of(self.coup)

    @shown
    def player_pair(self) -> bool:
        return self.marks.player_pair

    @shown
    def banker_pair(self) -> bool:
        return self.marks.banker_pair


@dataclass(frozen=True)
class BankResult:
    """`cagnotte` is the house's cut. Only a game with one side has pairs to mark."""

    dealt: Inline[BankHands]
    cagnotte: Cents

    @property
    def hands(self) -> dict[str, tuple[Card, ...]]:
        return self.dealt.coup.hands

    @cached_property
    def marks(self) -> Result | None:
        return Result.of(Coup(self.dealt.player, self.dealt.banker)) if self.dealt.player else None

    @shown
    def player_pair(self) -> Sparse[bool]:
        return self.marks.player_pair if self.marks else None

    @shown
    def banker_pair(self) -> Sparse[bool]:
        return self.marks.banker_pair if self.marks else None

    @shown
    def text(self) -> Message:
        return call_bank_result(self.dealt.coup)


CoupResult = BankResult | PuntoBancoResult


@dataclass(frozen=True, slots=True)
class Receipt:
    """`net` is after any commission."""

    stakes: Stakes = field(default_factory=dict)
    net: Stakes = field(default_factory=dict)
    commission: Cents = 0

    @property
    def staked(self) -> int:
        return sum(self.stakes.values())

    @property
    def gain(self) -> int:
        return sum(self.net.values())


NO_RECEIPT = Receipt()


@dataclass(frozen=True, slots=True)
class SeatResult:
    seat: int
    stakes: Stakes
    net: Stakes


@dataclass(frozen=True)
class CoupEvent(Event):
    kind = "coup"
    result: Inline[CoupResult]
    seats: tuple[SeatResult, ...]
    own: Hidden[dict[str, Receipt]]

    @shown
    def receipt(self) -> Inline[Receipt]:
        """For those who took no part."""
        return NO_RECEIPT
