"""SQLite. Each table is a sheet. A copy in memory is read, so the file is never changed."""

import shutil
import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from functools import partial
from pathlib import Path

from baccarat.core.errors import InputError
from baccarat.core.messages import msg, sentences
from baccarat.records.formats.sheet import Row, Sheet

_JOURNAL = slice(18, 20)
_ROLLBACK, _WRITE_AHEAD = b"\1\1", b"\2\2"
_OUR_TABLES = {"bettors", "events", "transfers", "history"}
_TABLES = (
    "SELECT name FROM sqlite_master WHERE type = 'table' AND rootpage AND name NOT GLOB 'sqlite_*'"
)


def with_its_log(path: Path) -> bytes:
    """A database that is in use keeps its latest rows in a second file."""
    with _refusing_damage(), tempfile.TemporaryDirectory() as folder:
        for suffix in ("", "-wal"):
            shutil.copyfile(f"{path}{suffix}", Path(folder, f"copy{suffix}"))
        with closing(sqlite3.connect(Path(folder, "copy"))) as db:
            db.execute("PRAGMA journal_mode = DELETE")
            return db.serialize()


def database_sheets(source: str, content: bytes) -> Iterator[Sheet]:
    how = msg("SQLite database.")
    if content[_JOURNAL] == _WRITE_AHEAD:
        content = content[: _JOURNAL.start] + _ROLLBACK + content[_JOURNAL.stop :]
        how = sentences(how, msg("If its app was open, the latest coups may be missing."))
    with _refusing_damage(), closing(sqlite3.connect(":memory:")) as db:
        db.deserialize(content)
        db.text_factory = partial(bytes.decode, errors="replace")
        db.execute("PRAGMA trusted_schema = OFF")
        names = [name for (name,) in db.execute(_TABLES)]
        if set(names) >= _OUR_TABLES:
            why = msg(
                "This is the house’s own database. Export your history as CSV, and read that."
            )
            raise InputError("unknown_format", why)
        for name in names:
            label = f"{source} [{name}]" if len(names) > 1 else source
            yield Sheet(label, how, partial(_rows, db, name), title=name)


def _rows(db: sqlite3.Connection, table: str) -> Iterator[Row]:
    """Views and computed columns are left out, since they could run for ever."""
    with _refusing_damage():
        columns = [name for (name,) in db.execute("SELECT name FROM pragma_table_info(?)", [table])]
        yield 0, columns
        query = f"SELECT {', '.join(map(_quoted, columns))} FROM {_quoted(table)} NOT INDEXED"
        for number, cells in enumerate(db.execute(query), start=1):
            yield number, ["" if c is None else "…" if type(c) is bytes else str(c) for c in cells]


def _quoted(name: str) -> str:
    return '"' + name.replace('"', '""') + '"'


@contextmanager
def _refusing_damage() -> Iterator[None]:
    try:
        yield
    except (sqlite3.Error, OSError, UnicodeError) as error:
        why = msg(
            "This database cannot be read ({cause!r}). Export it as CSV.", cause=str(error)[:80]
        )
        raise InputError("unreadable_file", why) from None
