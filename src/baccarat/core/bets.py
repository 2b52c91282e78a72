"""A bet is a pay table. This is the only code that decides what one pays."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from fractions import Fraction

from baccarat.core.errors import UnknowableError
from baccarat.core.facts import SUIT_CONDITIONS, Facts, FactValue
from baccarat.core.messages import msg
from baccarat.core.money import check_cents, round_down

PUSH = Fraction(0)
LOSE = Fraction(-1)
MAIN_BETS = ("player", "banker")


@dataclass(frozen=True, slots=True)
class PayLine:
    """One line of a pay table: `odds` as written, and as the `multiple` of the stake won."""

    when: Mapping[str, tuple[FactValue, ...]]
    odds: str
    multiple: Fraction

    def matches(self, facts: Facts) -> bool:
        return all(getattr(facts, name) in values for name, values in self.when.items())


@dataclass(frozen=True, slots=True)
class Settlement:
    """What a stake came to. `net_cents` is after any commission."""

    stake_cents: int
    net_cents: int
    commission_cents: int = 0


@dataclass(frozen=True, slots=True, repr=False)
class Bet:
    """The first line of `pays` that matches a coup decides it; with none, the bet loses."""

    name: str
    title: str
    pays: tuple[PayLine, ...]

    @property
    def conditions(self) -> frozenset[str]:
        """The facts that this bet depends on."""
        return frozenset(name for line in self.pays for name in line.when)

    @property
    def winning_odds(self) -> list[str]:
        """The different odds at which it can win, as the felt prints them."""
        return list(dict.fromkeys(line.odds for line in self.pays if line.multiple > 0))

    @property
    def takes_commission(self) -> bool:
        """Whether this is an even-money bet from whose every win the house keeps a share."""
        return self.name in MAIN_BETS and all(line.multiple < 1 for line in self.pays)

    def line_for(self, facts: Facts) -> PayLine | None:
        return next((line for line in self.pays if line.matches(facts)), None)

    def multiple_for(self, facts: Facts) -> Fraction:
        """The gain on a stake of one, before rounding: 0 for a push, -1 for a loss."""
        line = self.line_for(facts)
        return line.multiple if line else LOSE

    def settle(self, stake_cents: int, possible: Iterable[Facts], step_cents: int) -> Settlement:
        """Settle a stake, rounding a win down to the step, if all `possible` facts agree."""
        stake_cents = check_cents(stake_cents, least=0)
        multiples = {self.multiple_for(facts) for facts in possible}
        if len(multiples) != 1:
            missing = msg("ranks and suits") if self.conditions & SUIT_CONDITIONS else msg("ranks")
            why = msg(
                "{bet:title} cannot be settled without the cards' {missing}.",
                bet=self.title,
                missing=missing,
            )
            raise UnknowableError("unknown_result", why)
        multiple = multiples.pop()
        net = net_cents(stake_cents, multiple, step_cents)
        commission = stake_cents - net if multiple > 0 and self.takes_commission else 0
        return Settlement(stake_cents, net, commission)

    def __repr__(self) -> str:
        return f"<Bet {self.name} pays {', '.join(self.winning_odds)}>"


def net_cents(stake_cents: int, multiple: Fraction, step_cents: int) -> int:
    """The gain on a stake. Only a win is rounded, and always down."""
    return round_down(stake_cents * multiple, step_cents if multiple > 0 else 1)
