"""The house's front door: everything that a terminal or a server asks of it.

Only the thread that opened it may use it, so actions never race. Each is on the disk when it
returns.
"""

import secrets
import time
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from hashlib import sha256
from pathlib import Path

from baccarat.core.errors import IllegalActionError, InputError, LimitError, NotFoundError
from baccarat.core.rules import TableRules
from baccarat.games.forms import game_for
from baccarat.games.shape import Action
from baccarat.house import codec, company, limits, views
from baccarat.house.croupier import Croupier
from baccarat.house.database import Database
from baccarat.house.shoes import StoredShoe
from baccarat.rulebook.rules_file import rules_to_data
from baccarat.wire.encoder import Json


class House:
    """`seed` makes the shoes of new tables repeatable, and so no longer secret."""

    def __init__(
        self,
        folder: Path | None,
        *,
        seed: int | None = None,
        now: Callable[[], float] = time.monotonic,
    ) -> None:
        self.db = Database(folder)
        self.now = now
        self.seed = seed
        self.open_tables: dict[str, Croupier] = {}
        self._connections: dict[str, Counter[str]] = {}

    def close(self) -> None:
        self.db.close()

    def new_table(self, opener: str, rules: TableRules, clock: float | None = None) -> str:
        """Open a table. Its id cannot be guessed, so knowing it is the invitation."""
        table_id, now = secrets.token_hex(12), time.time()
        with self.db.transaction():
            self._check_table_limits(opener, now - limits.DAY)
            self.db.rows(
                "INSERT INTO tables VALUES (?, ?, ?, ?, ?, ?)",
                *(table_id, codec.encode(rules_to_data(rules)), clock),
                *(None if self.seed is None else str(self.seed), opener, now),
            )
            state = codec.encode(game_for(rules).start())
            self.db.rows("INSERT INTO states VALUES (?, 0, ?)", table_id, state)
            StoredShoe.new(table_id, 1, self.seed).save(self.db)
            with self._changing(table_id) as table:
                table.announce_commitment()
        return table_id

    def keyboard_table(self, opener: str, rules: TableRules) -> str:
        """The table with these rules, and any seed, that was last opened in a terminal."""
        known = self.db.value(
            "SELECT tables.id FROM bettors JOIN tables ON opened_by = bettors.id "
            "WHERE kind = 'keyboard' AND rules = ?1 AND (?2 IS NULL OR seed = ?2) "
            "ORDER BY tables.rowid DESC LIMIT 1",
            codec.encode(rules_to_data(rules)),
            None if self.seed is None else str(self.seed),
        )
        return str(known or self.new_table(opener, rules))

    def table(self, table_id: str) -> Croupier:
        """A table, read into memory if it is not there."""
        if table_id not in self.open_tables:
            connected = self._connections.get(table_id, Counter())
            self.open_tables[table_id] = Croupier(self.db, table_id, connected, self.now)
            self._connections[table_id] = connected
        return self.open_tables[table_id]

    def view(self, table_id: str, bettor: str | None) -> Json:
        table = self.table(table_id)
        table.asked_by(bettor)
        return views.table_view(self.db, table, bettor, table.last_asked)

    def shoe_so_far(self, table_id: str, shoe_number: int | None = None) -> views.ShoeSoFar:
        """What the table has seen of a shoe, by default the present one."""
        return views.shoe_so_far(self.db, self.table(table_id), shoe_number)

    def shoe_record(self, table_id: str, shoe_number: int) -> Json:
        return views.shoe_record(self.db, self.table(table_id), shoe_number)

    def act(
        self, table_id: str, bettor: str, action: Action, request_id: str | None = None
    ) -> None:
        with self._once(table_id, bettor, request_id, action) as table:
            if table and action.name in company.ACTIONS:
                company.act(self.db, table, bettor, action)
            elif table:
                table.act(bettor, action)

    def cut(self, table_id: str, bettor: str, text: str, request_id: str | None = None) -> None:
        with self._once(table_id, bettor, request_id, {"cut": text}) as table:
            if table:
                table.cut(bettor, text)

    @contextmanager
    def _once(
        self, table_id: str, bettor: str, request_id: str | None, content: object
    ) -> Iterator[Croupier | None]:
        """The table to change, or None if this very request has changed it already."""
        with self._changing(table_id) as table:
            yield table if self._is_new(bettor, request_id, [table_id, content]) else None

    def opponents_turn(self, table_id: str) -> company.Turn | None:
        """The decision that a computer opponent has to make now, if any."""
        table = self.table(table_id)
        if not (computer := company.awaited(table)):
            return None
        view = views.table_view(self.db, table, computer, self.now())
        return company.Turn(computer, table.game.rules, view)

    def connect(self, table_id: str, bettor: str | None) -> None:
        """Count one more connection to a table. It stays in memory while it has any."""
        self._count_connection(table_id, bettor or "", +1)

    def disconnect(self, table_id: str, bettor: str | None) -> None:
        self._count_connection(table_id, bettor or "", -1)

    def resume_clocks(self) -> None:
        """After a restart, give each table whose clock was running a fresh one."""
        for (table_id,) in self.db.rows("SELECT table_id FROM states WHERE clock_running"):
            self.table(table_id)

    def overdue(self) -> list[str]:
        self._reopen_dropped()
        return [table.id for table in self.open_tables.values() if self._is_overdue(table)]

    def time_up(self, table_id: str) -> None:
        with self._changing(table_id) as table:
            if self._is_overdue(table):
                table.time_up()

    def forget_idle_tables(self) -> None:
        since = self.now() - limits.IDLE_SECONDS
        for table in list(self.open_tables.values()):
            if not table.connected and table.clock.deadline is None and table.last_asked < since:
                del self.open_tables[table.id], self._connections[table.id]

    @contextmanager
    def together(self) -> Iterator[None]:
        """Many actions in one commit, since waiting for the disk costs more than any of them."""
        try:
            with self.db.transaction():
                yield
        except BaseException:
            self._reread(*self.open_tables)
            raise

    @contextmanager
    def _changing(self, table_id: str) -> Iterator[Croupier]:
        table = self.table(table_id)
        before = table.state, table.log.last
        try:
            with self.db.transaction():
                yield table
        except BaseException as error:
            refused = isinstance(error, IllegalActionError | InputError)
            if not refused or before != (table.state, table.log.last):
                self._reread(table_id)
            raise

    def _reread(self, *table_ids: str) -> None:
        """Memory may have run ahead of a transaction that failed. The database is the truth."""
        for table_id in table_ids:
            self.open_tables.pop(table_id, None)

    def _reopen_dropped(self) -> None:
        """Clocks and opponents run only in memory, and watchers who wait ask for nothing."""
        for table_id in self._connections.keys() - self.open_tables.keys():
            try:
                self.table(table_id)
            except NotFoundError:  # Opening it was part of what failed.
                del self._connections[table_id]

    def _is_new(self, bettor: str, request_id: str | None, content: object) -> bool:
        if request_id is None:
            return True
        digest = sha256(codec.encode(content).encode()).digest()[:16]
        key = (bettor, request_id)
        known = self.db.value(
            "SELECT digest FROM requests WHERE bettor = ? AND request_id = ?", *key
        )
        if known is None:
            self.db.rows("INSERT INTO requests VALUES (?, ?, ?)", *key, digest)
        elif known != digest:
            raise IllegalActionError(
                "request_id_reused", "That request_id was used for something else. Send a new one."
            )
        return known is None

    def _is_overdue(self, table: Croupier) -> bool:
        return table.clock.deadline is not None and table.clock.deadline <= self.now()

    def _count_connection(self, table_id: str, bettor: str, change: int) -> None:
        table, connections = self.table(table_id), self._connections[table_id]
        was_connected = bettor in connections
        connections[bettor] += change
        if connections[bettor] <= 0:
            del connections[bettor]
        if bettor in table.seated and was_connected != (bettor in connections):
            with self._changing(table_id):
                table.notice(bettor)

    def _check_table_limits(self, opener: str, since: float) -> None:
        count = "SELECT count(*) FROM tables WHERE created > ?"
        if (
            self.db.value(count, since) >= limits.TABLES_A_DAY
            or self.db.value(f"{count} AND opened_by = ?", since, opener)
            >= limits.TABLES_A_DAY_EACH
        ):
            raise LimitError(
                "too_many_tables",
                f"In a day, a bettor may open {limits.TABLES_A_DAY_EACH:,} tables, and the house "
                f"{limits.TABLES_A_DAY:,}. Use one that is open.",
            )
