"""What a user may say to settle how an ambiguous file is read."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from enum import StrEnum
from typing import TypeVar

from baccarat.core.coup import Winner
from baccarat.core.errors import InputError, quote, suggest
from baccarat.core.messages import Message, Setting, msg, sentences
from baccarat.records.headings import ROLES
from baccarat.records.words import plain, read_winner

Pairs = str | Mapping[str, str] | None
_Choice = TypeVar("_Choice", bound=StrEnum)

SOME_CODES = Setting("codes", "0=player,1=banker,2=tie")
MAY_BE_A_CODE = msg("If it is a code, give it in {codes}.", codes=Setting("codes"))


class ShoePer(StrEnum):
    """What holds one shoe. A block ends at a blank row; a plate is read down its columns."""

    ROW = "row"
    COLUMN = "column"
    BLOCK = "block"
    PLATE = "plate"
    FILE = "file"


class ThirdZero(StrEnum):
    """What a 0 in a third card's place is: a card, no card, or a card where the rules draw one."""

    CARD = "card"
    NONE = "none"
    RULES = "rules"


@dataclass(frozen=True)
class Options:
    codes: Mapping[str, Winner]
    columns: Mapping[str, str]
    shoe_per: ShoePer | None
    third_zero: ThirdZero | None
    skip_bad_rows: bool


def read_options(
    codes: Pairs, columns: Pairs, shoe_per: str | None, third_zero: str | None, skip_bad_rows: bool
) -> Options:
    per, zero = _choice(ShoePer, shoe_per, "shoe_per"), _choice(ThirdZero, third_zero, "third_zero")
    return Options(read_codes(codes), _columns(columns), per, zero, bool(skip_bad_rows))


def use_column(role: str, column: int) -> Setting:
    """The advice to give a role to a column. Users count columns from 1."""
    return Setting("columns", f"{role}={column + 1}")


def read_codes(given: Pairs) -> dict[str, Winner]:
    """Read `0=player,1=banker,2=tie`."""
    codes = {}
    for code, meaning in _pairs(given, SOME_CODES):
        winner = read_winner(meaning)
        if winner is None:
            raise _bad("codes", msg("{given} is not player, banker or tie.", given=quote(meaning)))
        codes[code] = winner
    return codes


def _columns(given: Pairs) -> dict[str, str]:
    """Read `winner=Result,shoe=1`: each column by its heading or its number."""
    columns = dict(_pairs(given, Setting("columns", "winner=Result,shoe=1")))
    for role in columns:
        if role not in ROLES:
            raise _unknown("columns", role, ROLES)
    return columns


def _choice(kind: type[_Choice], given: str | None, name: str) -> _Choice | None:
    try:
        return kind(str(given).strip().lower()) if given else None
    except ValueError:
        raise _unknown(name, given, kind) from None


def _pairs(given: Pairs, example: Setting) -> list[tuple[str, str]]:
    if isinstance(given, Mapping):
        items = list(given.items())
    else:
        text = "" if given is None else str(given)
        items = [item.partition("=")[::2] for item in text.split(",") if item.strip()]
    pairs = [(plain(str(key)), str(value).strip()) for key, value in items]
    if not all(key and value for key, value in pairs) or len(dict(pairs)) < len(pairs):
        why = msg("{given} must give each name once, with a value.", given=quote(given))
        advice = msg("Write {example}.", example=example)
        raise InputError("bad_option", sentences(why, advice), example.name)
    return pairs


def _unknown(name: str, given: object, choices: Iterable[str]) -> InputError:
    why = msg("{given} is not known.", given=quote(given))
    return _bad(name, sentences(why, suggest(str(given), choices)))


def _bad(name: str, why: Message) -> InputError:
    return InputError("bad_option", msg("{setting}: {why}", setting=Setting(name), why=why), name)
