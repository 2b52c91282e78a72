"""Tabulates a system for `kernels.shortcut`, by playing one coup from each of its states."""

from dataclasses import replace
from itertools import product

import numpy as np

from baccarat.simulation.dealer import facts_of
from baccarat.simulation.kernels.session import LADDER, PLAYING, Pays
from baccarat.simulation.kernels.shortcut import NOT_ORDINARY, TURN, Shortcut
from baccarat.simulation.systems.plain_session import PlainSession
from baccarat.simulation.systems.plan import NO_LIMIT, PreparedSystem

_MOST_TURNS = 2000  # More would take longer to tabulate than they save, and leave the cache.


def tabulate(prepared: PreparedSystem, pays: Pays) -> Shortcut:
    """Only a ladder whose bets follow patterns has few enough states."""
    plan = prepared.plan
    sorts, examples = _sort_outcomes(pays)
    histories, rungs, width = len(plan.choices), len(plan.stakes), len(examples)
    simple = plan.method == LADDER and not plan.by_coin and not plan.look_back and not plan.beyond
    if not simple or histories * rungs * width > _MOST_TURNS:
        return Shortcut(sorts, width, np.zeros(0, TURN))
    unbounded = plan._replace(bankroll=NO_LIMIT, at_risk=NO_LIMIT, goal=NO_LIMIT, coups=NO_LIMIT)
    plain = PlainSession(replace(prepared, plan=unbounded), iter(()))
    seat, turns = plain.seat, []
    for history, rung, outcome in product(range(histories), range(rungs), examples):
        seat.history, seat.step, seat.ending, seat.net, seat.expected = history, rung, PLAYING, 0, 0
        wager = plain.play(facts_of(outcome).winner, frozenset([facts_of(outcome)]))
        if wager and seat.ending == PLAYING and seat.step < rungs:
            row = (seat.history * rungs + seat.step) * width
            turns.append((wager.stake_cents, wager.net_cents, seat.expected, row))
        else:
            turns.append((NOT_ORDINARY, 0, 0, 0))
    return Shortcut(sorts, width, np.array(turns, TURN))


def _sort_outcomes(pays: Pays) -> tuple[np.ndarray, list[int]]:
    """The sort of each outcome, and an outcome of each sort."""
    rates = (pays.rates[name].astype(np.int64) for name in ("numerator", "divisor", "result"))
    traits = np.vstack([pays.winners, *rates])
    _, examples, sorts = np.unique(traits, axis=1, return_index=True, return_inverse=True)
    return sorts.ravel().astype(np.uint16), examples.tolist()
