"""Plays one session in plain Python, with the steps that the compiled kernel uses."""

from collections.abc import Iterator
from fractions import Fraction
from math import inf
from numbers import Real
from types import SimpleNamespace
from typing import Any, NamedTuple

from baccarat.core.bets import net_cents
from baccarat.core.coup import Winner
from baccarat.core.errors import InputError, quote, suggest
from baccarat.core.facts import Facts
from baccarat.core.messages import msg
from baccarat.core.money import MAX_CENTS
from baccarat.core.numbers import plain_number
from baccarat.simulation.kernels import session as kernel
from baccarat.simulation.systems.plan import WINNERS, PreparedSystem, result_of
from baccarat.simulation.systems.system import SoFar
from baccarat.simulation.systems.system_file import describe_failure

_NUMBERS: Any = (int, float, Real)


class Wager(NamedTuple):
    """What was backed on one coup, if anything. `total_cents` is the session's net after it."""

    winner: Winner
    bet: str | None
    stake_cents: int
    net_cents: int
    total_cents: int


class PlainSession:
    """One session. `coins` are the tosses of a random selection."""

    def __init__(self, prepared: PreparedSystem, coins: Iterator[int]) -> None:
        self._prepared, self._coins = prepared, coins
        plain = (part.tolist() if hasattr(part, "tolist") else part for part in prepared.plan)
        self._plan = kernel.Plan(*plain)  # type: ignore[arg-type]
        self._numbers = {bet.name: number for number, bet in enumerate(prepared.bets)}
        self._line = [0] * kernel.LONGEST_LINE
        self.seat = SimpleNamespace(**dict.fromkeys(kernel.SEAT.names or (), 0))
        self._so_far = SoFar()

    def start_shoe(self) -> None:
        kernel.start_shoe(self._plan, self.seat, self._line)
        self._so_far.winners = []
        if self._plan.reset_each_shoe:
            self._so_far.memory = {}

    def play(self, winner: Winner, possible: frozenset[Facts]) -> Wager | None:
        """Play a coup, unless the session has ended or ends before it."""
        plan, seat, so_far = self._plan, self.seat, self._so_far
        if seat.ending != kernel.PLAYING:
            return None
        bet, wanted = self._decide()
        name, stake, net = None, 0, 0
        if bet != kernel.NO_BET:
            stake = kernel.place(plan, seat, self._line, bet, wanted)
            if not stake:
                return None
            multiple, result = self._multiple(bet, possible)
            net = net_cents(stake, multiple, self._prepared.round_wins_down_to)
            kernel.settle(plan, seat, self._line, bet, stake, net, result)
            name = self._prepared.bets[bet].name
            so_far.last_stake, so_far.last_net = stake / plan.unit, net / plan.unit
        kernel.end_coup(plan, seat, WINNERS[winner])
        so_far.winners.append(winner)
        so_far.coups, so_far.net = seat.coups, seat.net / plan.unit
        return Wager(winner, name, stake, net, seat.net)

    def _decide(self) -> tuple[int, int]:
        plan = self._plan
        if not self._prepared.system.function:
            bet = next(self._coins) if plan.by_coin else kernel.select(plan, self.seat)
            return bet, kernel.wanted_stake(plan, self.seat, self._line)
        bet, wanted = self._ask()
        if plan.at_max == kernel.RESET and bet != kernel.NO_BET and wanted > plan.most[bet]:
            self._so_far.memory = {}
            return self._ask()
        return bet, wanted

    def _ask(self) -> tuple[int, int]:
        system = self._prepared.system
        assert system.function
        try:
            answer: Any = system.function(self._so_far)
        except (Exception, SystemExit) as error:
            cause = describe_failure(error)
            why = msg("{system} failed. {cause}.", system=system.title, cause=cause)
            raise InputError("bad_system", why) from error
        match answer:
            case None | (str(), 0):
                return kernel.NO_BET, 0
            case (str(name), _) if name not in self._numbers:
                advice = suggest(name, self._numbers)
            case (str(name), units) if isinstance(units, _NUMBERS) and 0 < units < inf:
                return self._numbers[name], round(
                    min(plain_number(units), MAX_CENTS) * self._plan.unit
                )
            case _:
                advice = msg('It must return a bet and its units, such as ("banker", 2), or None.')
        why = msg(
            "{system} cannot return {given}. {advice}",
            system=system.title,
            given=quote(answer),
            advice=advice,
        )
        raise InputError("bad_system", why)

    def _multiple(self, number: int, possible: frozenset[Facts]) -> tuple[Fraction, int]:
        known = self._prepared.multiples
        if (number, possible) not in known:
            bet = self._prepared.bets[number]
            bet.settle(0, possible, 1)  # Refuses if the facts do not agree.
            multiple = bet.multiple_for(next(iter(possible)))
            known[number, possible] = multiple, result_of(multiple)
        return known[number, possible]
