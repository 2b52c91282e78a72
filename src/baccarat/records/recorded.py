"""What a record says: coups as far as they were written down, and how each file was read."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import cache
from itertools import product
from typing import Annotated, NamedTuple

from baccarat.core.cards import RANKS, Card
from baccarat.core.coup import Coup, Winner, deal_coup
from baccarat.core.facts import Facts, possible_facts
from baccarat.core.messages import Message
from baccarat.core.roads import Result
from baccarat.core.shown import Hidden, Key, Showable
from baccarat.text.notebook import html_table

ROWS_SHOWN = 20


class RecordedCoup(NamedTuple):
    """One coup. `winner` is as recorded, else as computed. What was not recorded is None."""

    row: int
    winner: Winner
    coup: Coup | None = None
    player_total: int | None = None
    banker_total: int | None = None
    player_pair: bool | None = None
    banker_pair: bool | None = None

    def possible_facts(self) -> frozenset[Facts]:
        """Every way that the coup may have gone, for `Bet.settle`. Never empty.

        Where a record contradicts itself, the winner stands first, then the cards, the totals
        and the pair marks. Equal answers are one object, so they are cheap to cache by.
        """
        coup, dealt = self.coup, None
        if coup and coup.winner is self.winner and {len(coup.player), len(coup.banker)} <= {2, 3}:
            dealt = frozenset(possible_facts(coup))
        return _narrow(dealt, self.winner, *self[3:])

    def result(self) -> Result:
        """What a scoreboard shows. A pair is marked only when it is certain."""
        if self.coup is None:
            return Result(self.winner, bool(self.player_pair), bool(self.banker_pair))
        possible = self.possible_facts()
        return Result(
            self.winner,
            all(facts.player_pair for facts in possible),
            all(facts.banker_pair for facts in possible),
        )


@dataclass(frozen=True, slots=True)
class RecordedShoe:
    """The coups of one shoe, in order of play.

    `source` is its file and sheet, and `name` what the file calls it. Unless it is `marked`,
    nothing showed where shoes begin, and it may be several. `decks` is set if the file says.
    """

    source: str
    name: str
    coups: tuple[RecordedCoup, ...]
    marked: bool = True
    decks: int | None = None

    def __repr__(self) -> str:
        return f"<RecordedShoe {self.name!r} of {self.source}: coups={len(self.coups)}>"


@dataclass(frozen=True, slots=True)
class Reading(Showable):
    """How one file or sheet was read, in plain sentences.

    `bad_rows` are the rows left out at the caller's wish, each with its cause. It was read
    `whole` if no row was left out or passed over.
    """

    source: str
    shoes: int
    coups: int
    statements: Annotated[tuple[Message, ...], Key("notes")] = field(repr=False)
    bad_rows: Hidden[tuple[tuple[int, Message], ...]] = field(default=(), repr=False)
    whole: Hidden[bool] = False

    @property
    def notes(self) -> tuple[str, ...]:
        return tuple(map(str, self.statements))


@dataclass(frozen=True, slots=True)
class Records(Showable):
    """The shoes of some files, and how each file was read."""

    shoes: tuple[RecordedShoe, ...]
    readings: tuple[Reading, ...]

    def coups(self) -> Iterator[RecordedCoup]:
        """Every coup, shoe after shoe."""
        return (coup for shoe in self.shoes for coup in shoe.coups)

    def __repr__(self) -> str:
        return f"<Records: shoes={len(self.shoes)}, coups={sum(len(s.coups) for s in self.shoes)}>"

    def _repr_html_(self) -> str:
        rows = [(r.source, r.shoes, r.coups, " ".join(r.notes)) for r in self.readings[:ROWS_SHOWN]]
        return html_table(repr(self), ("source", "shoes", "coups", "notes"), rows)


@cache
def _narrow(
    dealt: frozenset[Facts] | None,
    winner: Winner,
    player_total: int | None,
    banker_total: int | None,
    player_pair: bool | None,
    banker_pair: bool | None,
) -> frozenset[Facts]:
    possible = dealt or frozenset(facts for facts in _legal_facts() if facts.winner is winner)
    for recorded in (
        {"player_total": player_total, "banker_total": banker_total},
        {"player_pair": player_pair},
        {"banker_pair": banker_pair},
    ):
        known = [(name, value) for name, value in recorded.items() if value is not None]
        fitting = (facts for facts in possible if all(getattr(facts, n) == v for n, v in known))
        possible = frozenset(fitting) or possible
    return possible


@cache
def _legal_facts() -> frozenset[Facts]:
    """The facts of every coup that the drawing rules allow."""
    cards = [Card(rank) for rank in RANKS[:10]]
    ten = cards[-1]
    shapes = set()
    for player, banker, fifth, sixth in product(cards, repeat=4):
        coup = deal_coup((player, banker, ten, ten, fifth, sixth))
        shape = Facts(coup.player_total, coup.banker_total, len(coup.player), len(coup.banker))
        shapes.add((player.value, banker.value, shape))
    return frozenset(facts for opening in shapes for facts in _with_pairs(*opening))


def _with_pairs(player_opening: int, banker_opening: int, shape: Facts) -> Iterator[Facts]:
    """Only two cards with an even total can be a pair, and only equal totals twin pairs."""
    kinds = ((False, False), (True, False), (True, True))
    for (player, player_suited), (banker, banker_suited) in product(
        kinds[:1] if player_opening % 2 else kinds, kinds[:1] if banker_opening % 2 else kinds
    ):
        for twins in {False, player and banker and player_opening == banker_opening}:
            yield replace(
                shape,
                player_pair=player,
                banker_pair=banker,
                player_perfect_pair=player_suited,
                banker_perfect_pair=banker_suited,
                twin_pairs=twins,
            )
