"""Replays a shoe record from its seed, and names the first hash, card and result that differ."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice, zip_longest
from pathlib import Path
from typing import Annotated

from pydantic import BaseModel, Field, ValidationError

from baccarat.core.cards import Card, card_names
from baccarat.core.coup import Coup
from baccarat.core.errors import InputError, quote
from baccarat.core.roads import pair_marks
from baccarat.core.rules import BANQUE, BankRules, TableRules
from baccarat.core.shoe import Shoe
from baccarat.records import choices
from baccarat.records.proof import Proof
from baccarat.records.shoe_record import FORMAT, VERSION
from baccarat.rulebook.checks import at
from baccarat.rulebook.rules_file import rules_from_data
from baccarat.wire.encoder import Json

MAX_RECORD_BYTES = 4 * 2**20


class _Proof(BaseModel, strict=True):
    commitment: str
    seed: Annotated[str, Field(pattern="^[0-9a-fA-F]{64}$")]
    cuts: list[Annotated[str, Field(max_length=1000)]]


class Record(BaseModel, strict=True):
    rules: Json
    proof: _Proof
    burned: list[str]
    coups: list[Json]
    cards: list[str]

    @property
    def commitment(self) -> str:
        return self.proof.commitment.lower()


@dataclass(frozen=True, slots=True)
class Discrepancy:
    """`kind` is hash, card or result. Coups count from 1."""

    kind: str
    message: str
    coup: int | None = None


def read_record(path: Path) -> Record:
    def refuse(reason: str) -> InputError:
        return InputError("bad_record", f"{path} {reason}")

    try:
        with path.open("rb") as file:
            content = file.read(MAX_RECORD_BYTES + 1)
        data = json.loads(content) if len(content) <= MAX_RECORD_BYTES else None
    except OSError as error:
        raise refuse(f"cannot be read ({error.strerror}). Check the path.") from None
    except (ValueError, RecursionError):
        data = None
    if not isinstance(data, dict) or data.get("format") != FORMAT:
        raise refuse(
            f"is not a whole shoe record (JSON, under {MAX_RECORD_BYTES >> 20} MB). Download one "
            "from a table, or check other files with `baccarat audit`."
        )
    if data.get("version") != VERSION:
        raise refuse(f"has version {quote(data.get('version'))}. Upgrade baccarat to read it.")
    try:
        return Record.model_validate(data)
    except ValidationError as error:
        first = error.errors()[0]
        place = quote(".".join(map(str, first["loc"])))
        raise refuse(f"is damaged at {place}: {first['msg']}. Download it again.") from None


def verify(record: Record, seen_commitment: str | None = None) -> list[Discrepancy]:
    with at(None, "the record's rules"):
        rules = rules_from_data(record.rules)
    proof = Proof(bytes.fromhex(record.proof.seed), tuple(record.proof.cuts))
    shoe = Shoe.stacked(rules, proof.cards(rules.decks))
    checks = (
        _hash_faults(record, proof, seen_commitment),
        _card_faults("the shoe", record.cards, shoe.cards),
        _card_faults("the burn", record.burned, shoe.burned),
        _coup_faults(record.coups, rules, shoe),
    )
    return [fault for check in checks for fault in islice(check, 1)]


def _hash_faults(record: Record, proof: Proof, seen: str | None) -> Iterator[Discrepancy]:
    if proof.commitment != record.commitment:
        yield Discrepancy(
            "hash", f"The seed's hash is {proof.commitment}, not the record's commitment."
        )
    if seen is not None and proof.commitment != seen.strip().lower():
        yield Discrepancy(
            "hash", f"The seed's hash is {proof.commitment}, not the commitment you saw."
        )


def _card_faults(
    where: str, recorded: list[str], shuffled: Sequence[Card]
) -> Iterator[Discrepancy]:
    pairs = zip_longest(recorded, card_names(shuffled), fillvalue="nothing")
    for number, (found, expected) in enumerate(pairs, start=1):
        if found != expected:
            message = f"Card {number} of {where} is {quote(found)}; the shuffle gives {expected}."
            yield Discrepancy("card", message)


def _coup_faults(coups: list[Json], rules: TableRules, shoe: Shoe) -> Iterator[Discrepancy]:
    for number, recorded in enumerate(coups, start=1):
        if shoe.finished:
            yield Discrepancy("result", f"Coup {number} comes after the shoe's last coup.", number)
            return
        try:
            expected, shoe = _replay(rules, shoe, recorded)
        except InputError as error:
            yield Discrepancy("result", f"Coup {number}: {error}", number)
            return
        for key, value in expected.items():
            if recorded.get(key) != value:
                message = f"Coup {number}: {key} is {quote(recorded.get(key))}, not {value!r}."
                yield Discrepancy("card" if isinstance(value, list) else "result", message, number)
    # Only in Banque does a shoe end early, with the bank.
    if rules.game != BANQUE and not shoe.finished:
        missing = len(coups) + 1
        yield Discrepancy("result", f"Coup {missing} is missing: the shoe had not ended.", missing)


def _replay(rules: TableRules, shoe: Shoe, recorded: Json) -> tuple[Json, Shoe]:
    if isinstance(rules, BankRules):
        expected, used = choices.replay_coup(rules, shoe.unused, recorded)
        if rules.game != BANQUE:
            expected |= pair_marks(Coup.from_json(expected))
        return expected, shoe.after_coup(used, choices.most_cards(rules))
    coup, rest = shoe.deal()
    return coup.to_json() | pair_marks(coup), rest
