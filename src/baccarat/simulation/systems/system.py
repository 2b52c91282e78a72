"""A betting system, and the terms of the session in which it is played."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from baccarat.core.coup import Winner
from baccarat.core.errors import InputError, quote, suggest
from baccarat.core.messages import show_money
from baccarat.core.money import MAX_CENTS
from baccarat.simulation.jobs import check_count
from baccarat.simulation.systems.progressions import PROGRESSIONS, Progression
from baccarat.simulation.systems.selections import Selection

AT_MAX = ("cap", "reset", "stop")  # In the order of the kernels' CAP, RESET and QUIT.
NEW_SHOE = ("continue", "reset")
DEFAULT_SELECTION = "banker"
MAX_COUPS = 10_000_000


@dataclass
class SoFar:
    """What a Python system is shown before each coup. Amounts are in units.

    `winners` are this shoe's. `last_stake` and `last_net` are those of the last bet placed.
    `memory` is the system's own: it is emptied with each session, and whenever the system resets.
    """

    winners: list[Winner] = field(default_factory=list)
    coups: int = 0
    net: float = 0.0
    last_stake: float = 0.0
    last_net: float = 0.0
    memory: dict[str, Any] = field(default_factory=dict)


SystemFunction = Callable[[SoFar], tuple[str, float] | None]


@dataclass(frozen=True)
class System:
    """A progression and a selection, or else a `function` that does the work of both."""

    title: str
    progression: Progression = field(default=PROGRESSIONS["flat"], repr=False)
    on: str | Selection = DEFAULT_SELECTION
    at_max: str = AT_MAX[0]
    new_shoe: str = NEW_SHOE[0]
    function: SystemFunction | None = None

    def __post_init__(self) -> None:
        for name, choices in (("at_max", AT_MAX), ("new_shoe", NEW_SHOE)):
            if (value := getattr(self, name)) not in choices:
                advice = suggest(str(value), choices)
                raise InputError("bad_system", f"{name} cannot be {quote(value)}. {advice}")

    @property
    def name(self) -> str:
        """Its title, and what it backs if that has a name."""
        named = isinstance(self.on, str) and not self.function
        return f"{self.title} on {self.on}" if named else self.title


@dataclass(frozen=True, kw_only=True)
class Session:
    """What a bettor brings, and when they leave. The unit is by default the table minimum."""

    unit_cents: int | None = None
    bankroll_cents: int | None = None
    goal_cents: int | None = None
    loss_limit_cents: int | None = None
    coups: int | None = None

    def __post_init__(self) -> None:
        if self.coups is not None:
            check_count("coups", self.coups, MAX_COUPS)
        for name in ("unit", "bankroll", "goal", "loss_limit"):
            cents = getattr(self, f"{name}_cents")
            if cents is not None and (type(cents) is not int or not 0 < cents <= MAX_CENTS):
                raise InputError(
                    "bad_amount",
                    f"The {name.replace('_', ' ')} must be a whole number of cents, from 0.01 to "
                    f"{show_money(MAX_CENTS)}.",
                )

    @property
    def open_ended(self) -> bool:
        """Whether only money ends it."""
        money = self.bankroll_cents or self.goal_cents or self.loss_limit_cents
        return self.coups is None and bool(money)
