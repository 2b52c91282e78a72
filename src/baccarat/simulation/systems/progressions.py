"""How much to stake. Each built-in progression is data for `kernels.session`."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

from baccarat.simulation.kernels.session import LABOUCHERE, LADDER, OSCAR, RESTART

_RUNGS = 64  # Enough for a Fibonacci stake of one cent to pass any table's maximum.


class Rung(NamedTuple):
    """A stake in units, and how many rungs to climb after a win, a loss and a push.

    No units are a paper bet, and None is a parlay. `on` is a selection of its own, and `also` has
    the units of further bets.
    """

    units: Fraction | None
    win: int = 0
    loss: int = 0
    push: int = 0
    on: str | None = None
    also: tuple[tuple[str, Fraction], ...] = ()


@dataclass(frozen=True)
class Progression:
    """A ladder of stakes; above its top, each rung stakes `beyond` more and moves as the top does.

    Labouchère's rungs are its first line.
    """

    rungs: tuple[Rung, ...]
    beyond: int = 0
    method: int = LADDER


def labouchere(line: Iterable[int | Fraction]) -> Progression:
    return Progression(tuple(Rung(Fraction(units)) for units in line), method=LABOUCHERE)


def _chase(stakes: Iterable[int], win: int, beyond: int = 0) -> Progression:
    """Climb a rung after each loss."""
    return Progression(tuple(Rung(Fraction(units), win, 1) for units in stakes), beyond)


def _press(*stakes: int) -> Progression:
    """Climb a rung after each win, and start again after a loss or the last rung."""
    wins = [1] * (len(stakes) - 1) + [RESTART]
    pairs = zip(stakes, wins, strict=True)
    return Progression(tuple(Rung(Fraction(units), win, RESTART) for units, win in pairs))


def _fibonacci() -> list[int]:
    numbers = [1, 1]
    while len(numbers) < _RUNGS:
        numbers.append(sum(numbers[-2:]))
    return numbers


PROGRESSIONS: Mapping[str, Progression] = {
    "flat": _press(1),
    "martingale": _chase((2**rung for rung in range(_RUNGS)), RESTART),
    "grand-martingale": _chase((2 ** (rung + 1) - 1 for rung in range(_RUNGS)), RESTART),
    "paroli": _press(1, 2, 4),
    "fibonacci": _chase(_fibonacci(), win=-2),
    "dalembert": _chase([1], win=-1, beyond=1),
    "labouchere": labouchere([1, 2, 3]),
    "oscars-grind": Progression((Rung(Fraction(1)),), method=OSCAR),
    "1-3-2-6": _press(1, 3, 2, 6),
}
