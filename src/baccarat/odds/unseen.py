"""The cards that have not been seen, as far as they are known, and the shoes they might be."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from functools import cache
from itertools import chain, islice, repeat
from typing import Any

import numpy as np

from baccarat.core.cards import CARDS_IN_DECK, DECK, RANKS, SUITS, Card, Cards, read_cards
from baccarat.core.errors import InputError, quote
from baccarat.core.messages import Message, msg, plural
from baccarat.core.numbers import plain_number
from baccarat.core.rules import MAX_DECKS
from baccarat.odds.pairings import Ints

CountedCards = Cards | Mapping[Any, int]
"""Cards in any order, or how many there are of each card or its name."""

_MOST_CARDS = MAX_DECKS * CARDS_IN_DECK
_ZERO = Card(None)
_ZEROS = [RANKS.index(rank) for rank in _ZERO.possible_ranks]
_RANK_NAMES: dict[str | None, Message] = {
    "A": msg("aces"),
    **{rank: msg("{rank}s", rank=rank) for rank in "23456789"},
    "T": msg("tens"),
    "J": msg("jacks"),
    "Q": msg("queens"),
    "K": msg("kings"),
    None: msg("tens and courts"),
}
_SUIT_NAMES = {"S": msg("spades"), "H": msg("hearts"), "D": msg("diamonds"), "C": msg("clubs")}
_SHAPE = len(RANKS), len(SUITS)


def read_counted(cards: CountedCards) -> tuple[Card, ...]:
    """At most one shoe's cards. A card without a rank loses its suit."""
    if isinstance(cards, Mapping):
        counts = zip(read_cards(cards.keys()), cards.values(), strict=True)
        cards = chain.from_iterable(repeat(card, _copies(card, count)) for card, count in counts)
    given = tuple(islice(read_cards(cards), _MOST_CARDS + 1))
    if len(given) > _MOST_CARDS:
        why = msg("No shoe holds over {most} cards. Give one shoe's cards.", most=_MOST_CARDS)
        raise InputError("impossible_cards", why)
    return tuple(card if card.rank else _ZERO for card in given)


def _copies(card: Card, given: object) -> int:
    count = plain_number(given)
    if isinstance(count, bool) or not isinstance(count, int | float) or count < 0 or count % 1:
        why = msg(
            "The count of {card} is {given}. Use a whole number, 0 or more.",
            card=card,
            given=quote(count),
        )
        raise InputError("bad_number", why)
    return min(int(count), _MOST_CARDS + 1)


@dataclass(frozen=True)
class Unseen:
    """A shoe of `decks` less the `listed` cards, or of only those; and then less those `taken`."""

    decks: int
    listed: tuple[Card, ...]
    listed_are_left: bool
    taken: tuple[Card, ...] = ()

    def __post_init__(self) -> None:
        _check_room(self.listed + (() if self.listed_are_left else self.taken), self.decks)

    @property
    def cards(self) -> int:
        listed = len(self.listed)
        before = listed if self.listed_are_left else self.decks * CARDS_IN_DECK - listed
        return before - len(self.taken)

    @property
    def lacks_ranks(self) -> bool:
        return any(card.rank is None for card in self.listed + self.taken)

    @property
    def lacks_suits(self) -> bool:
        return any(card.suit is None for card in self.listed + self.taken)

    def without(self, cards: tuple[Card, ...]) -> "Unseen":
        taken = self.taken + cards
        listed = _with_room_for(self.listed, taken) if self.listed_are_left else self.listed
        return replace(self, listed=listed, taken=taken)

    def copies(self, rank: str) -> dict[Card, int]:
        """The unseen cards of a rank, and how many of each. Every suit must have been given."""
        counts = self.completions(1)[0][RANKS.index(rank), :, 0].tolist()
        return {Card(rank, suit): n for suit, n in zip(SUITS, counts, strict=True) if n}

    def completions(self, number: int) -> tuple[Ints, list[Ints]]:
        """Shoes that fit what is known, as counts of [rank, suit, shoe], and the cards taken.

        They are drawn at random, favouring lopsided shoes, but are the same at every call.
        """
        random = np.random.default_rng(0) if number > 1 else None
        exact, by_rank, zeros = _tally(self.listed)
        held, held_by_rank, _ = _tally(() if self.listed_are_left else self.taken)
        room = self.decks - exact - held
        loose = np.repeat(by_rank[:, None], number, axis=1)
        if zeros:
            rank_room = room.sum(1) - by_rank - held_by_rank
            loose[_ZEROS] += _share(np.full((1, number), zeros), rank_room[None, _ZEROS], random)[0]
        listed = exact[..., None] + _share(loose, room, random)
        counts = listed if self.listed_are_left else self.decks - listed
        taken: dict[int, Ints] = {}
        for place, card in sorted(enumerate(self.taken), key=lambda item: _vagueness(item[1])):
            taken[place] = _pick(card, counts, list(taken.values()), random)
            counts = counts - taken[place]
        return counts, [taken[place] for place in sorted(taken)]


