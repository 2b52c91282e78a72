"""Runs one table: asks its game what happens, and writes that down.

Its methods that change anything are called inside a transaction. If one fails part way, the
house discards this object and reads the table afresh.
"""

import json
import secrets
import time
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import Any

from baccarat.core.cards import Card
from baccarat.core.errors import NotFoundError
from baccarat.core.names import check_name
from baccarat.core.shuffle import shuffle_key
from baccarat.games.forms import game_for
from baccarat.games.seats import seat_of
from baccarat.games.shape import Action, Event, Room, Step, Transfer
from baccarat.house import bettors, codec, history, ledger, limits
from baccarat.house.clock import Clock
from baccarat.house.database import Database
from baccarat.house.event_log import EventLog, Numbered
from baccarat.house.shoes import StoredShoe
from baccarat.rulebook.rules_file import rules_from_data
from baccarat.wire.encoder import Json

_NEWEST = 2**62


class Croupier:
    def __init__(
        self, db: Database, table_id: str, connected: Counter[str], now: Callable[[], float]
    ) -> None:
        found = db.rows(
            "SELECT rules, clock, seed, state FROM tables, states WHERE id = ?1 AND table_id = ?1",
            table_id,
        )
        if not found:
            raise NotFoundError("unknown_table", "There is no such table. Check the link.")
        [(rules, clock, seed, state)] = found
        self._db, self._now = db, now
        self.id = table_id
        self.connected = connected
        self.rules_data: Json = json.loads(rules)
        self.game = game_for(rules_from_data(self.rules_data))
        self.seed = None if seed is None else int(seed)
        self.shoe = StoredShoe.load(db, table_id, _NEWEST)
        self.state: Any = codec.decode(self.game.state_type, state, self._shoe_cards())
        self.log = EventLog(db, table_id)
        self.coups = [_brief(coup) for coup in self.log.coups(self.shoe.number)]
        self.last_coup = next(map(_brief, self.log.latest_coup()), None)
        self.clock = Clock(clock)
        self.computers: set[str] = set()
        self.last_asked = now()
        self._watch(self.room())

    @property
    def seated(self) -> Mapping[str, int]:
        return self.game.seated(self.state)

    def room(self, caller: str | None = None) -> Room:
        known = bettors.look_up(self._db, {*self.seated, caller} if caller else self.seated)
        self.computers = {bettor.id for bettor in known if bettor.kind == "computer"}
        lot = (
            secrets.token_bytes(8) if self.seed is None else shuffle_key(self.seed, -self.log.last)
        )
        return Room(
            names={bettor.id: bettor.name for bettor in known},
            balances={bettor.id: bettor.balance for bettor in known},
            present={*self.connected, *self.computers},
            shuffle=self._shoe_cards,
            lot=int.from_bytes(lot),
        )

    def asked_by(self, bettor: str | None) -> None:
        """A bettor who polls has no connection, yet is back, or is being kept waiting."""
        self.last_asked = self._now()
        if bettor is None or bettor in self.connected or bettor not in self.seated:
            return
        untimed = self.wait and self.clock.deadline is None and bettor not in self.wait.bettors
        if untimed or bettor in self.clock.gone:
            room = self.room()
            self._watch(replace(room, present={*room.present, bettor}))

    def act(self, bettor: str, action: Action) -> None:
        self.clock.gone.discard(bettor)
        self._follow(self.game.act(self.state, bettor, action, self.room(bettor)))

    def check_seated(self, bettor: str) -> None:
        seat_of(self.seated, bettor)

    def cut(self, bettor: str, text: str) -> None:
        self.check_seated(bettor)
        check_name(text, longest=limits.LONGEST_CUT, field="cut")
        self._keep_shoe(self.shoe.cut(bettor, text))
        self.announce("cut", name=self.room().names[bettor], cut=text, shoe=self.shoe.number)

    def time_up(self) -> None:
        room = self.room()
        waiting = self.game.waiting(self.state, room)
        self.clock.gone.update(waiting.bettors if waiting else ())
        self._follow(self.game.time_up(self.state, room) if waiting else None)

    def notice(self, bettor: str) -> None:
        """A seated bettor has come or gone, so the table may have stopped waiting for them."""
        room = self.room()
        self.announce("presence", name=room.names[bettor], connected=bettor in self.connected)
        self._follow(None)

    def announce(self, kind: str, **data: object) -> None:
        self.log.add(Event(kind, data), self.shoe.number)

    def announce_commitment(self) -> None:
        self.announce("commitment", shoe=self.shoe.number, commitment=self.shoe.proof.commitment)

    def _follow(self, step: Step[Any] | None) -> None:
        """Record a step, and each that the game then takes by itself."""
        while True:
            if step:
                self._record(step)
            room = self.room()
            if not (step := self.game.advance(self.state, room)):
                break
        self._watch(room)
        self._db.rows(
            "UPDATE states SET state = ?, clock_running = ? WHERE table_id = ?",
            *(codec.encode(self.state), self.clock.deadline is not None, self.id),
        )

    def _watch(self, room: Room) -> None:
        self.wait = self.game.waiting(self.state, room)
        people = set(self.seated) - self.computers
        self.clock.follow(self.wait, people, room.present, self._now())

    def _record(self, step: Step[Any]) -> None:
        before, after = set(self.seated), set(self.game.seated(step.state))
        self.state = step.state
        for bettor in after - before:
            self._db.rows("INSERT INTO sittings VALUES (?, ?, ?)", bettor, self.id, time.time())
        for bettor in before - after:
            self._db.rows("DELETE FROM sittings WHERE bettor = ? AND table_id = ?", bettor, self.id)
        ledger.book(self._db, step.transfers, self.id)
        changes = _changes(step.transfers)
        for event in step.events:
            logged = self.log.add(event, self.shoe.number)
            if event.kind == "burn":
                self._keep_shoe(replace(self.shoe, stage="started"))
            elif event.kind == "shoe_end":
                self._change_shoe()
            elif event.kind == "coup":
                self.last_coup = _brief(logged)
                self.coups.append(self.last_coup)
                for bettor in event.private:
                    change = changes.pop(bettor, 0)
                    history.note(self._db, bettor, "coup", change, self.id, logged.number)
        for bettor, change in changes.items():
            if change:
                history.note(self._db, bettor, step.transfers[0].reason, change, self.id)

    def _change_shoe(self) -> None:
        self._keep_shoe(replace(self.shoe, stage="finished"))
        self.announce("reveal", shoe=self.shoe.number, **self.shoe.proof.to_json())
        self._keep_shoe(StoredShoe.new(self.id, self.shoe.number + 1, self.seed))
        self.coups = []
        self.announce_commitment()

    def _shoe_cards(self) -> tuple[Card, ...]:
        return self.shoe.proof.cards(self.game.rules.decks)

    def _keep_shoe(self, shoe: StoredShoe) -> None:
        self.shoe = shoe
        shoe.save(self._db)


def _changes(transfers: Sequence[Transfer]) -> Counter[str]:
    """By how much each bettor is richer, counting what they have staked as still theirs."""
    changes: Counter[str] = Counter()
    for transfer in transfers:
        changes[transfer.source.bettor] -= transfer.cents
        changes[transfer.target.bettor] += transfer.cents
    del changes[""]
    return changes


def _brief(coup: Numbered) -> Event:
    """A coup as every view repeats it: without what the other seats won."""
    data = {key: value for key, value in coup.event.data.items() if key != "seats"}
    return replace(coup.event, data=data | {"number": coup.number})
