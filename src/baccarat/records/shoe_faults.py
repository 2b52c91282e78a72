"""Faults of a whole shoe: too many of a card, cards left unshuffled, or a copy of another shoe.

A pattern is a fault only if fair shoes would show it in under one audit of this size in 10,000.
"""

from bisect import bisect_right
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache
from math import ceil, log
from operator import attrgetter

from baccarat.core.cards import CARDS_IN_DECK, RANKS, SUITS, Card
from baccarat.core.messages import Message, Setting, msg, plural, sentences
from baccarat.records.coup_faults import AS_VALUES, Problem, ranks
from baccarat.records.recorded import RecordedShoe

CHANCE = 1e-4

# Upper bounds on the chance that two fair coups agree in their winner, and in all their values.
_SAME_WINNER = 0.42
_SAME_VALUES = 5e-4

Placed = tuple[int, Problem]
"""The place of a coup in its shoe, from 0, and what is wrong there."""


class DealtCards:
    """A shoe's known cards in the order dealt."""

    def __init__(self, shoe: RecordedShoe) -> None:
        self.cards: list[Card] = []
        self._ends: list[int] = []
        for recorded in shoe.coups:
            if coup := recorded.coup:
                player, banker = coup.player, coup.banker
                try:  # As `coup.cards`, but several times faster.
                    self.cards += player[0], banker[0], player[1], banker[1]
                except IndexError:
                    self.cards += coup.cards
                else:
                    self.cards += player[2:] + banker[2:]
            self._ends.append(len(self.cards))
        self.ranks = ranks(self.cards)

    def place_of(self, card_index: int) -> int:
        """The place of the coup that a card fell in."""
        return bisect_right(self._ends, card_index)


def too_many_cards(dealt: DealtCards, decks: int) -> Iterator[Placed]:
    """The first card that the shoe could not have held. One fault stands for the shoe."""
    each = len(SUITS) * decks
    suited = Counter(map(attrgetter("rank", "suit"), dealt.cards))
    limits = {f"{r}{suit}": decks for (r, suit), n in suited.items() if r and suit and n > decks}
    limits |= {rank: each for rank in RANKS if dealt.ranks.count(rank) > each}
    if dealt.ranks.translate(AS_VALUES).count("0") > 4 * each:
        limits["0"] = 4 * each
    seen: Counter[str] = Counter()
    for index, card in enumerate(dealt.cards if limits else ()):
        for name in dict.fromkeys((str(card), card.rank or "0", "" if card.value else "0")):
            seen[name] += 1
            if seen[name] > limits.get(name, len(dealt.cards)):
                why = _too_many(name, limits[name], decks, len(limits) - 1)
                yield dealt.place_of(index), Problem("too_many_cards", why)
                return


def _too_many(name: str, most: int, decks: int, others: int) -> Message:
    cards = msg("{count} of the card {card}", count=most + 1, card=name)
    if name == "0":
        cards = msg("{count} cards worth zero", count=most + 1)
    excess = plural(
        "This makes {cards}, but {count} deck holds {most}.",
        "This makes {cards}, but {count} decks hold {most}.",
        count=decks,
        cards=cards,
        most=most,
    )
    more = plural("{count} more is also too many.", "{count} more are also too many.", count=others)
    advice = msg("Check {decks}, and where each shoe begins.", decks=Setting("decks"))
    return sentences(excess, more if others else None, advice)


def holds_several_shoes(shoe: RecordedShoe, decks: int) -> bool:
    return not shoe.marked and len(shoe.coups) * 5 > decks * CARDS_IN_DECK * 1.1


def unshuffled(dealt: DealtCards, coups_in_audit: int) -> Iterator[Placed]:
    """Runs of cards in the order of a new deck, up or down, or all of one rank."""
    bare = "0" in dealt.ranks
    text = dealt.ranks.translate(AS_VALUES) if bare else dealt.ranks
    found: dict[int, int] = {}
    for telling, cycle in _runs(bare, coups_in_audit):
        start = text.find(telling)
        while start >= 0:
            end = start + len(telling)
            while end < len(text) and text[end] == cycle[(end - start) % len(cycle)]:
                end += 1
            found[end] = min(start, found.get(end, start))
            start = text.find(telling, end)
    for end, start in sorted(found.items()):
        shown = " ".join(map(str, dealt.cards[start : min(end, start + 8)]))
        why = msg(
            "{count} cards in a row are in order, as if unshuffled: {cards}",
            count=end - start,
            cards=shown + ("…" if end - start > 8 else "."),
        )
        yield dealt.place_of(start), Problem("unshuffled", why)


@cache
def _runs(bare: bool, coups_in_audit: int) -> list[tuple[str, str]]:
    """Each cycle of ranks or values, and as much of it as chance would not explain."""
    deck = RANKS.translate(AS_VALUES) if bare else RANKS
    cycles = {(order * 2)[at : at + len(deck)] for order in (deck, deck[::-1]) for at in range(13)}
    cycles |= set(deck)
    runs = []
    for cycle in sorted(cycles):
        telling, expected = "", 5.0 * coups_in_audit * len(cycles)
        while expected > CHANCE:
            telling += cycle[len(telling) % len(cycle)]
            expected *= deck.count(telling[-1]) / len(deck)
        runs.append((telling, cycle))
    return runs


@dataclass
class Repeats:
    """Remembers how each shoe began, to know a copy even when it is cut short or has a slip."""

    shoes: Sequence[RecordedShoe]
    _first_with: dict[str, int] = field(default_factory=dict)

    def original_of(self, index: int, dealt: DealtCards) -> int | None:
        """The earlier shoe that this one repeats."""
        shoe = self.shoes[index]
        openings = []
        if len(shoe.coups) >= (needed := self._needed(_SAME_WINNER)):
            openings.append("".join([coup.winner[0] for coup in shoe.coups[:needed]]))
        if len(dealt.cards) >= (needed := 5 * self._needed(_SAME_VALUES)):
            openings.append(dealt.ranks[:needed].translate(AS_VALUES))
        earlier = [self._first_with.setdefault(opening, index) for opening in openings]
        return next((n for n in earlier if n != index and _alike(self.shoes[n], shoe)), None)

    def _needed(self, chance_a_coup: float) -> int:
        pairs = max(len(self.shoes) * (len(self.shoes) - 1) // 2, 1)
        return ceil(log(CHANCE / pairs) / log(chance_a_coup))


def _alike(one: RecordedShoe, other: RecordedShoe) -> bool:
    def values(cards: tuple[Card, ...]) -> str:
        return ranks(cards).translate(AS_VALUES)

    same = [
        values(a.coup.cards) == values(b.coup.cards) if a.coup and b.coup else a.winner is b.winner
        for a, b in zip(one.coups, other.coups, strict=False)
    ]
    return sum(same) >= 0.9 * len(same)
