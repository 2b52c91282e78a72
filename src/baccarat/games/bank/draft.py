"""The bank, the bids and the stakes, each changed together with the money that it holds."""

from dataclasses import replace
from typing import Any

from baccarat.core.rules import BankRules
from baccarat.games.bank.events import BankEndEvent, BankEvent, BankStakesEvent, Ending
from baccarat.games.bank.state import Bank, BankFelt, Phase
from baccarat.games.draft import Draft
from baccarat.games.state import Stakes


class BankDraft(Draft[BankFelt]):
    rules: BankRules

    def begin(self, phase: Phase, **changes: Any) -> None:
        """Start a round in which nobody has yet spoken."""
        self.set(**{"phase": phase, "turn": None, "spoken": ()} | changes)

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
                self.tell(BankStakesEvent, bettor, self.state.stakes.get(bettor, {}), change)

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
        bank, seat = Bank(bettor, cents, opened_with=cents), self.state.seats[bettor].number
        self.begin(Phase.STAKING, bank=bank, on_offer=0, banker_seat=seat)
        self.tell(BankEvent, bettor, cents)

    def fund_bank(self, cents: int) -> None:
        """Bring the bank to this sum, from the Banker's purse or back to it."""
        if bank := self.state.bank:
            self.hold(bank.banker, cents - bank.cents, "bank")
            self.set(bank=replace(bank, cents=cents))

    def close_bank(self, why: Ending) -> None:
        """Give the Banker, if there is one, what is in the bank."""
        if bank := self.state.bank:
            self.return_stakes()
            self.fund_bank(0)
            self.tell(BankEndEvent, bank.banker, bank.cents, why)
            self.set(bank=None)
