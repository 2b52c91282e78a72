"""Trying betting systems, on shuffled shoes or recorded ones, as `system` and the Lab do."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Unpack

from baccarat.core.errors import InputError
from baccarat.core.messages import Setting, msg
from baccarat.core.money import parse_money
from baccarat.core.rules import Rules
from baccarat.records.recorded import Records
from baccarat.simulation.checks import about
from baccarat.simulation.jobs import RunOptions
from baccarat.simulation.systems.replay import Replay, replay_system
from baccarat.simulation.systems.result import SystemResult
from baccarat.simulation.systems.sessions import compare_systems
from baccarat.simulation.systems.system import Session
from baccarat.simulation.systems.system_file import SystemLike


def read_session(*, coups: int | None = None, **amounts: str | float | None) -> Session:
    """A session from the `unit`, `bankroll`, `goal` and `loss_limit` that a user typed."""
    cents = {}
    for name, amount in amounts.items():
        if amount is not None:
            with about(name):
                cents[f"{name}_cents"] = parse_money(amount)
                if not cents[f"{name}_cents"]:
                    why = msg("use an amount above zero, or leave it out.")
                    raise InputError("bad_amount", why)
    return Session(**cents, coups=coups)


@dataclass(frozen=True)
class Comparison:
    systems: list[SystemResult]


@dataclass(frozen=True, kw_only=True)
class Trial:
    rules: Rules
    systems: Sequence[SystemLike]
    session: Session
    sessions: int | None = None
    seed: int | None = None

    def compare(self, **options: Unpack[RunOptions]) -> Comparison:
        results = compare_systems(
            self.rules,
            self.systems,
            self.session,
            sessions=self.sessions,
            seed=self.seed,
            **options,
        )
        return Comparison(results)

    def only_system(self) -> SystemLike:
        if len(self.systems) != 1:
            why = msg("Replay one system at a time, with one {on}.", on=Setting("on"))
            raise InputError("bad_system", why, "systems")
        return self.systems[0]

    def replay(self, records: Records, **options: Unpack[RunOptions]) -> Replay:
        played = self.rules, self.only_system(), records, self.session
        return replay_system(*played, sessions=self.sessions, seed=self.seed, **options)
