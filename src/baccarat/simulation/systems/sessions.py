"""Simulates many sessions of a system, or of several on the same shoes."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from math import floor, log10
from typing import Unpack

import numpy as np

from baccarat.core.errors import InputError
from baccarat.core.messages import msg
from baccarat.core.rules import Rules
from baccarat.rulebook.rules_file import RulesSource, load_rules
from baccarat.simulation.checks import check_count, check_list, choose_seed
from baccarat.simulation.dealer import BATCH, Array, Detail, dealing, shoe_key
from baccarat.simulation.jobs import Runner, RunOptions, cancelled_error
from baccarat.simulation.kernels.chance import LANES
from baccarat.simulation.kernels.seats import Pays
from baccarat.simulation.outcomes import Outcomes
from baccarat.simulation.systems.plan import PreparedSystem, prepare
from baccarat.simulation.systems.result import SystemResult
from baccarat.simulation.systems.sessions_task import SessionsTask
from baccarat.simulation.systems.shortcut import tabulate
from baccarat.simulation.systems.system import OPEN_ENDED_COUPS, Session, System, check_session
from baccarat.simulation.systems.system_file import SystemLike, make_system
from baccarat.simulation.systems.totals import Totals

MAX_SESSIONS = 10**12
MAX_SYSTEMS = 16
DEFAULT_SESSIONS = 100_000
OPEN_ENDED_PYTHON_COUPS = 10_000

# Work is counted in compiled coups.
_DEFAULT_WORK = 2e8
_CHUNK_WORK = 1e7
_PYTHON_COUP = 1000
_SHOE_WORK = 40
_PILOTS = {1: (LANES, OPEN_ENDED_COUPS), _PYTHON_COUP: (16, 2000)}  # Sessions, and most coups.

EachBatch = Callable[[int, range, Array], object]
"""Is given a system's place among those compared, and the numbers and seats of some sessions."""


def run_system(
    rules: RulesSource,
    system: SystemLike,
    session: Session | None = None,
    *,
    sessions: int | None = None,
    seed: int | None = None,
    **options: Unpack[RunOptions],
) -> SystemResult:
    """Play that many sessions: by default 100,000, or as many as take a few seconds."""
    return compare_systems(rules, [system], session, sessions=sessions, seed=seed, **options)[0]


def compare_systems(
    rules: RulesSource,
    systems: Iterable[SystemLike],
    session: Session | None = None,
    *,
    sessions: int | None = None,
    seed: int | None = None,
    **options: Unpack[RunOptions],
) -> list[SystemResult]:
    """Play each system on the same shoes. Each gets the shoes that it would get alone."""
    return play_systems(rules, systems, session, sessions, seed, Runner(**options))


def play_systems(
    rules: RulesSource,
    systems: Iterable[SystemLike],
    session: Session | None,
    sessions: int | None,
    seed: int | None,
    runner: Runner,
    each_batch: EachBatch | None = None,
) -> list[SystemResult]:
    rules, session = load_rules(rules), check_session(session)
    listed = [systems] if isinstance(systems, str) else check_list("systems", systems)
    chosen = [make_system(system) for system in listed]
    if not 1 <= len(chosen) <= MAX_SYSTEMS:
        why = msg("Compare 1 to {most} systems, not {given}.", most=MAX_SYSTEMS, given=len(chosen))
        raise InputError("bad_number", why, "systems")
    if sessions is not None:
        sessions = check_count("sessions", sessions, MAX_SESSIONS)
    seed = choose_seed(seed)
    task = _task(rules, chosen, session, seed)
    if runner.cluster is None and any(system.function for system in chosen):
        runner.workers = 1  # Python runs one thread at a time, and a user's code may expect it.
    work = _work_in_session(task, seed, runner)
    sessions = sessions or _round_count(min(_DEFAULT_WORK / work, DEFAULT_SESSIONS))
    totals = [Totals() for _ in chosen]
    for parts in runner.run(replace(task, listing=bool(each_batch)), sessions, _chunk(work)):
        for place, (total, part) in enumerate(zip(totals, parts, strict=True)):
            while each_batch and part.listed:
                each_batch(place, *part.listed.pop(0))
            total.add(part)
    return [
        SystemResult.of(
            total,
            prepared,
            task.sample_at,
            rules=rules,
            session=session,
            seed=seed,
            seconds=runner.seconds,
            complete=total.sums["sessions"] == sessions,
        )
        for total, (prepared, _) in zip(totals, task.systems, strict=True)
    ]


def _task(rules: Rules, systems: Sequence[System], session: Session, seed: int) -> SessionsTask:
    in_python = any(system.function for system in systems)
    coups = OPEN_ENDED_PYTHON_COUPS if in_python and session.open_ended else session.most_coups
    ready = [prepare(rules, system, session, coups) for system in systems]
    for prepared in ready:
        prepared.check_fits()
    detail = Detail.needed_by(bet for prepared in ready for bet in prepared.bets)
    detail = Detail.SUITS if in_python else detail  # A Python system may look at any card.
    return SessionsTask(
        dealing(rules, detail),
        shoe_key(seed),
        [_with_pays(each, detail) for each in ready],
        _sample_at(coups),
        session,
    )


def _with_pays(prepared: PreparedSystem, detail: Detail) -> tuple[PreparedSystem, Pays | None]:
    if prepared.system.function:
        return prepared, None
    outcomes = Outcomes(prepared.bets, detail)
    pays = prepared.pays(outcomes)
    shortcut = tabulate(prepared, pays, outcomes)
    return replace(prepared, outcomes=outcomes), pays._replace(shortcut=shortcut)


def _sample_at(coups: int) -> Array:
    """Every coup at first, then further apart, since nobody yet knows how long play will last."""
    spaced = np.geomspace(1, coups, 300).round()
    return np.append(np.unique(spaced).astype(np.int64), 0)


def _work_in_session(task: SessionsTask, seed: int, runner: Runner) -> float:
    """Roughly what one session costs. If it may be long, a few others are played to find out."""
    coups = task.systems[0][0].plan.coups
    costs = [_PYTHON_COUP if pays is None else 1 for _, pays in task.systems]
    if coups <= _DEFAULT_WORK / DEFAULT_SESSIONS:
        return _SHOE_WORK + coups * sum(costs)
    sessions, most = _PILOTS[max(costs)]
    short = min(coups, most)
    systems = [(replace(p, plan=p.plan._replace(coups=short)), pays) for p, pays in task.systems]
    pilot = replace(task, key=shoe_key(seed, "pilot"), systems=systems)
    tried = [total.sums for total in pilot(range(sessions), runner.cancelled)]
    if runner.cancelled():
        raise cancelled_error()
    lengths = [(sums["played"] + sums["coups"] * (coups - short)) / sessions for sums in tried]
    return _SHOE_WORK + sum(cost * length for cost, length in zip(costs, lengths, strict=True))


def _chunk(work: float) -> int:
    return min(max(int(_CHUNK_WORK / work) // LANES, 1) * LANES, 16 * BATCH)


def _round_count(number: float) -> int:
    """A number such as 5,000 or 20,000 at or below this one, but at least 100."""
    power: int = 10 ** floor(log10(max(number, 100)))
    return max(digit * power for digit in (1, 2, 5) if digit == 1 or digit * power <= number)
