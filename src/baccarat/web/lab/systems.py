"""Betting systems on shuffled shoes and on a user's own. A system is data, and is never run."""

from dataclasses import replace

from baccarat.app.reports.system_charts import spread_bars, system_charts
from baccarat.core.errors import InputError
from baccarat.core.money import parse_money
from baccarat.core.rules import Rules
from baccarat.simulation.checks import check_count
from baccarat.simulation.jobs import RunOptions
from baccarat.simulation.systems.replay import replay_system
from baccarat.simulation.systems.result import SystemResult
from baccarat.simulation.systems.selections import find_selection
from baccarat.simulation.systems.sessions import compare_systems
from baccarat.simulation.systems.system import Session, System
from baccarat.simulation.systems.system_file import make_system, parse_system
from baccarat.web.lab import limits
from baccarat.web.lab.files import records_of
from baccarat.web.lab.forms import ReplayForm, SessionForm, SystemsForm
from baccarat.web.lab.odds import rules_of
from baccarat.wire.encoder import Json, encode

_AMOUNTS = ("unit", "bankroll", "goal", "loss_limit")


def compare(form: SystemsForm, options: RunOptions) -> Json:
    rules = rules_of(form)
    systems = [_system(given, n, rules) for n, given in enumerate(form.systems, start=1)]
    results = compare_systems(
        rules, systems, _session(form), sessions=form.sessions, seed=form.seed, **options
    )
    return {"systems": [_with_charts(result) for result in results]}


def replay(form: ReplayForm, options: RunOptions) -> Json:
    rules, session = rules_of(form), _session(form)
    system = _system(form.system, 1, rules)
    shoes = [shoe.coups for shoe in records_of(form).shoes]
    played = replay_system(
        rules, system, shoes, session, sessions=form.sessions, seed=form.seed, **options
    )
    return played.to_json() | {
        "simulated": played.simulated and _with_charts(played.simulated),
        "charts": encode(system_charts(played)),
    }


def _system(given: str | Json, number: int, rules: Rules) -> System:
    """With its selection looked up, a system goes by its title alone, in the page's words."""
    try:
        system = parse_system(given) if isinstance(given, str) else make_system(given)
        on = system.on
        return replace(system, on=find_selection(on, rules)) if isinstance(on, str) else system
    except InputError as error:
        cause = error.message.removeprefix("system: ")
        raise InputError(error.code, f"system {number}: {cause}") from None


def _session(form: SessionForm) -> Session:
    for name, most in ("coups", limits.SESSION_COUPS), ("sessions", limits.SESSIONS):
        if (count := getattr(form, name)) is not None:
            check_count(name, count, most)
    cents = {f"{name}_cents": _cents(name, getattr(form, name)) for name in _AMOUNTS}
    return Session(**cents, coups=form.coups)


def _cents(name: str, amount: str | None) -> int | None:
    try:
        cents = None if amount is None else parse_money(amount)
    except InputError as error:
        raise InputError(error.code, f"{name}: {error}") from None
    if cents == 0:
        raise InputError("bad_amount", f"{name}: use an amount above zero, or leave it out.")
    return cents


def _with_charts(result: SystemResult) -> Json:
    return result.to_json() | {
        "margin": result.mean.margin,
        "charts": encode(system_charts(result)),
        "fan": result.fan._asdict(),
        "spread": spread_bars(result)._asdict(),
    }
