"""A betting system, and the terms of the session in which it is played."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from baccarat.core.coup import Winner
from baccarat.core.errors import InputError, quote, suggest
from baccarat.core.messages import Message, Setting, msg
from baccarat.core.money import MAX_CENTS
from baccarat.core.numbers import plain_number
from baccarat.simulation.checks import about, check_count
from baccarat.simulation.systems.progressions import PROGRESSIONS, Progression
from baccarat.simulation.systems.selections import Selection

AT_MAX = ("cap", "reset", "stop")  # In the order of the kernels' CAP, RESET and QUIT.
NEW_SHOE = ("continue", "reset")
MAX_COUPS = 10_000_000
UNTITLED = msg("Your system")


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

    title: str = UNTITLED.text
    progression: Progression = field(default=PROGRESSIONS["flat"], repr=False)
    on: str | Selection = "banker"
    at_max: str = AT_MAX[0]
    new_shoe: str = NEW_SHOE[0]
    function: SystemFunction | None = None

    def __post_init__(self) -> None:
        if not isinstance(self.on, str | Selection):
            why = msg("{given} is not the name of a bet or a selection.", given=quote(self.on))
            raise InputError("unknown_selection", why, "on")
        for name, choices in (("at_max", AT_MAX), ("new_shoe", NEW_SHOE)):
            if (value := getattr(self, name)) not in choices:
                why = msg(
                    "{setting} cannot be {given}. {advice}",
                    setting=Setting(name),
                    given=quote(value),
                    advice=suggest(str(value), choices),
                )
                raise InputError("bad_system", why, name)

    @property
    def label(self) -> Message | str:
        """Its title, and what it backs if that has a name."""
        title = UNTITLED if self.title == UNTITLED.text else self.title
        named = isinstance(self.on, str) and not self.function
        return msg("{system} on {selection}", system=title, selection=self.on) if named else title

    @property
    def name(self) -> str:
        return str(self.label)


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
            object.__setattr__(self, "coups", check_count("coups", self.coups, MAX_COUPS))
        for name in ("unit", "bankroll", "goal", "loss_limit"):
            cents = plain_number(getattr(self, keyword := f"{name}_cents"))
            if cents is not None and (type(cents) is not int or not 0 < cents <= MAX_CENTS):
                why = msg("use a whole number of cents, from 0.01 to {most:money}.", most=MAX_CENTS)
                with about(name, keyword):
                    raise InputError("bad_amount", why)
            object.__setattr__(self, keyword, cents)

    @property
    def open_ended(self) -> bool:
        """Whether only money ends it."""
        money = self.bankroll_cents or self.goal_cents or self.loss_limit_cents
        return self.coups is None and bool(money)


def check_session(session: Session | None) -> Session:
    if not isinstance(session, Session | None):
        why = msg(
            "{given} is not a Session. Give one like Session(coups=200).", given=quote(session)
        )
        raise InputError("bad_option", why, "session")
    return session or Session()
