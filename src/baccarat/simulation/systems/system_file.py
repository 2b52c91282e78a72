"""Finds a system: by name, in a TOML file or its data, or in a Python file."""

import os
import re
import runpy
import traceback
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from fractions import Fraction
from pathlib import Path
from typing import Any

from baccarat.core.errors import InputError, quote, suggest
from baccarat.rulebook.checks import at, bad_rules, items, one_of, table, title, whole_number
from baccarat.rulebook.toml import check_depth, parse_toml, read_toml
from baccarat.simulation.kernels.session import STOP
from baccarat.simulation.systems.progressions import PROGRESSIONS, Progression, Rung, labouchere
from baccarat.simulation.systems.selections import LONGEST_PATTERN, Selection
from baccarat.simulation.systems.system import (
    AT_MAX,
    DEFAULT_SELECTION,
    NEW_SHOE,
    System,
    SystemFunction,
)
from baccarat.wire.encoder import Json

FORMAT = 1
MAX_STEPS = 1000
MAX_LINE = 100
MAX_UNITS = 10**9

_STAKING = ("progression", "steps", "line")
_KEYS = ("format", "title", "on", "patterns", *_STAKING, "at_max", "new_shoe")
_PATTERN = re.compile(rf"[PB]{{1,{LONGEST_PATTERN}}}")
_UNTITLED = "Your system"

SystemLike = System | str | Mapping[str, Any] | SystemFunction
"""A system, a built-in's name, the data of a system file, or a function. Never a path."""


def make_system(
    system: SystemLike,
    *,
    on: str | None = None,
    at_max: str | None = None,
    new_shoe: str | None = None,
) -> System:
    """A system, with any of these settings changed. It opens no file."""
    if isinstance(system, str):
        if system not in PROGRESSIONS:
            advice = suggest(system, PROGRESSIONS)
            raise InputError("unknown_system", f"There is no system {quote(system)}. {advice}")
        system = System(system, PROGRESSIONS[system])
    elif callable(system):
        system = System(getattr(system, "__name__", _UNTITLED), function=system)
    elif not isinstance(system, System):
        with _reading("system"):
            system = _from_data(system)
    if on is not None and system.function:
        raise InputError("bad_system", "A Python system chooses its own bets. Leave out --on.")
    changes: Json = {"on": on, "at_max": at_max, "new_shoe": new_shoe}
    return replace(system, **{key: value for key, value in changes.items() if value is not None})


def parse_system(text: str) -> System:
    """The system in the text of a system file. This runs no code."""
    with _reading("system"):
        return _from_data(_not_empty(parse_toml(text.encode(errors="replace"))))


def load_system(source: str | os.PathLike[str]) -> System:
    """A built-in system by name, or a user's by path. A `.py` file is run; any other is TOML."""
    path = Path(source)
    bare_name = not path.suffix and path.name == str(source)
    if source in PROGRESSIONS or (bare_name and not os.path.isfile(path)):  # noqa: PTH113
        return make_system(str(source))
    named = "".join(filter(str.isprintable, path.stem)).strip()[:60] or _UNTITLED
    with _reading(str(path)):
        if path.suffix.lower() == ".py":
            return System(named, function=_function_in(path))
        return _from_data({"title": named} | _not_empty(read_toml(path)))


def describe_failure(error: BaseException) -> str:
    """An exception in a user's code, with its line, for a message that has no traceback."""
    frames = traceback.extract_tb(error.__traceback__)[1:]
    own = [frame for frame in frames if "runpy" not in frame.filename]
    where = f" at line {own[0].lineno} of {Path(own[0].filename).name}" if own else ""
    return f"{type(error).__name__}{where}: {str(error)[:200]!r}"


@contextmanager
def _reading(place: str) -> Iterator[None]:
    try:
        yield
    except InputError as error:
        raise InputError("bad_system", f"{place}: {error}") from None


def _function_in(path: Path) -> SystemFunction:
    try:
        function: SystemFunction | None = runpy.run_path(str(path)).get("system")
    except (Exception, SystemExit) as error:
        raise bad_rules(f"it cannot be run. {describe_failure(error)}.") from error
    if not callable(function):
        raise bad_rules("it must define a function: def system(so_far).")
    return function


def _not_empty(data: Json) -> Json:
    if not data:
        raise bad_rules("it describes no system. Give steps, a progression or patterns.")
    return data


def _from_data(given: object) -> System:
    check_depth(given)
    version = table(given).get("format", FORMAT)
    if type(version) is not int or version != FORMAT:
        raise bad_rules(
            f"format {quote(version)} is not known. Write {FORMAT}, or upgrade baccarat."
        )
    data = table(given, _KEYS)
    for rivals in (("on", "patterns"), _STAKING):
        if len(both := [key for key in rivals if key in data]) > 1:
            raise bad_rules(f"give {both[0]} or {both[1]}, not both.")
    checks: Mapping[str, Any] = {
        "title": title,
        "on": title,
        "patterns": _read_patterns,
        "progression": lambda name: PROGRESSIONS[one_of(PROGRESSIONS)(name)],
        "steps": _read_steps,
        "line": lambda line: labouchere(map(_units, items(line, 1, MAX_LINE))),
        "at_max": one_of(AT_MAX),
        "new_shoe": one_of(NEW_SHOE),
    }
    read: Json = {"title": _UNTITLED, "on": DEFAULT_SELECTION}
    fields = {"patterns": "on", "steps": "progression", "line": "progression"}
    for key in filter(data.__contains__, checks):
        with at(key):
            read[fields.get(key, key)] = checks[key](data[key])
    return System(**read)


def _read_patterns(data: object) -> Selection:
    patterns: dict[str, str | None] = {}
    for written, bet in table(data).items():
        pattern = "" if written == "otherwise" else written.upper().replace(" ", "")
        if written != "otherwise" and not _PATTERN.fullmatch(pattern):
            raise bad_rules(
                f"{quote(written)} is not a pattern. Write the last 1 to {LONGEST_PATTERN} "
                "decisions, oldest first, such as BBP, or write otherwise. Ties are skipped."
            )
        if pattern in patterns:
            raise bad_rules(f"{pattern} is given twice. Keep one.")
        with at(written):
            patterns[pattern] = None if bet == "none" else title(bet)
    if not any(patterns.values()):
        raise bad_rules('none of them bets. Add one such as BB = "banker".')
    return Selection(patterns)


def _read_steps(data: object) -> Progression:
    steps = items(data, 1, MAX_STEPS)
    rungs = []
    for number, step in enumerate(steps, start=1):
        with at(f"step {number}"):
            if len(table(step, ("stake", "win", "loss"))) < 3:
                raise bad_rules("give all three keys, as in { stake = 2, win = 1, loss = 3 }.")
            with at("stake"):
                units = _units(step["stake"])
            moves = [_move(step, result, number, len(steps)) for result in ("win", "loss")]
        rungs.append(Rung(units, *moves))
    return Progression(tuple(rungs))


def _move(step: Json, result: str, number: int, steps: int) -> int:
    with at(f'{result} (the next step, or "stop")'):
        return (
            STOP if step[result] == "stop" else int(whole_number(1, steps)(step[result])) - number
        )


def _units(value: Any) -> Fraction:
    if type(value) not in (int, float) or not 0 < value <= MAX_UNITS:
        raise bad_rules(f"use a number of units above 0 and up to {MAX_UNITS:,}: {quote(value)}.")
    return Fraction(str(value))
