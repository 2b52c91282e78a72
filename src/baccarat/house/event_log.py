"""A table's numbered events. The latest are kept in memory, for those who are watching."""

import json
import time
from collections import deque
from dataclasses import dataclass
from functools import cached_property
from itertools import islice

from baccarat.games.shape import Event
from baccarat.house.codec import encode
from baccarat.house.database import Database
from baccarat.wire.encoder import Json

_KEPT = 64


@dataclass(frozen=True)
class Numbered:
    number: int
    event: Event

    def seen_by(self, bettor: str | None) -> Json:
        return self.event.seen_by(bettor) | {"number": self.number, "kind": self.event.kind}

    def text_for(self, bettor: str | None) -> str:
        return encode(self.seen_by(bettor)) if bettor in self.event.private else self._public_text

    @cached_property
    def _public_text(self) -> str:
        return encode(self.seen_by(None))


class EventLog:
    def __init__(self, db: Database, table_id: str) -> None:
        self._db, self._table_id = db, table_id
        self._recent: deque[Numbered] = deque(maxlen=_KEPT)
        self.last: int = (
            db.value("SELECT max(number) FROM events WHERE table_id = ?", table_id) or 0
        )

    def add(self, event: Event, shoe_number: int) -> Numbered:
        self.last += 1
        self._db.rows(
            "INSERT INTO events VALUES (NULL, ?, ?, ?, ?, ?, ?, ?)",
            *(self._table_id, self.last, shoe_number, time.time()),
            *(event.kind, encode(event.data), encode(event.private)),
        )
        self._recent.append(Numbered(self.last, event))
        return self._recent[-1]

    def after(self, number: int) -> list[Numbered]:
        """The events that follow a number, or the first hundred of them."""
        missed = max(self.last - number, 0)
        if missed <= len(self._recent):
            return list(islice(self._recent, len(self._recent) - missed, None))
        return self._read("number > ? ORDER BY number LIMIT 100", number)

    def coups(self, shoe_number: int) -> list[Numbered]:
        return self._read("shoe = ? AND kind = 'coup' ORDER BY number", shoe_number)

    def latest_coup(self) -> list[Numbered]:
        return self._read("kind = 'coup' ORDER BY shoe DESC, number DESC LIMIT 1")

    def _read(self, where: str, *values: int) -> list[Numbered]:
        rows = self._db.rows(
            f"SELECT number, kind, data, private FROM events WHERE table_id = ?1 AND {where}",
            self._table_id,
            *values,
        )
        return [
            Numbered(number, Event(kind, json.loads(data), json.loads(private)))
            for number, kind, data, private in rows
        ]
