"""The people at one keyboard, and the table of the house at which they sit."""

from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from random import Random

from baccarat.cli.play.interrupts import uninterrupted
from baccarat.core.errors import IllegalActionError, InputError
from baccarat.core.money import signed_cents
from baccarat.core.rules import TableRules
from baccarat.games.shape import Action, Event
from baccarat.house import bettors, company
from baccarat.house.house import House
from baccarat.wire.encoder import Json


class Sitting:
    """It returns to the last table with these rules, so that its shoe carries on."""

    def __init__(
        self, house: House, rules: TableRules, names: Sequence[str], loss_limit: int | None
    ) -> None:
        if len(names) > rules.seats:
            raise InputError("table_full", f"This table seats {rules.seats}. Give fewer names.")
        if loss_limit == 0:
            raise InputError("bad_amount", "A loss limit must be at least 0.01.")
        self.house, self.rules = house, rules
        self.names: dict[str, str] = {}
        self.seated: list[str] = []
        self.coups = 0
        self.staked: Counter[str] = Counter()
        self.net: Counter[str] = Counter()
        self.rebought: Counter[str] = Counter()
        self._loss_limit = loss_limit
        self._limits_on_leaving: dict[str, int] = {}
        self._chance = Random(house.seed)
        wanted = [bettors.at_keyboard(house.db, name) for name in names]
        if len(set(wanted)) < len(wanted):
            raise InputError("bad_name", "Two bettors have one name. Give each their own.")
        self.table_id = house.keyboard_table(wanted[0], rules)
        self._clear_table(set(wanted))
        self._last_event = house.table(self.table_id).log.last
        for name in names:
            self.join(name)

    def view(self, bettor: str | None = None) -> Json:
        return self.house.view(self.table_id, bettor)

    @uninterrupted()
    def act(self, bettor: str, action: Action) -> None:
        self.house.act(self.table_id, bettor, action)

    @uninterrupted()
    def join(self, name: str) -> None:
        bettor, name = bettors.at_keyboard(self.house.db, name), name.strip()
        if bettor not in self.seated and self._has_looser_limit(bettor):
            self._give_up_seat(bettor)
        if bettor in self.seated or not self.view(bettor)["you"]:
            self._sit(bettor, name)
        self.names[bettor] = name
        self.seated.append(bettor)

    def opponent_plays(self) -> bool:
        """Take a computer opponent's turn, if one is due."""
        turn = self.house.opponents_turn(self.table_id)
        if turn:
            self.act(turn.computer, turn.decide(self._chance))
        return turn is not None

    def reseat(self) -> None:
        """Whoever came back while still leaving a coup loses their seat when it is settled."""
        taken = self.house.table(self.table_id).seated
        for bettor in [bettor for bettor in self.seated if bettor not in taken]:
            self.seated.remove(bettor)
            with suppress(IllegalActionError):  # That coup took all that their limit allowed.
                self.join(self.names[bettor])

    @uninterrupted()
    def rebuy(self, bettor: str, cents: int | None) -> int:
        before = signed_cents(self.view(bettor)["balance"])
        self.act(bettor, Action("rebuy", amount=cents))
        bought = signed_cents(self.view(bettor)["balance"]) - before
        self.rebought[bettor] += bought
        return bought

    def leave(self, bettor: str) -> None:
        self._give_up_seat(bettor)
        self.seated.remove(bettor)

    @uninterrupted()
    def news(self) -> list[Event]:
        """The events since the last call. Coups are added to the sitting's totals."""
        events = []
        while unread := self.house.table(self.table_id).log.after(self._last_event):
            self._last_event = unread[-1].number
            events += [each.event for each in unread]
        for coup in (event for event in events if event.kind == "coup"):
            self.coups += 1
            for bettor, receipt in coup.private.items():
                self.staked[bettor] += sum(map(signed_cents, receipt["stakes"].values()))
                self.net[bettor] += sum(map(signed_cents, receipt["net"].values()))
        return events

    def _clear_table(self, wanted: set[str]) -> None:
        """Only a killed game leaves people seated. Those who are back keep their seats and bets.

        If that leaves no room for the others, everyone gets up, and any coup is played out.
        """
        table = self.house.table(self.table_id)
        for bettor in sorted(table.seated.keys() - table.computers - wanted):
            self._give_up_seat(bettor)
        self._limits_on_leaving.clear()  # Those belong to the killed sitting.
        if len(table.seated.keys() | wanted) > self.rules.seats:
            for bettor in sorted(wanted):
                self._give_up_seat(bettor)
            while self.opponent_plays():
                pass

    def _has_looser_limit(self, bettor: str) -> bool:
        """A seat left by a killed game has that game's limit, and a seat's limit is set once."""
        seat = self.view(bettor)["you"]
        if not seat or self._loss_limit is None:
            return False
        return not seat["loss_limit"] or signed_cents(seat["loss_limit"]) > self._loss_limit

    def _sit(self, bettor: str, name: str) -> None:
        """A loss limit counts the whole sitting, so leaving and coming back does not move it."""
        limits = (self._loss_limit, self._limits_on_leaving.get(bettor))
        left = min((each + self.net[bettor] for each in limits if each is not None), default=None)
        if left is not None and left <= 0:
            raise IllegalActionError("loss_limit", f"{name} has reached their loss limit.")
        if bettor not in self.seated:
            self._make_room()
        self.act(bettor, Action("sit", loss_limit=left))

    def _make_room(self) -> None:
        """At a full table, a computer opponent gives up its seat."""
        for host in self.seated[:1]:
            view = self.view(host)
            if len(view["seats"]) == self.rules.seats and company.REMOVE in view["legal_actions"]:
                self.act(host, Action(company.REMOVE))

    def _give_up_seat(self, bettor: str) -> None:
        view = self.view(bettor)
        if view["you"] and (may_lose := view["you"]["may_lose"]):
            self._limits_on_leaving[bettor] = signed_cents(may_lose) - self.net[bettor]
        if "leave" in view["legal_actions"]:  # They may be leaving already.
            self.act(bettor, Action("leave"))
