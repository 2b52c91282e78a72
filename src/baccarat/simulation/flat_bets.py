"""Deals whole shoes with one unit on each bet, every coup."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import partial
from typing import Unpack

import numpy as np

from baccarat.core.bets import Bet
from baccarat.core.coup import Winner
from baccarat.core.rules import Rules
from baccarat.simulation.dealer import BATCH, Array, Dealer, Detail, dealing, facts_of, shoe_key
from baccarat.simulation.estimate import Estimate
from baccarat.simulation.jobs import Runner, RunOptions, Stopped, check_count, choose_seed
from baccarat.simulation.kernels.deal import NO_COUP, Dealing, tally
from baccarat.wire.encoder import Json

MAX_SHOES = 10**13
CHUNK = 32 * BATCH


@dataclass(frozen=True)
class Simulation:
    """`bets` holds each bet's mean gain on a stake of one, before rounding.

    It is not `complete` if it was cancelled: `shoes` is then the number that were finished.
    """

    seed: int
    shoes: int
    coups: int
    seconds: float
    complete: bool
    outcomes: Mapping[Winner, int]
    bets: Mapping[str, Estimate]

    def to_json(self) -> Json:
        return vars(self) | {
            "outcomes": {winner.value: count for winner, count in self.outcomes.items()},
            "bets": {name: gain._asdict() for name, gain in self.bets.items()},
        }


def simulate(
    rules: Rules,
    shoes: int,
    bets: Iterable[str] | None = None,
    *,
    seed: int | None = None,
    coups: int | None = None,
    **options: Unpack[RunOptions],
) -> Simulation:
    """Deal that many shoes, or only the first `coups` of each. `bets` default to the felt's."""
    check_count("shoes", shoes, MAX_SHOES)
    if coups is not None:
        check_count("coups", coups, MAX_SHOES)
    names = rules.bets if bets is None else [bets] if isinstance(bets, str) else bets
    chosen = [rules.bet(name) for name in names]
    seed, runner, detail = choose_seed(seed), Runner(**options), Detail.needed_by(chosen)
    task = partial(_count_outcomes, dealing(rules, detail), shoe_key(seed), detail, coups)
    counts, done = np.zeros(detail.outcomes, np.int64), 0
    for part in runner.run(task, shoes, CHUNK):
        counts, done = counts + part, min(done + CHUNK, shoes)
    seen = {outcome: n for outcome, n in enumerate(counts.tolist()) if n and outcome != NO_COUP}
    return Simulation(
        seed=seed,
        shoes=done,
        coups=sum(seen.values()),
        seconds=runner.seconds,
        complete=done == shoes,
        outcomes={w: sum(n for o, n in seen.items() if facts_of(o).winner is w) for w in Winner},
        bets={bet.name: _gain(bet, seen) for bet in chosen},
    )


def _count_outcomes(
    rules: Dealing, key: Array, detail: Detail, coups: int | None, seats: range, _: Stopped
) -> Array:
    counts = np.zeros(detail.outcomes, np.int64)
    for outcomes in Dealer(rules, key).one_shoe_each(seats, coups):
        tally(outcomes, counts)
    return counts


def _gain(bet: Bet, seen: Mapping[int, int]) -> Estimate:
    paid = [(float(bet.multiple_for(facts_of(outcome))), n) for outcome, n in seen.items()]
    return Estimate.from_sums(*(sum(n * gain**power for gain, n in paid) for power in range(3)))
