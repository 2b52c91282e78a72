"""What to back: one bet always, a bet for each pattern of decisions, a road's, or a coin's."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from itertools import product

from baccarat.core.bets import MAIN_BETS
from baccarat.core.errors import InputError, quote, suggest
from baccarat.core.messages import msg
from baccarat.core.roads import LOOK_BACK, RED, derived_mark
from baccarat.core.rules import Rules
from baccarat.simulation.kernels.session import NO_BET

LONGEST_PATTERN = 12
DECISIONS = "PB"  # In the order of the kernels' PLAYER and BANKER.


@dataclass(frozen=True)
class Selection:
    """`patterns` map the last decisions, oldest first, to a bet or None. The longest match wins."""

    patterns: Mapping[str, str | None] = field(default_factory=dict)
    road: str | None = None
    by_coin: bool = False

    @property
    def bets(self) -> tuple[str, ...]:
        if self.road or self.by_coin:
            return MAIN_BETS
        return tuple(dict.fromkeys(bet for bet in self.patterns.values() if bet))

    def tables(self) -> tuple[list[int], list[int]]:
        """For each history that can be told apart: the bet's number, and the three that follow."""
        longest = max(map(len, self.patterns), default=0)
        histories = ["".join(h) for n in range(longest + 1) for h in product(DECISIONS, repeat=n)]
        numbers = {history: number for number, history in enumerate(histories)}
        bets = {bet: number for number, bet in enumerate(self.bets)}
        choices = [bets.get(self._bet_after(history) or "", NO_BET) for history in histories]
        after = (history + decision for history in histories for decision in (*DECISIONS, ""))
        return choices, [numbers[history[len(history) > longest :]] for history in after]

    def _bet_after(self, history: str) -> str | None:
        endings = (history[start:] for start in range(len(history) + 1))
        return next((self.patterns[end] for end in endings if end in self.patterns), None)


SELECTIONS: Mapping[str, Selection] = {
    "follow": Selection({"P": "player", "B": "banker"}),
    "oppose": Selection({"P": "banker", "B": "player"}),
    "before-last": Selection({"PP": "player", "PB": "player", "BP": "banker", "BB": "banker"}),
    "random": Selection(by_coin=True),
} | {road.replace("_", "-"): Selection(road=road) for road in LOOK_BACK}


def find_selection(name: str, rules: Rules) -> Selection:
    """A selection by name, or that of always backing the bet of that name."""
    if name in rules.catalogue:
        return Selection({"": name})
    if found := SELECTIONS.get(name.replace("_", "-")):
        return found
    advice = suggest(name, [*SELECTIONS, *rules.catalogue])
    why = msg("There is no bet or selection {given}. {advice}", given=quote(name), advice=advice)
    raise InputError("unknown_selection", why, "on")


def road_marks() -> list[int]:
    """A derived mark depends on whether the run goes on, and is as long as an earlier one."""
    cases = ([2, 1, 1], [1, 1, 1], [2, 2], [1, 2])
    return [int(derived_mark(runs, look_back=1) == RED) for runs in cases]
