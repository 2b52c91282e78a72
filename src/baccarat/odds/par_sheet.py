"""What the exact odds come to: a par sheet for each bet. Odds are quoted before rounding."""

from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from math import lcm, sqrt

from baccarat.core.bets import LOSE, Bet, PayLine
from baccarat.core.coup import Winner
from baccarat.text.pay_lines import describe_line
from baccarat.wire.encoder import Json

Removal = Mapping[str, Mapping[str, Fraction | None]]
"""By bet and then by rank, the change in ev. None where it cannot be known."""


@dataclass(frozen=True, slots=True)
class LineOdds:
    """A row of a par sheet: `combinations` of all the deals, `out_of`, pay this `multiple`.

    `pays` holds its pay line; none for the coups that meet no line; or several of one multiple,
    where missing ranks or suits hide which of them is met.
    """

    pays: tuple[PayLine, ...]
    combinations: int
    out_of: int

    @property
    def when(self) -> str:
        return "; or ".join(str(describe_line(line)) for line in self.pays) or "any other coup"

    @property
    def odds(self) -> str:
        return self.pays[0].odds if self.pays else "lose"

    @property
    def multiple(self) -> Fraction:
        return self.pays[0].multiple if self.pays else LOSE

    @property
    def probability(self) -> Fraction:
        return Fraction(self.combinations, self.out_of)

    @property
    def contribution(self) -> Fraction:
        """This line's share of the ev."""
        return self.probability * self.multiple

    def to_json(self) -> Json:
        return {
            "when": self.when,
            "odds": self.odds,
            "combinations": self.combinations,
            **_both("probability", self.probability),
            **_both("contribution", self.contribution),
        }


@dataclass(frozen=True)
class BetOdds:
    """One bet's par sheet, for a stake of one."""

    name: str
    title: str
    lines: tuple[LineOdds, ...]

    @cached_property
    def ev(self) -> Fraction:
        """The mean gain."""
        return self._moment(1)

    @property
    def house_edge(self) -> Fraction:
        return -self.ev

    @property
    def house_edge_decided(self) -> Fraction | None:
        """The edge per bet that is won or lost. None if a push is certain."""
        return None if self.push_rate == 1 else self.house_edge / (1 - self.push_rate)

    @property
    def sd(self) -> float:
        return sqrt(self._moment(2) - self.ev**2)

    @cached_property
    def hit_rate(self) -> Fraction:
        """The chance of a win."""
        wins = sum(line.combinations for line in self.lines if line.multiple > 0)
        return Fraction(wins, self.lines[0].out_of)

    @cached_property
    def push_rate(self) -> Fraction:
        pushes = sum(line.combinations for line in self.lines if not line.multiple)
        return Fraction(pushes, self.lines[0].out_of)

    def _moment(self, power: int) -> Fraction:
        """Sums in whole numbers and divides last, which is several times as fast."""
        terms = [(line.combinations, line.multiple) for line in self.lines if line.combinations]
        scale = lcm(*(multiple.denominator for _, multiple in terms))
        whole = sum(ways * (m.numerator * scale // m.denominator) ** power for ways, m in terms)
        return Fraction(whole, self.lines[0].out_of * scale**power)

    def to_json(self) -> Json:
        decided = self.house_edge_decided
        return {
            "title": self.title,
            **_both("ev", self.ev),
            "house_edge": float(self.house_edge),
            "house_edge_decided": None if decided is None else float(decided),
            "sd": self.sd,
            "hit_rate": float(self.hit_rate),
            "push_rate": float(self.push_rate),
            "pays": [line.to_json() for line in self.lines],
            "needs": None,
        }


_FIGURES = ("ev", "ev_exact", "house_edge", "house_edge_decided", "sd", "hit_rate", "push_rate")


@dataclass(frozen=True)
class Odds:
    """The odds of one coup, with `cards` unseen, counted over `combinations` equal deals.

    Each bet `asked` for is in `bets`, or else in `unknown` with what it needs: "ranks", "suits"
    or "ranks and suits". `best_bet` has the highest ev of the felt's bets that can be priced.
    """

    cards: int
    combinations: int
    outcomes: Mapping[Winner, Fraction]
    asked: tuple[Bet, ...]
    bets: Mapping[str, BetOdds]
    unknown: Mapping[str, str]
    best_bet: BetOdds | None

    def to_json(self, removal: Removal | None = None) -> Json:
        bets = {bet.name: self._bet_json(bet) for bet in self.asked}
        for name, effects in (removal or {}).items():
            bets[name]["removal"] = {r: None if e is None else float(e) for r, e in effects.items()}
        best = self.best_bet
        return {
            "cards": self.cards,
            "combinations": self.combinations,
            "outcomes": {
                winner.value: {"combinations": int(chance * self.combinations)}
                | _both("probability", chance)
                for winner, chance in self.outcomes.items()
            },
            "bets": bets,
            "best_bet": best and best.name,
            "cost_per_100_coups": best and float(100 * best.house_edge),
        }

    def _bet_json(self, bet: Bet) -> Json:
        if bet.name in self.bets:
            return self.bets[bet.name].to_json()
        blanks = dict.fromkeys((*_FIGURES, "pays"))
        return {"title": bet.title, **blanks, "needs": self.unknown[bet.name]}


def _both(key: str, number: Fraction) -> Json:
    return {key: float(number), f"{key}_exact": str(number)}
