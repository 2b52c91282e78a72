"""One side of Banque against the Banker, in an infinite shoe, counted in whole numbers."""

from collections import Counter
from collections.abc import Iterator
from functools import cache
from itertools import product
from typing import NamedTuple

from baccarat.core.bank_drawing import EITHER, Play, punter_plays
from baccarat.core.cards import RANKS, Card
from baccarat.core.coup import Winner, winner_of
from baccarat.core.drawing import is_natural

Seen = int | str
"""What the table sees of a side: the value of its third card, or one of these two."""
STOOD, NATURAL = "stood", "natural"
ALL_SEEN: tuple[Seen, ...] = (STOOD, *range(10), NATURAL)

CARD_WAYS = Counter(Card(rank).value for rank in RANKS)
TOTAL_WAYS = Counter((Card(a).value + Card(b).value) % 10 for a, b in product(RANKS, repeat=2))
LIVE_TOTALS = [total for total in range(10) if not is_natural(total)]
ONE_CARD = len(RANKS)

_BANKERS_GAIN = {Winner.BANKER: 1, Winner.TIE: 0, Winner.PLAYER: -1}


class Side(NamedTuple):
    """Of the orders of a side's three cards, how many show each thing.

    `gains` sums the Banker's gain over those and his own third card, by his total and play.
    """

    ways: Counter[Seen]
    gains: Counter[tuple[Seen, int, Play]]


@cache
def side_ways(on_five: Play) -> Side:
    """A side that makes this play whenever it has the choice."""
    whole = Side(Counter(), Counter())
    for total, ways in TOTAL_WAYS.items():
        plays = (Play.STAND,) if is_natural(total) else punter_plays(total)
        hand = hand_ways(total, on_five if on_five in plays else plays[0])
        whole.ways.update({seen: ways * count for seen, count in hand.ways.items()})
        whole.gains.update({key: ways * gain for key, gain in hand.gains.items()})
    return whole


@cache
def hand_ways(total: int, play: Play) -> Side:
    """A side that has this total and makes this play: only its third card is yet to come."""
    side = Side(Counter(), Counter())
    for seen, ways, final in _endings(total, play):
        side.ways[seen] = ways
        for bankers, reply in product(LIVE_TOTALS, EITHER):
            side.gains[seen, bankers, reply] = ways * sum(
                count * (-1 if seen == NATURAL else _BANKERS_GAIN[winner_of(final, reached)])
                for _, count, reached in _endings(bankers, reply)
            )
    return side


def bankers_naturals() -> int:
    """His gain from one side, summed over the orders of four cards that give him a natural."""
    return sum(
        TOTAL_WAYS[own] * TOTAL_WAYS[bankers] * _BANKERS_GAIN[winner_of(own, bankers)]
        for own, bankers in product(TOTAL_WAYS, repeat=2)
        if is_natural(bankers)
    )


def _endings(total: int, play: Play) -> Iterator[tuple[Seen, int, int]]:
    if play is Play.STAND:
        yield NATURAL if is_natural(total) else STOOD, ONE_CARD, total
    else:
        for value, ways in CARD_WAYS.items():
            yield value, ways, (total + value) % 10
