"""The record of a finished shoe: its rules, its cards, its coups, and the proof of its shuffle."""

import json
from collections.abc import Iterable

from baccarat.core.cards import card_names
from baccarat.core.rules import TableRules
from baccarat.core.shoe import Shoe
from baccarat.records.proof import Proof
from baccarat.rulebook.rules_file import rules_to_data
from baccarat.wire.encoder import Json

FORMAT = "baccarat-shoe-record"
VERSION = 1


def make_record(rules: TableRules, proof: Proof, coups: Iterable[Json]) -> Json:
    shoe = Shoe.stacked(rules, proof.cards(rules.decks))
    return {
        "format": FORMAT,
        "version": VERSION,
        "rules": rules_to_data(rules),
        "proof": proof.to_json(),
        "burned": card_names(shoe.burned),
        "coups": list(coups),
        "cards": card_names(shoe.cards),
    }


def record_text(record: Json) -> str:
    """The record as JSON that a person can read, with one coup to a line."""
    parts = {key: json.dumps(value) for key, value in record.items()}
    for key in ("rules", "proof"):
        entries = (f"{json.dumps(name)}: {json.dumps(v)}" for name, v in record[key].items())
        parts[key] = _block("{}", entries, depth=2)
    parts["coups"] = _block("[]", map(json.dumps, record["coups"]), depth=2)
    return _block("{}", (f'"{key}": {text}' for key, text in parts.items()), depth=1) + "\n"


def _block(brackets: str, entries: Iterable[str], depth: int) -> str:
    lines = ",\n".join("  " * depth + entry for entry in entries)
    return f"{brackets[0]}\n{lines}\n{'  ' * (depth - 1)}{brackets[1]}"
