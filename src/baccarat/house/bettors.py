"""Who is playing: names, tokens and first purses."""

import json
import secrets
import time
from collections.abc import Collection
from hashlib import sha256
from typing import Literal, NamedTuple

from baccarat.core.errors import LimitError, UnknownBettorError
from baccarat.core.money import format_money
from baccarat.core.names import check_name
from baccarat.games.seats import BUY_IN_CENTS
from baccarat.games.shape import CASHIER, Transfer, purse
from baccarat.house import history, ledger, limits
from baccarat.house.database import Database
from baccarat.wire.encoder import Json

HOW_TO_SIGN_IN = "Send `Authorization: Bearer TOKEN`, with a token from POST /api/bettors."
_MOST_REMEMBERED = 10_000

Kind = Literal["remote", "keyboard", "computer"]


class Bettor(NamedTuple):
    id: str
    name: str
    kind: Kind
    balance: int


def register(db: Database, name: str | None, kind: Kind = "remote") -> tuple[str, str]:
    """A new bettor's id and token. Only a hash of the token is kept."""
    name = f"Guest {secrets.randbelow(900) + 100}" if name is None else check_name(name)
    bettor, token, now = secrets.token_hex(8), secrets.token_urlsafe(32), time.time()
    with db.transaction():
        today = db.value(
            "SELECT count(*) FROM bettors WHERE kind = ? AND created > ?", kind, now - limits.DAY
        )
        if today >= limits.BETTORS_A_DAY:
            raise LimitError(
                "too_many_bettors",
                f"This house takes {limits.BETTORS_A_DAY:,} new bettors a day. Come back tomorrow.",
            )
        db.rows("INSERT INTO bettors VALUES (?, ?, ?, ?, ?)", bettor, name, kind, _hash(token), now)
        ledger.book(db, [Transfer(CASHIER, purse(bettor), BUY_IN_CENTS, "buy-in")])
        history.note(db, bettor, "buy-in", BUY_IN_CENTS)
    return bettor, token


def at_keyboard(db: Database, name: str) -> str:
    """The bettor of this name who plays in the terminal, and so needs no token."""
    name = check_name(name)
    known = db.rows("SELECT id, name FROM bettors WHERE kind = 'keyboard'")
    same = (bettor for bettor, known_name in known if known_name.casefold() == name.casefold())
    return next(same, None) or register(db, name, "keyboard")[0]


def identify(db: Database, token: str | None) -> str:
    bettor = token and db.value("SELECT id FROM bettors WHERE token_hash = ?", _hash(token))
    if not bettor:
        raise UnknownBettorError("unknown_token", f"That token is not known. {HOW_TO_SIGN_IN}")
    return str(bettor)


def rename(db: Database, bettor: str, name: str) -> None:
    with db.transaction():
        db.remembered.pop(bettor, None)
        db.rows("UPDATE bettors SET name = ? WHERE id = ?", check_name(name), bettor)


def look_up(db: Database, ids: Collection[str]) -> list[Bettor]:
    """Every action asks this of the whole table several times, so the answers are remembered."""
    known = db.remembered
    if len(known) > _MOST_REMEMBERED:
        known.clear()
    for bettor in ids:
        if bettor not in known:
            [row] = db.rows(
                "SELECT bettors.id, name, bettors.kind, cents FROM bettors JOIN accounts "
                "ON bettor = bettors.id AND accounts.kind = 'purse' WHERE bettors.id = ?",
                bettor,
            )
            known[bettor] = Bettor(*row)
    return [known[bettor] for bettor in ids]


def funds_json(db: Database, bettor: str) -> Json:
    balance, staked = ledger.funds(db, bettor)
    return {"balance": format_money(balance), "staked": format_money(staked)}


def profile(db: Database, bettor: str) -> Json:
    """A bettor's name and money, and the tables where they have a seat, the latest first."""
    seats = db.rows(
        "SELECT id, rules FROM sittings JOIN tables ON id = table_id WHERE bettor = ? "
        "ORDER BY since DESC LIMIT 100",
        bettor,
    )
    tables = [(table_id, json.loads(rules)) for table_id, rules in seats]
    return {
        "name": db.value("SELECT name FROM bettors WHERE id = ?", bettor),
        **funds_json(db, bettor),
        "tables": [{"id": id_, "title": r["title"], "game": r["game"]} for id_, r in tables],
    }


def _hash(token: str) -> str:
    return sha256(token.encode(errors="replace")).hexdigest()
