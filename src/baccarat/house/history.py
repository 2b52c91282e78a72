"""Each bettor's history: every coup that they staked on, and every rebuy."""

import csv
import io
import json
import time
from collections.abc import Iterable, Iterator, Mapping
from datetime import UTC, datetime
from decimal import Decimal
from typing import Any

from baccarat.core.money import format_money
from baccarat.house import ledger, limits
from baccarat.house.database import Database
from baccarat.wire.encoder import Json
from baccarat.wire.spreadsheet import safe_cell

_LAST_ID = 2**63 - 1
_MONEY_KEYS = ("stakes", "net", "commission")
_COLUMNS = (
    *("time", "table", "kind", "shoe", "cards", "winner", "bets"),
    *("staked", "commission", "net", "balance_before", "balance_after"),
)


def note(
    db: Database,
    bettor: str,
    kind: str,
    change: int,
    table_id: str | None = None,
    event_number: int | None = None,
) -> None:
    """Record a change in what a bettor owns, once the ledger has it."""
    after = sum(ledger.funds(db, bettor))
    db.rows(
        "INSERT INTO history VALUES (NULL, ?, ?, ?, ?, ?, ?, ?)",
        *(bettor, time.time(), kind, table_id, event_number, after - change, after),
    )


def page(
    db: Database,
    bettor: str,
    before: int | None = None,
    limit: int = 50,
    table_id: str | None = None,
) -> Json:
    """Rows, the latest first. Pass `next` as `before` for the page that follows."""
    where = "history.id < ?2 AND (?3 IS NULL OR history.table_id = ?3) ORDER BY 1 DESC"
    rows = _rows(db, bettor, where, _LAST_ID if before is None else before, table_id, limit + 1)
    return {"rows": rows[:limit], "next": rows[limit - 1]["id"] if len(rows) > limit else None}


def csv_chunks(db: Database, bettor: str) -> Iterator[str]:
    """The whole history, the oldest first, read a page at a time."""
    yield _csv([_COLUMNS])
    last, where = 0, "history.id > ?2 ORDER BY 1"
    while rows := _rows(db, bettor, where, last, None, limits.HISTORY_PAGE):
        yield _csv(map(_csv_row, rows))
        last = rows[-1]["id"]


def _rows(db: Database, bettor: str, where: str, *values: object) -> list[Json]:
    found = db.rows(
        "SELECT history.id, history.time, history.kind, history.table_id, before, after, shoe, "
        "data, private FROM history LEFT JOIN events ON events.table_id = history.table_id "
        f"AND number = event_number WHERE bettor = ?1 AND {where} LIMIT ?4",
        bettor,
        *values,
    )
    return [_row(bettor, *row) for row in found]


def _row(bettor: str, *row: Any) -> Json:
    number, seconds, kind, table_id, before, after, shoe, data, private = row
    seen = json.loads(data) | json.loads(private).get(bettor, {}) if data else {}
    return {
        "id": number,
        "time": datetime.fromtimestamp(seconds, UTC).isoformat(timespec="seconds"),
        "kind": kind,
        "table": table_id,
        "shoe": shoe,
        "coup": without_money(seen) or None,
        "stakes": seen.get("stakes", {}),
        "net": seen.get("net", {}),
        "commission": seen.get("commission", "0.00"),
        "change": format_money(after - before),
        "balance_before": format_money(before),
        "balance_after": format_money(after),
    }


def without_money(coup: Json) -> Json:
    """A coup event's cards and result alone."""
    return {key: value for key, value in coup.items() if key not in (*_MONEY_KEYS, "seats")}


def hands_text(coup: Mapping[str, Any]) -> str:
    """Every hand of a coup of any game: "player 4S 4D; banker 9H KC"."""
    hands = (name.removesuffix("_total") for name in coup if name.endswith("_total"))
    return "; ".join(f"{hand} {' '.join(coup[hand])}" for hand in hands if hand in coup)


def _csv_row(row: Json) -> list[object]:
    coup, stakes = row["coup"] or {}, row["stakes"]
    bets = "; ".join(f"{bet} {amount}" for bet, amount in stakes.items())
    return [
        row["time"],
        *map(safe_cell, (row["table"] or "", row["kind"])),
        row["shoe"],
        *map(safe_cell, (hands_text(coup), str(coup.get("winner", "")), bets)),
        sum(map(Decimal, stakes.values()), Decimal("0.00")),
        *(row[key] for key in ("commission", "change", "balance_before", "balance_after")),
    ]


def _csv(rows: Iterable[Iterable[object]]) -> str:
    text = io.StringIO()
    csv.writer(text).writerows(rows)
    return text.getvalue()
