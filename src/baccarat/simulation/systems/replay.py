"""Plays a system over recorded shoes, and says how ordinary its result is."""

import random
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cache
from typing import Protocol, Unpack

from baccarat.core.coup import Coup, Winner
from baccarat.core.errors import InputError, UnknowableError
from baccarat.core.facts import Facts, possible_facts
from baccarat.core.messages import show_money
from baccarat.core.money import format_money
from baccarat.core.roads import Result
from baccarat.core.rules import Rules
from baccarat.odds.endings import all_facts
from baccarat.simulation.jobs import RunOptions, can_simulate, choose_seed
from baccarat.simulation.systems.plan import prepare
from baccarat.simulation.systems.result import CENTS, SystemResult
from baccarat.simulation.systems.sessions import run_system
from baccarat.simulation.systems.sitting import Sitting, Wager
from baccarat.simulation.systems.system import MAX_COUPS, Session
from baccarat.simulation.systems.system_file import SystemLike, make_system
from baccarat.simulation.systems.totals import ENDINGS
from baccarat.simulation.wording import amount, share
from baccarat.wire.encoder import Json

_RARE = 0.025
_FEWEST_RARE = 3  # With fewer such sessions to be expected, seeing none shows nothing.


class Recorded(Protocol):
    """A coup as far as it was written down, such as `read_shoes` gives."""

    @property
    def winner(self) -> Winner: ...
    def possible_facts(self) -> Iterable[Facts]: ...


@dataclass(frozen=True, kw_only=True)
class Replay:
    """One session over the records. `shoes` holds a wager for every coup played, bet or not.

    `ending` is "records" if they ran out. `simulated` is the same session on shuffled shoes.
    """

    system: str
    seed: int
    shoes: tuple[tuple[Wager, ...], ...]
    net_cents: int
    staked_cents: int
    largest_stake_cents: int
    drawdown_cents: int
    expected_net: float
    ending: str
    simulated: SystemResult | None = None

    @property
    def wagers(self) -> list[Wager]:
        return [wager for shoe in self.shoes for wager in shoe]

    @property
    def standing(self) -> dict[str, float] | None:
        """The shares of simulated sessions that did `better`, the `same` and `worse`."""
        if self.simulated is None:
            return None
        nets, net = self.simulated.nets, self.net_cents / CENTS
        shares = {"better": nets > net, "same": nets == net, "worse": nets < net}
        return {name: float(which.mean()) for name, which in shares.items()}

    @property
    def verdict(self) -> str:
        if not self.staked_cents:
            return f"{self.system} never placed a bet on these shoes."
        result = (
            f"{self.system} finished at {show_money(self.net_cents, signed=True)} on these shoes, "
            f"where the edge on what it staked comes to {amount(self.expected_net, signed=True)}"
        )
        if not (self.simulated and (standing := self.standing)):
            return f"{result}."
        as_well, as_badly = 1 - standing["worse"], 1 - standing["better"]
        if min(as_well, as_badly) >= _RARE:
            alike, how = (as_badly, "badly") if self.net_cents < 0 else (as_well, "well")
            return (
                f"{result}; {share(alike)} of shuffled sessions do as {how}, so luck explains it."
            )
        rarity, sessions = min(as_well, as_badly), len(self.simulated.nets)
        if sessions * _RARE < _FEWEST_RARE:
            return f"{result}; give more --sessions to tell how rare that is."
        few = f"only {share(rarity)} of" if rarity else f"none of {sessions:,}"
        return (
            f"{result}; {few} shuffled sessions do as "
            f"{'well' if as_well < as_badly else 'badly'}, which is rare luck, unless the system "
            "was fitted to these shoes or the records are faulty."
        )

    def to_json(self) -> Json:
        wagers, written = self.wagers, cache(format_money)  # A million coups have few amounts.
        money = ("net", "staked", "largest_stake", "drawdown")
        return {
            "system": self.system,
            "seed": self.seed,
            "coups": len(wagers),
            "bets": [wager.bet for wager in wagers],
            "stakes": [written(wager.stake_cents) for wager in wagers],
            "nets": [written(wager.net_cents) for wager in wagers],
            **{name: format_money(getattr(self, f"{name}_cents")) for name in money},
            "expected_net": self.expected_net,
            "ending": self.ending,
            "standing": self.standing,
            "simulated": self.simulated and self.simulated.to_json(),
            "verdict": self.verdict,
        }


def replay_system(
    rules: Rules,
    system: SystemLike,
    shoes: Iterable[Iterable[Recorded | Coup | str]],
    session: Session | None = None,
    *,
    sessions: int | None = None,
    seed: int | None = None,
    **options: Unpack[RunOptions],
) -> Replay:
    """Play one session across `shoes`, each a sequence of coups or of winners: `["BBPT", "PB"]`.

    It is set among `sessions` simulated ones, unless that is 0 or Numba is missing.
    """
    chosen, session, seed = make_system(system), session or Session(), choose_seed(seed)
    if isinstance(shoes, str):
        shoes = [shoes]
    records = [list(shoe) for shoe in shoes]
    recorded = sum(map(len, records))
    if not 1 <= recorded <= MAX_COUPS:
        raise InputError("bad_number", f"Replay 1 to {MAX_COUPS:,} coups, not {recorded:,}.")
    coups = min(recorded, session.coups or recorded)
    sitting = Sitting(prepare(rules, chosen, session, coups), _coins(seed))
    played = tuple(tuple(_play(sitting, shoe, n)) for n, shoe in enumerate(records, start=1))
    seat, simulated = sitting.seat, None
    if sessions != 0 and can_simulate():
        like_this = replace(session, coups=coups)
        simulated = run_system(rules, chosen, like_this, sessions=sessions, seed=seed, **options)
    ending = ENDINGS[seat.ending] or "coups"
    return Replay(
        system=chosen.name,
        seed=seed,
        shoes=played,
        net_cents=seat.net,
        staked_cents=seat.staked,
        largest_stake_cents=seat.largest,
        drawdown_cents=seat.drawdown,
        expected_net=seat.expected / CENTS,
        ending="records" if ending == "coups" and coups == recorded else ending,
        simulated=simulated,
    )


def _play(sitting: Sitting, shoe: list[Recorded | Coup | str], number: int) -> Iterator[Wager]:
    sitting.start_shoe()
    for place, coup in enumerate(shoe, start=1):
        try:
            wager = sitting.play(*_read(coup))
        except UnknowableError as error:
            raise UnknowableError(
                error.code,
                f"Shoe {number}, coup {place}: {error} The record does not give them. Use records "
                "with the cards, or a bet that results alone settle.",
            ) from None
        if wager is None:
            return
        yield wager


def _read(coup: Recorded | Coup | str) -> tuple[Winner, frozenset[Facts]]:
    if isinstance(coup, str):
        return _from_winner(coup)
    possible = possible_facts(coup) if isinstance(coup, Coup) else coup.possible_facts()
    return coup.winner, frozenset(possible)


@cache
def _from_winner(word: str) -> tuple[Winner, frozenset[Facts]]:
    winner = Result.of(word).winner
    return winner, frozenset(facts for facts in all_facts() if facts.winner is winner)


def _coins(seed: int) -> Iterator[int]:
    generator = random.Random(f"coins {seed}")
    while True:
        yield int(generator.random() < 0.5)
