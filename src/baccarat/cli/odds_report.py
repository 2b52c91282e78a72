"""What `baccarat odds` was asked, its answer for each set of rules, and that answer as CSV."""

import csv
import sys
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from baccarat.core.cards import RANKS
from baccarat.core.rules import Rules
from baccarat.odds.exact import effects_of_removal, exact_odds
from baccarat.odds.par_sheet import Odds, Removal
from baccarat.rulebook.rules_file import load_rules
from baccarat.wire.encoder import Json
from baccarat.wire.spreadsheet import safe_cell

_LINE_COLUMNS = ("when", "odds", "combinations", "out_of", "probability", "contribution")
_BET_COLUMNS = ("hit_rate", "push_rate", "ev", "house_edge", "house_edge_decided", "sd", "needs")


@dataclass(frozen=True)
class Question:
    seen: str
    left: str | None
    showing: str
    bets: list[str]
    every_bet: bool
    removal: bool


@dataclass(frozen=True)
class Report:
    source: str
    rules: Rules
    odds: Odds
    removal: Removal | None

    def to_json(self) -> Json:
        table = {"rules": self.source, "title": self.rules.title, "decks": self.rules.decks}
        return table | self.odds.to_json(self.removal)


def answer(question: Question, sources: Sequence[str], decks: int | None) -> list[Report]:
    tables = {source: load_rules(source, decks=decks) for source in sources}
    for name in question.bets:  # A bet of one's own need be in only one of the files compared.
        if not any(name in rules.catalogue for rules in tables.values()):
            tables[sources[-1]].bet(name)
    return [_report(question, source, rules) for source, rules in tables.items()]


def _report(question: Question, source: str, rules: Rules) -> Report:
    names = question.bets or list(rules.catalogue if question.every_bet else rules.bets)
    asked: Json = {
        "seen": question.seen,
        "left": question.left,
        "showing": question.showing,
        "bets": [name for name in names if name in rules.catalogue],
    }
    odds = exact_odds(rules, **asked)
    removal = effects_of_removal(rules, **asked) if question.removal else None
    return Report(source, rules, odds, removal)


def print_csv(reports: Sequence[Report]) -> None:
    """A row for each pay line, which repeats the figures of its bet."""
    removal = [f"removal_{rank}" for rank in RANKS if reports[0].removal is not None]
    columns = ["rules", "bet", "title", *_LINE_COLUMNS, *_BET_COLUMNS, *removal]
    writer = csv.writer(sys.stdout, lineterminator="\n")
    writer.writerow(columns)
    for report in reports:
        for row in _csv_rows(report):
            cells = (row.get(column) for column in columns)
            writer.writerow(safe_cell(cell) if isinstance(cell, str) else cell for cell in cells)


def _csv_rows(report: Report) -> Iterator[Json]:
    for name, bet in report.to_json()["bets"].items():
        effects = {f"removal_{rank}": effect for rank, effect in bet.get("removal", {}).items()}
        row = {"rules": report.source, "bet": name} | bet | effects
        if bet["needs"]:
            yield row
        for line in bet["pays"] or ():
            odds = line["odds"].replace(":", " to ")  # A spreadsheet reads 8:1 as a time of day.
            yield row | line | {"odds": odds, "out_of": report.odds.combinations}
