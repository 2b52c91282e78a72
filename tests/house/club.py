"""A house with a clock that the test turns, and a second opinion on its books."""

import json
import sqlite3
from collections import Counter
from contextlib import closing
from decimal import Decimal

from baccarat.games.shape import Action
from baccarat.house import bettors
from baccarat.house.database import FILE_NAME
from baccarat.house.house import House
from baccarat.rulebook.rules_file import load_table_rules


class Club:
    def __init__(self, folder, seed=3):
        self.folder, self.seed, self.time = folder, seed, 0.0
        self.house = House(folder, seed=seed, now=lambda: self.time)

    def restart(self):
        self.house.close()
        self.house = House(self.folder, seed=self.seed, now=lambda: self.time)

    def bettor(self, name="Ann"):
        return bettors.register(self.house.db, name)[0]

    def table(self, *seated, rules="punto-banco", clock=None):
        table = self.house.new_table(seated[0], load_table_rules(rules), clock)
        for bettor in seated:
            self.act(table, bettor, "sit")
        return table

    def act(self, table, bettor, action, request_id=None, **fields):
        self.house.act(table, bettor, Action(action, **fields), request_id)
        return self.house.view(table, bettor)

    def play(self, table, bettor, **stakes):
        self.act(table, bettor, "change", stakes={bet: 100 * n for bet, n in stakes.items()})
        return self.act(table, bettor, "ready")

    def wait(self, seconds):
        self.time += seconds
        for table in self.house.overdue():
            self.house.time_up(table)
        self.house.forget_idle_tables()


def audit_books(folder):
    """Works out everyone's money from the events alone, and compares it with the ledger's entries.

    It shares no code with the house. Returns what each bettor owns, by name.
    """
    with closing(sqlite3.connect(folder / FILE_NAME)) as db:
        assert db.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
        names = dict(db.execute("SELECT id, name FROM bettors"))
        expected = Counter({name: 5000_00 * n for name, n in Counter(names.values()).items()})
        for kind, data, private in db.execute("SELECT kind, data, private FROM events"):
            if kind == "rebuy":
                expected[json.loads(data)["name"]] += int(Decimal(json.loads(data)["amount"]) * 100)
            for bettor, receipt in json.loads(private).items() if kind == "coup" else ():
                expected[names[bettor]] += int(sum(map(Decimal, receipt["net"].values())) * 100)

        sums, owned = Counter(), Counter()
        for source, target, cents in db.execute("SELECT source, target, cents FROM transfers"):
            sums[source] -= cents
            sums[target] += cents
        for account, bettor, cents in db.execute("SELECT id, bettor, cents FROM accounts"):
            assert sums[account] == cents
            if bettor:
                assert cents >= 0
                owned[names[bettor]] += cents
    assert owned == expected
    return owned
