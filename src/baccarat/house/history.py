"""Each bettor's history: every coup that they staked on, and every rebuy."""

import csv
import io
import time
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Any, Literal

from baccarat.core.money import format_money
from baccarat.core.shown import Cents, Inline, shown
from baccarat.games.receipts import NO_RECEIPT, BankResult, CoupResult, Receipt
from baccarat.house import ledger, limits
from baccarat.house.database import Database
from baccarat.wire.spreadsheet import safe_cell
from baccarat.wire.storage import restore

_LAST_ID = 2**63 - 1
_COLUMNS = (
    *("time", "table", "kind", "shoe", "cards", "winner", "bets"),
    *("staked", "commission", "net", "balance_before", "balance_after"),
)


@dataclass(frozen=True, slots=True)
class HistoryRow:
    """Both balances include what is staked."""

    id: int
    time: str
    kind: Literal["buy-in", "rebuy", "coup"]
    table: str | None
    shoe: int | None
    coup: CoupResult | None
    receipt: Inline[Receipt]
    balance_before: Cents
    balance_after: Cents

    @shown
    def change(self) -> Cents:
        return self.balance_after - self.balance_before


@dataclass(frozen=True, slots=True)
class HistoryPage:
    """The latest row is first. Pass `next` as `before` for the page that follows."""

    rows: list[HistoryRow]
    next: int | None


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
    db: Database, bettor: str, before: int | None, limit: int, table_id: str | None
) -> HistoryPage:
    where = "history.id < ?2 AND (?3 IS NULL OR history.table_id = ?3) ORDER BY 1 DESC"
    rows = _rows(db, bettor, where, _LAST_ID if before is None else before, table_id, limit + 1)
    return HistoryPage(rows[:limit], rows[limit - 1].id if len(rows) > limit else None)


def csv_chunks(db: Database, bettor: str) -> Iterator[str]:
    """The whole history, the oldest first, read a few rows at a time."""
    yield _csv([_COLUMNS])
    last, where = 0, "history.id > ?2 ORDER BY 1"
    while rows := _rows(db, bettor, where, last, None, limits.HISTORY_CHUNK):
        yield _csv(map(_csv_row, rows))
        last = rows[-1].id


def _rows(db: Database, bettor: str, where: str, *values: object) -> list[HistoryRow]:
    # The other seats' results are most of a coup's event, so they are left in the database.
    found = db.rows(
        "SELECT history.id, history.time, history.kind, history.table_id, shoe, before, after, "
        "json_remove(data, '$.seats'), json_extract(private, '$.\"' || ?1 || '\"') "
        "FROM history LEFT JOIN events ON events.table_id = history.table_id "
        f"AND number = event_number WHERE bettor = ?1 AND {where} LIMIT ?4",
        bettor,
        *values,
    )
    return [_row(*row) for row in found]


def _row(*row: Any) -> HistoryRow:
    number, seconds, kind, table_id, shoe, before, after, result, own = row
    when = datetime.fromtimestamp(seconds, UTC).isoformat(timespec="seconds")
    coup, receipt = (
        result and restore(CoupResult, result),
        restore(Receipt, own) if own else NO_RECEIPT,
    )
    return HistoryRow(number, when, kind, table_id, shoe, coup, receipt, before, after)


def _csv_row(row: HistoryRow) -> list[object]:
    receipt, hands = row.receipt, row.coup.hands if row.coup else {}
    cards = "; ".join(f"{hand} {' '.join(map(str, held))}" for hand, held in hands.items())
    bets = "; ".join(f"{bet} {format_money(cents)}" for bet, cents in receipt.stakes.items())
    amounts = receipt.staked, receipt.commission, row.change, row.balance_before, row.balance_after
    return [
        *(row.time, row.table, row.kind, row.shoe),
        *map(safe_cell, (cards, _winner(row.coup) if row.coup else "", bets)),
        *map(format_money, amounts),
    ]


def _winner(result: CoupResult) -> str:
    winner = (result.dealt if isinstance(result, BankResult) else result.coup).winner
    return winner if isinstance(winner, str) else "; ".join(map(" ".join, winner.items()))


def _csv(rows: Iterable[Iterable[object]]) -> str:
    text = io.StringIO()
    csv.writer(text).writerows(rows)
    return text.getvalue()
