"""One table must not hurt another."""

import sqlite3
from contextlib import closing

import pytest

from baccarat.house.database import FILE_NAME
from baccarat.web import house_loop
from tests.web.serving import Caller, eventually, server_thread

LONG_ODDS = {
    "max_side_bet": 10**9,
    "bets": {
        "moon": {"pays": [{"when": {"winner": ["player", "banker", "tie"]}, "odds": "1000000:1"}]}
    },
}


def test_a_bet_that_the_ledger_could_not_pay_is_refused(tmp_path):
    with server_thread(tmp_path) as url:
        ann = Caller(url)
        table = ann.open_table(LONG_ODDS)
        ann.act(table, "sit")
        for stake in (5_000, 9_000_000):
            ann.act(table, "bet", bet="moon", amount=stake)
            balance = ann.act(table, "ready")["balance"]
        assert balance == "9005000005000.00"
        for action, fields in ("bet", {"bet": "moon", "amount": 10**9}), ("rebet", {}):
            refused = ann.attempt(table, action, **fields)
            assert (refused.status_code, refused.json()["code"]) == (409, "win_too_large")
        assert ann.act(table, "bet", bet="banker", amount=10)["staked"] == "10.00"


@pytest.mark.parametrize(
    "harm",
    [
        f"UPDATE accounts SET cents = {2**63 - 1} WHERE kind = 'house' AND table_id = ?",
        "UPDATE states SET state = '{' WHERE table_id = ?",
    ],
    ids=["a coup cannot be booked", "a table cannot be read"],
)
def test_a_table_that_fails_stops_no_other_clock(tmp_path, monkeypatch, caplog, harm):
    monkeypatch.setattr(house_loop, "_RETRY_SECONDS", 3600)
    with server_thread(tmp_path, seed=1) as url:
        ann = Caller(url)
        bad, good = ann.open_table(clock=600), ann.open_table(clock=0.1)
        ann.act(bad, "sit")
        for action in ("bet", "ready", "bet"):
            ann.act(bad, action, bet="tie", amount=10)
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as db, db:
        db.execute("UPDATE tables SET clock = 0.1")
        assert db.execute(harm, [bad]).rowcount == 1
    with server_thread(tmp_path) as url:
        ann.http.base_url = url
        eventually(lambda: "clock was held up" in caplog.text)
        ann.act(good, "sit")
        ann.act(good, "bet", bet="banker", amount=10)
        eventually(lambda: ann.view(good)["coups"])
    assert caplog.text.count("clock was held up") == 1
