"""What several bets pay together on one coup. They are not independent, so each needs the rest."""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction

from baccarat.core.bets import LOSE, Bet
from baccarat.core.rules import Rules
from baccarat.odds.endings import line_numbers
from baccarat.odds.unseen import Unseen
from baccarat.odds.ways import count_ways


def joint_chances(rules: Rules, bets: Sequence[Bet]) -> dict[tuple[Fraction, ...], Fraction]:
    """On a full shoe, the chance of each combination of multiples that can occur, one a bet."""
    counted = count_ways(Unseen(rules.decks, (), False), 0, 1).counted.ravel().tolist()
    by_lines: Counter[tuple[int, ...]] = Counter()
    columns = (line_numbers(bet).ravel().tolist() for bet in bets)
    for ways, *lines in zip(counted, *columns, strict=True):
        by_lines[tuple(lines)] += ways
    multiples = [[*(line.multiple for line in bet.pays), LOSE] for bet in bets]
    by_multiples: Counter[tuple[Fraction, ...]] = Counter()
    for met, ways in by_lines.items():
        by_multiples[tuple(each[line] for each, line in zip(multiples, met, strict=True))] += ways
    return {paid: Fraction(ways, sum(counted)) for paid, ways in by_multiples.items() if ways}
