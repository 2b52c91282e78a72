"""Turns a system, a table and a session into the numbers that `kernels.session` plays from."""

from dataclasses import dataclass, field
from fractions import Fraction

import numpy as np

from baccarat.core.bets import Bet
from baccarat.core.coup import Winner
from baccarat.core.errors import InputError
from baccarat.core.facts import Facts
from baccarat.core.messages import Setting, msg
from baccarat.core.money import MAX_CENTS
from baccarat.core.roads import LOOK_BACK
from baccarat.core.rules import Rules
from baccarat.odds.exact import exact_odds
from baccarat.simulation.dealer import Detail, facts_of, pay_table
from baccarat.simulation.kernels import session as kernel
from baccarat.simulation.kernels.session import Pays, Plan
from baccarat.simulation.systems.selections import Selection, find_selection, road_marks
from baccarat.simulation.systems.system import AT_MAX, Session, System

WINNERS = {Winner.PLAYER: kernel.PLAYER, Winner.BANKER: kernel.BANKER, Winner.TIE: kernel.TIE}
NO_LIMIT = 2**61  # No sum may reach it, so that a sum of three still fits in 64 bits.


@dataclass(frozen=True)
class PreparedSystem:
    """A system ready to play. `bets` are in the order of their numbers in `plan`."""

    system: System
    plan: Plan
    bets: tuple[Bet, ...]
    round_wins_down_to: int
    multiples: dict[tuple[int, frozenset[Facts]], tuple[Fraction, int]] = field(
        default_factory=dict
    )
    """What each bet was found to pay on such a coup, and the result: a cache for plain Python."""

    def pays(self, detail: Detail) -> Pays:
        tables = (pay_table(bet, detail) for bet in self.bets)
        rates = [np.array([*map(self._rate, paid)], kernel.RATE)[lines] for paid, lines in tables]
        plain = [WINNERS[facts_of(outcome).winner] for outcome in range(Detail.VALUES.outcomes)]
        winners = np.resize(np.array(plain, np.uint8), detail.outcomes)
        return Pays(winners, np.array(rates, kernel.RATE))

    def check_fits(self) -> None:
        """Refuse a session in which any sum could overflow the kernel's 64 bits."""
        for bet, most in zip(self.bets, self.plan.most.tolist(), strict=True):
            for multiple in (Fraction(1), *(line.multiple for line in bet.pays)):
                if most * max(multiple.numerator, multiple * self.plan.coups) >= NO_LIMIT:
                    why = msg(
                        "Stakes of up to {most:money} on {bet:title}, for {length:,} coups, could "
                        "pass what 64 bits hold. Lower the table maximum, or lower {coups}.",
                        most=most,
                        bet=bet.title,
                        length=self.plan.coups,
                        coups=Setting("coups"),
                    )
                    raise InputError("too_large", why, "coups")

    def _rate(self, multiple: Fraction) -> tuple[int, int, int, int]:
        step = self.round_wins_down_to
        divisor = min(multiple.denominator * step, NO_LIMIT)  # Either way the win rounds to 0.
        return max(multiple.numerator, 0), divisor, step, result_of(multiple)


def result_of(multiple: Fraction) -> int:
    return kernel.WON if multiple > 0 else kernel.LOST if multiple else kernel.PUSHED


def prepare(rules: Rules, system: System, session: Session, coups: int) -> PreparedSystem:
    on, progression = system.on, system.progression
    selection = on if isinstance(on, Selection) else find_selection(on, rules)
    bets = tuple(map(rules.bet, rules.catalogue if system.function else selection.bets))
    limits = [rules.limits(bet.name) for bet in bets]
    minimums = [rules.min_bet] if system.function else [least for least, _ in limits]
    unit = session.unit_cents or max(minimums)
    if not system.function:
        _check_unit(rules, bets, unit)
    _check_funds(session, min(minimums))
    odds = exact_odds(rules, bets=[bet.name for bet in bets]).bets
    choices, next_history = selection.tables()
    stakes = [min(int(rung.units * unit), MAX_CENTS) for rung in progression.rungs]
    plan = Plan(
        choices=np.array(choices, np.uint8),
        next_history=np.array(next_history, np.uint16),
        by_coin=selection.by_coin,
        look_back=LOOK_BACK.get(selection.road or "", 0),
        road_marks=np.array(road_marks(), np.int64),
        method=progression.method,
        unit=unit,
        stakes=np.array(stakes, np.int64),
        moves=np.array([(rung.loss, 0, rung.win) for rung in progression.rungs], np.int64).ravel(),
        top_rung=np.uint32(len(stakes) - 1),
        beyond=progression.beyond * unit,
        at_max=AT_MAX.index(system.at_max),
        reset_each_shoe=system.new_shoe == "reset",
        least=np.array([least for least, _ in limits], np.int64),
        most=np.array([most for _, most in limits], np.int64),
        evs=np.array([float(odds[bet.name].ev) for bet in bets]),
        smallest_bet=min(minimums),
        bankroll=session.bankroll_cents or 2 * NO_LIMIT,
        at_risk=min(filter(None, (session.bankroll_cents, session.loss_limit_cents, 2 * NO_LIMIT))),
        goal=session.goal_cents or 2 * NO_LIMIT,
        coups=coups,
    )
    return PreparedSystem(system, plan, bets, rules.round_wins_down_to)


def _check_unit(rules: Rules, bets: tuple[Bet, ...], unit: int) -> None:
    for bet in bets:
        least, most = rules.limits(bet.name)
        if not least <= unit <= most:
            why = msg(
                "{bet:title} takes {least:money} to {most:money} at this table, so the unit cannot "
                "be {given:money}. Change {unit} or {rules}.",
                bet=bet.title,
                least=least,
                most=most,
                given=unit,
                unit=Setting("unit", keyword="unit_cents"),
                rules=Setting("rules"),
            )
            raise InputError("below_minimum" if unit < least else "above_maximum", why, "unit")


def _check_funds(session: Session, least: int) -> None:
    for name, cents in (
        ("bankroll", session.bankroll_cents),
        ("loss_limit", session.loss_limit_cents),
    ):
        if cents and cents < least:
            why = msg(
                "{given:money} does not cover the table minimum of {least:money}. Raise {funds}.",
                given=cents,
                least=least,
                funds=Setting(name, keyword=f"{name}_cents"),
            )
            raise InputError("below_minimum", why, name)
