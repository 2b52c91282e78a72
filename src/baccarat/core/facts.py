"""How a coup can end, and what is known of one that has. A bet depends on nothing else."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cache, lru_cache
from itertools import product
from typing import Any, NamedTuple

from baccarat.core.cards import DECK, Card
from baccarat.core.coup import Coup, Winner, winner_of
from baccarat.core.drawing import Hand, is_natural, next_hand, total
from baccarat.core.holds import BANKER, PAIRS, PLAYER, SIDES, Hold, card_classes

VALUES = 10
CARD_OF_VALUE = tuple(Card(rank) for rank in (None, *"A23456789"))


class Ending(NamedTuple):
    """What the cards' values tell of a coup. Each attribute names a condition."""

    player_total: int
    banker_total: int
    player_cards: int
    banker_cards: int
    player_two_total: int
    banker_two_total: int

    @classmethod
    def of(cls, coup: Coup) -> "Ending":
        player, banker = coup.player, coup.banker
        twos = total(player[:2]), total(banker[:2])
        return cls(total(player), total(banker), len(player), len(banker), *twos)

    @property
    def winner(self) -> Winner:
        return winner_of(self.player_total, self.banker_total)

    @property
    def winner_total(self) -> int:
        """In a tie, the total of both hands."""
        return max(self.player_total, self.banker_total)

    @property
    def margin(self) -> int:
        return abs(self.player_total - self.banker_total)

    @property
    def total_sum(self) -> int:
        return self.player_total + self.banker_total

    @property
    def cards(self) -> int:
        return self.player_cards + self.banker_cards

    @property
    def player_natural(self) -> bool:
        return is_natural(self.player_total, self.player_cards)

    @property
    def banker_natural(self) -> bool:
        return is_natural(self.banker_total, self.banker_cards)

    def hand(self, side: int) -> tuple[int, int | None]:
        """A hand's two-card total, and the value of its third card if it drew one."""
        final, cards, two = self[side::2]
        return two, (final - two) % VALUES if cards == 3 else None


FactValue = bool | int | str
_DIGITS = tuple(range(VALUES))
_YES_NO = (True, False)

CONDITIONS: Mapping[str, tuple[FactValue, ...]] = {
    "winner": tuple(winner.value for winner in Winner),
    "winner_total": _DIGITS,
    "margin": _DIGITS,
    "total_sum": tuple(range(19)),
    "cards": (4, 5, 6),
    "twin_pairs": _YES_NO,
} | {
    f"{hand}_{fact}": values
    for hand in ("player", "banker")
    for fact, values in (
        ("total", _DIGITS),
        ("two_total", _DIGITS),
        ("cards", (2, 3)),
        ("natural", _YES_NO),
        ("pair", _YES_NO),
        ("perfect_pair", _YES_NO),
    )
}
"""Each condition but `holds`, with its values. It is one of PAIRS, or an attribute of Ending."""


@cache
def endings() -> tuple[Ending, ...]:
    """Every ending that the drawing rules allow. This is the only list of the possible coups."""

    def finish(player: tuple[Card, ...], banker: tuple[Card, ...]) -> Iterator[Ending]:
        owed = next_hand(player, banker)
        if owed is None:
            yield Ending.of(Coup(player, banker))
            return
        for card in CARD_OF_VALUE:
            if owed is Hand.PLAYER:
                yield from finish((*player, card), banker)
            else:  # Banker's card is always the last.
                yield Ending.of(Coup(player, (*banker, card)))

    openings = [(CARD_OF_VALUE[0], card) for card in CARD_OF_VALUE]
    return tuple(ending for hands in product(openings, repeat=2) for ending in finish(*hands))


_Hands = tuple[tuple[Card, ...], ...]
_PAIR_TESTS = PAIRS["player_pair"], PAIRS["banker_pair"]


@dataclass(frozen=True, slots=True)
class Facts:
    """What is known of a coup: the endings that it may have had, and perhaps more.

    Its cards may lack ranks or suits. `pairs` says whether each hand was marked as a pair.
    """

    endings: frozenset[Ending]
    coup: Coup | None = None
    pairs: tuple[bool | None, ...] = (None, None)

    @classmethod
    def of(cls, coup: "Coup | Facts") -> "Facts":
        return coup if isinstance(coup, Facts) else cls(frozenset([Ending.of(coup)]), coup)

    @staticmethod
    @cache
    def of_winner(winner: Winner) -> "Facts":
        return Facts(frozenset(ending for ending in endings() if ending.winner is winner))

    def with_pair(self, side: int, pair: bool | None) -> "Facts":
        """With a mark for one hand, unless what is known rules it out."""
        if pair is None:
            return self
        test, known = (_PAIR_TESTS[side],), self.endings
        fitting = frozenset(e for e in known if _views(side, self._hands(e, side), test, pair))
        pairs = tuple(pair if each == side else self.pairs[each] for each in SIDES)
        return replace(self, endings=fitting, pairs=pairs) if fitting else self

    def is_pair(self, side: int) -> bool:
        """Whether it is certain that a hand was a pair."""
        test, mark = (_PAIR_TESTS[side],), self.pairs[side]
        return all(
            _views(side, self._hands(e, side), test, mark) == {(True,)} for e in self.endings
        )

    def results(self, ending: Ending, tests: tuple[Hold, ...]) -> Iterator[dict[Hold, bool]]:
        """Every way that some tests may have come out, if the coup had that ending."""
        if not tests:
            yield {}
            return
        views = (_views(side, self._hands(ending, side), tests, self.pairs[side]) for side in SIDES)
        for player, banker in product(*views):
            yield {
                test: test.passes(mine + his) if test.spans_hands else mine or his
                for test, mine, his in zip(tests, player, banker, strict=True)
            }

    def _hands(self, ending: Ending, side: int) -> _Hands:
        if self.coup is None:
            return _hands_by_value(*ending.hand(side))
        return ({PLAYER: self.coup.player, BANKER: self.coup.banker}[side],)


@cache
def _hands_by_value(two: int, third: int | None) -> _Hands:
    drawn = () if third is None else (CARD_OF_VALUE[third],)
    firsts = (first for first in _DIGITS if first <= (two - first) % VALUES)
    return tuple((CARD_OF_VALUE[first], CARD_OF_VALUE[two - first], *drawn) for first in firsts)


@lru_cache(maxsize=1 << 14)
def _views(
    side: int, hands: _Hands, tests: tuple[Hold, ...], pair: bool | None
) -> frozenset[tuple[Any, ...]]:
    """How the tests may see one of these hands: its result, or its groups for a test of both."""
    marked = _PAIR_TESTS[side]
    looking = tests if pair is None else (*tests, marked)
    by_place = [tuple(test for test in looking if n in test.places[side]) for n in range(3)]
    return frozenset(
        tuple(
            test.groups(side, cards) if test.spans_hands else test.passes(test.groups(side, cards))
            for test in tests
        )
        for hand in hands
        for cards in product(*map(_might_be, hand, by_place))
        if pair is None or marked.passes(marked.groups(side, cards)) is pair
    )


@lru_cache(maxsize=4096)
def _might_be(card: Card, tests: tuple[Hold, ...]) -> tuple[Card, ...]:
    """One card of each class that this one might be."""
    classes = card_classes(tests)
    fitting = (
        c for c in DECK if str(c.rank) in card.possible_ranks and card.suit in (None, c.suit)
    )
    return tuple({classes[each]: each for each in fitting}.values())