def _vagueness(card: Card) -> int:
    return (card.rank is None) + (card.suit is None)


@cache
def _kinds(card: Card) -> tuple[Card, ...]:
    """The card and each looser way to name it: KS, K, 0."""
    loosest = _ZERO if card.value == 0 else Card(card.rank)
    return tuple(dict.fromkeys((card, Card(card.rank), loosest)))


_IN_DECK = Counter(kind for card in DECK for kind in _kinds(card))


def _count_kinds(cards: Iterable[Card]) -> Counter[Card]:
    kinds: Counter[Card] = Counter()
    for card, copies in Counter(cards).items():
        for kind in _kinds(card):
            kinds[kind] += copies
    return kinds


def _check_room(cards: tuple[Card, ...], decks: int) -> None:
    for kind, copies in _count_kinds(cards).items():
        if copies > (most := _IN_DECK[kind] * decks):
            why = plural(
                "There are {copies} {cards} among these cards, but {count} deck holds only "
                "{most}. Check the cards, or the number of decks.",
                "There are {copies} {cards} among these cards, but {count} decks hold only "
                "{most}. Check the cards, or the number of decks.",
                count=decks,
                copies=copies,
                cards=_in_words(kind),
                most=most,
            )
            raise InputError("impossible_cards", why)


def _in_words(kind: Card) -> Message:
    ranks = _RANK_NAMES[kind.rank]
    return (
        msg("{ranks} of {suit}", ranks=ranks, suit=_SUIT_NAMES[kind.suit]) if kind.suit else ranks
    )


def _with_room_for(left: tuple[Card, ...], taken: tuple[Card, ...]) -> tuple[Card, ...]:
    """The cards left, named more closely where a card that was taken shows what one must be."""
    cards, needed = list(left), Counter[Card]()
    for card in sorted(taken, key=_vagueness):
        needed.update(_kinds(card))
        if _count_kinds(cards)[card] < needed[card]:
            looser = next((kind for kind in _kinds(card)[1:] if kind in cards), None)
            if looser is None:
                why = msg(
                    "The {card} that is showing is not among the cards left. List the cards "
                    "that were left before this coup began, those now showing included.",
                    card=card,
                )
                raise InputError("impossible_cards", why)
            cards[cards.index(looser)] = card
    return tuple(cards)


def _tally(cards: Iterable[Card]) -> tuple[Ints, Ints, int]:
    """How many are known in full, by [rank, suit]; by rank alone; and only as worth zero."""
    exact, by_rank, zeros = np.zeros(_SHAPE, np.int64), np.zeros(len(RANKS), np.int64), 0
    for card, copies in Counter(cards).items():
        if card.rank is None:
            zeros += copies
        elif card.suit is None:
            by_rank[RANKS.index(card.rank)] += copies
        else:
            exact[RANKS.index(card.rank), SUITS.index(card.suit)] += copies
    return exact, by_rank, zeros


def _share(loose: Ints, room: Ints, random: "np.random.Generator | None") -> Ints:
    """Put loose cards, of [row, shoe], in the places that have room, of [row, place]."""
    shares = np.zeros((*room.shape, loose.shape[1]), np.int64)
    for place in range(room.shape[1]):
        least = np.maximum(loose - room[:, place + 1 :].sum(1, keepdims=True), 0)
        most = np.minimum(loose, room[:, place, None])
        shares[:, place] = most
        if random:  # One past each end, so that the ends come up often.
            drawn = least - 1 + (random.random(loose.shape) * (most - least + 3)).astype(np.int64)
            shares[:, place] = np.minimum(np.maximum(drawn, least), most)
        loose = loose - shares[:, place]
    return shares


def _pick(
    card: Card, counts: Ints, others: list[Ints], random: "np.random.Generator | None"
) -> Ints:
    """For each shoe, one of its cards that this card might be."""
    fits = np.zeros(_SHAPE, bool)
    suits = SUITS.index(card.suit) if card.suit else slice(None)
    fits[[RANKS.index(rank) for rank in card.possible_ranks], suits] = True
    shoes = counts.shape[-1]
    liking = np.ones(counts.shape)
    if random and _vagueness(card):
        liking += random.random(counts.shape)
        for other in others:  # Often match another card, so that pairs come up.
            liking += other * (random.random(shoes) < 1 / 3)
    chosen = (liking * fits[..., None] * (counts > 0)).reshape(-1, shoes).argmax(0)
    picked = np.zeros((CARDS_IN_DECK, shoes), np.int64)
    picked[chosen, np.arange(shoes)] = 1
    return picked.reshape(counts.shape)
