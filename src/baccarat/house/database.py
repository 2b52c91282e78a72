"""One SQLite file, held by one process, and changed only in durable transactions."""

import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from typing import Any

from baccarat.core.codes import Code
from baccarat.core.errors import StorageError
from baccarat.core.messages import Message, Setting, msg, sentences

FILE_NAME = "house.sqlite3"
APPLICATION_ID = int.from_bytes(b"BACC")
MIGRATIONS = sorted(Path(__file__).parent.glob("schema/*.sql"), key=lambda path: int(path.stem))

# Reading every page at each start would make a restart slower as the history grows.
_CHECKED_AT_START_BYTES = 8 * 2**20


class Database:
    """With no folder, it lives in memory and nothing is kept."""

    def __init__(self, folder: Path | None, migrations: Sequence[Path] = MIGRATIONS) -> None:
        self.path = folder / FILE_NAME if folder else None
        self._damaged = False
        self.remembered: dict[str, Any] = {}
        """Rows by bettor, to save reading them. Whoever changes one forgets it here."""
        with ExitStack() as opened, self._explained():
            if folder:
                folder.mkdir(mode=0o700, parents=True, exist_ok=True)  # It holds unseen cards.
                _lock(opened.enter_context(_connect(folder / "house.lock")))
            version = self._inspect(len(migrations))
            self._connection = opened.enter_context(_connect(self.path or ":memory:"))
            for pragma in ("journal_mode=WAL", "synchronous=FULL", "fullfsync=1", "foreign_keys=1"):
                self._connection.execute(f"PRAGMA {pragma}")
            for number, script in enumerate(migrations[version:], start=version + 1):
                self._connection.executescript(
                    f"BEGIN; {script.read_text(encoding='utf-8')}; PRAGMA user_version = {number};"
                    f"PRAGMA application_id = {APPLICATION_ID}; COMMIT;"
                )
            self.close = opened.pop_all().close

    def rows(self, sql: str, *values: object) -> list[Any]:
        """Run one statement, and return its rows."""
        try:
            return self._connection.execute(sql, values).fetchall()
        except (sqlite3.Error, OverflowError) as error:
            raise self._explain(error) from error

    def value(self, sql: str, *values: object) -> Any:
        """The first column of the first row, or None."""
        return next((row[0] for row in self.rows(sql, *values)), None)

    @property
    def in_transaction(self) -> bool:
        return self._connection.in_transaction

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """All or nothing, and on the disk when it ends. One inside another can fail alone."""
        if self._damaged:
            raise self._damage(msg("an earlier read failed"))
        outermost = not self.in_transaction
        self.rows("BEGIN IMMEDIATE" if outermost else "SAVEPOINT part")
        try:
            yield
            self.rows("COMMIT" if outermost else "RELEASE part")
        except BaseException:
            self.remembered.clear()
            if self.in_transaction:  # After a full disk, SQLite may have rolled back already.
                for undo in ["ROLLBACK"] if outermost else ["ROLLBACK TO part", "RELEASE part"]:
                    self.rows(undo)
            raise

    def _inspect(self, newest: int) -> int:
        """The file's schema version, read without writing, so that a bad file stays as it is."""
        if not self.path or not self.path.exists():
            return 0
        with _connect(f"{self.path.resolve().as_uri()}?mode=ro", uri=True) as file:
            owner, version, objects = file.execute(
                "SELECT application_id, user_version, (SELECT count(*) FROM sqlite_master) "
                "FROM pragma_application_id, pragma_user_version"
            ).fetchone()
            if version > newest:
                why = msg(
                    "{path} was written by a newer baccarat (format {version}; this one reads up "
                    "to {newest}). Upgrade baccarat.",
                    path=self.path,
                    version=version,
                    newest=newest,
                )
                raise _unusable("newer_database", why)
            if (objects or version) and (owner != APPLICATION_ID or version < 1):
                raise self._damage(msg("it is not a baccarat database"))
            small = self.path.stat().st_size <= _CHECKED_AT_START_BYTES
            if small and file.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
                raise self._damage(msg("some of its pages do not add up"))
        return int(version)

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except (sqlite3.Error, OSError) as error:
            raise self._explain(error) from error

    def _explain(self, error: Exception) -> StorageError:
        name = getattr(error, "sqlite_errorname", "")
        if name.startswith(("SQLITE_CORRUPT", "SQLITE_NOTADB")):
            return self._damage(str(error))
        if name.startswith("SQLITE_BUSY"):
            why = msg(
                "{path} is in use by another program, such as `baccarat serve` or `baccarat play`. "
                "Stop that one.",
                path=self.path,
            )
            return _unusable("data_in_use", why)
        if name.startswith(("SQLITE_FULL", "SQLITE_IOERR")):
            why = msg(
                "The disk is full or cannot be written, so that was not done. Nothing is lost: "
                "free some space and try again."
            )
            return StorageError("disk_full", why)
        cause = getattr(error, "strerror", None) or str(error)
        if name.startswith("SQLITE_CONSTRAINT") or isinstance(error, OverflowError):
            why = msg("The ledger refused that ({cause}). Nothing changed.", cause=cause)
            return StorageError("not_booked", why)
        why = msg("{path} cannot be used ({cause}).", path=self.path, cause=cause)
        return _unusable("bad_data_folder", why)

    def _damage(self, cause: Message | str) -> StorageError:
        self._damaged = True
        why = msg(
            "{path} is damaged ({cause}), and has been left as it is. Restore it from a backup.",
            path=self.path,
            cause=cause,
        )
        return _unusable("damaged_database", why)


def _unusable(code: Code, why: Message) -> StorageError:
    advice = msg("Or name another folder with {data}.", data=Setting("data"))
    return StorageError(code, sentences(why, advice))


def _connect(target: Path | str, *, uri: bool = False) -> "closing[sqlite3.Connection]":
    return closing(sqlite3.connect(target, timeout=1, isolation_level=None, uri=uri))


def _lock(lock_file: sqlite3.Connection) -> None:
    """An open transaction is a lock on every system, and dies with its process."""
    lock_file.execute("PRAGMA journal_mode=OFF")
    lock_file.execute("BEGIN EXCLUSIVE")
