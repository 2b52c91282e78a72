"""Prices an array of shoes at once, in floats. It needs only NumPy.

    evs = batch_ev(rules, shoes, ["banker", "dragon7"])   # evs[shoe, bet]

Each row of `shoes` counts the unseen cards of one shoe, in one of three widths:

- 10, by value: tens and courts, aces, twos, up to nines. For bets on totals.
- 13, by rank: A, 2 to 9, T, J, Q, K. Also for bets on pairs, mixed with totals or not.
- 52, by card, as in `core.cards.DECK`: AS to KS, hearts, diamonds, clubs. Also for bets on
  perfect pairs, unless they are mixed with totals: only `exact_odds` prices those.

`width_needed(bet)` is the least that serves.
"""

from collections.abc import Callable, Iterable
from functools import partial

import numpy as np
from numpy.typing import ArrayLike, NDArray

from baccarat.core.bets import Bet
from baccarat.core.cards import CARDS_IN_DECK, RANKS, SUITS
from baccarat.core.errors import InputError, UnknowableError
from baccarat.core.facts import RANK_CONDITIONS, SUIT_CONDITIONS
from baccarat.core.messages import msg
from baccarat.core.rules import STANDING_BETS
from baccarat.odds.endings import VALUES, multiples
from baccarat.odds.exact import find_bets
from baccarat.odds.pairings import Ints, falling, pairing_ways
from baccarat.odds.par_sheet import NEEDS
from baccarat.odds.polynomial import DEGREE, Floats, Polynomial, gains, monomials, polynomial
from baccarat.odds.ways import OPENING, RANK_VALUES
from baccarat.rulebook.rules_file import RulesSource, load_rules

_BLOCK = 256  # Shoes at a time: few enough for their monomials to stay in the processor's cache.
_IN_ONE_DECK = {
    VALUES: np.bincount(RANK_VALUES) * len(SUITS),
    len(RANKS): np.full(len(RANKS), len(SUITS)),
    CARDS_IN_DECK: np.ones(CARDS_IN_DECK, np.int64),
}


def batch_ev(rules: RulesSource, shoes: ArrayLike, bets: Iterable[str] = STANDING_BETS) -> Floats:
    """The ev of each bet on the next coup of each shoe, as an array of [shoe, bet].

    A row of `shoes` counts the unseen cards by value (10 columns, tens and courts first), by
    rank (13, A to K) or by card (52, AS to KS, then hearts, diamonds and clubs).
    """
    rules, rows = load_rules(rules), _as_rows(shoes)
    pricers = [_pricer(bet, rows.shape[1]) for bet in find_bets(rules, bets)]
    evs = np.empty((len(rows), len(pricers)))
    for start in range(0, len(rows), _BLOCK):
        block = _Block(_checked(rows[start : start + _BLOCK], start, rules.decks))
        for column, price in enumerate(pricers):
            evs[start : start + _BLOCK, column] = price(block)
    return evs


def width_needed(bet: Bet) -> int:
    """Whether a bet needs counts of values (10), ranks (13) or cards (52)."""
    if not bet.conditions & SUIT_CONDITIONS:
        return len(RANKS) if bet.conditions & RANK_CONDITIONS else VALUES
    if bet.conditions - RANK_CONDITIONS:
        why = msg(
            "{bet:title} mixes perfect pairs with totals, so it cannot be priced for many shoes "
            "at once. Price one shoe at a time, with `baccarat odds` or exact_odds.",
            bet=bet.title,
        )
        raise InputError("not_in_batch", why, "bets")
    return CARDS_IN_DECK


class _Block:
    """Some shoes, as counts of [kind, shoe], and the work that their bets share."""

    def __init__(self, counts: Ints) -> None:
        suits = len(SUITS) if len(counts) == CARDS_IN_DECK else 1
        self._by_card = counts.reshape(suits, -1, counts.shape[1])
        self._cards = counts.sum(0)
        self._monomials: dict[int, Floats] = {}
        self._pairings: Ints | None = None

    def by_polynomial(self, polynomial: Polynomial, kinds: int) -> Floats:
        if kinds not in self._monomials:
            counts = self._by_card.sum(0, dtype=np.float64)
            if kinds < len(counts):
                counts = np.eye(VALUES)[RANK_VALUES].T @ counts
            self._monomials[kinds] = monomials(polynomial.layout, counts)
        deals = polynomial.scale * falling(self._cards, DEGREE)
        evs: Floats = gains(polynomial, self._monomials[kinds]) / deals
        return evs

    def by_pairing(self, gain: Floats) -> Floats:
        if self._pairings is None:
            self._pairings = pairing_ways(self._by_card.swapaxes(0, 1))[-1]
        evs: Floats = gain @ self._pairings / falling(self._cards, OPENING)
        return evs


def _pricer(bet: Bet, width: int) -> Callable[[_Block], Floats]:
    needed = width_needed(bet)
    if needed > width:
        why = msg(
            "{bet:title} depends on {missing}. Give {needed} counts a shoe, not {width}.",
            bet=bet.title,
            missing=NEEDS["suits" if needed == CARDS_IN_DECK else "ranks"],
            needed=needed,
            width=width,
        )
        raise UnknowableError("unknown_result", why, "shoes")
    if needed > VALUES and bet.conditions <= RANK_CONDITIONS:
        return partial(_Block.by_pairing, gain=multiples(bet)[:, 0])
    return partial(_Block.by_polynomial, polynomial=polynomial(bet, needed), kinds=needed)


def _as_rows(shoes: ArrayLike) -> NDArray[np.number]:
    try:
        rows = np.asarray(shoes)
    except ValueError:  # Rows of different lengths.
        rows = np.empty(0)
    if rows.ndim != 2 or rows.shape[1] not in _IN_ONE_DECK or rows.dtype.kind not in "iuf":
        why = msg(
            "Give a table of numbers with a row for each shoe: 10 counts by value, 13 by rank "
            "or 52 by card."
        )
        raise InputError("bad_shoes", why, "shoes")
    return rows


def _checked(rows: NDArray[np.number], start: int, decks: int) -> Ints:
    """The rows as counts of [kind, shoe], if each could be left in a shoe of so many decks."""
    most = _IN_ONE_DECK[rows.shape[1]] * decks
    possible = (rows >= 0) & (rows <= most) & (rows == rows.round())
    if not possible.all():
        row, column = np.argwhere(~possible)[0]
        why = msg(
            "shoes[{row}][{column}] is {given}. With decks = {decks} it must be a whole number "
            "from 0 to {most}.",
            row=start + int(row),
            column=int(column),
            given=rows[row, column].item(),
            decks=decks,
            most=int(most[column]),
        )
        raise InputError("impossible_cards", why, "shoes")
    counts = rows.T.astype(np.int64, order="C")
    cards = counts.sum(0)
    if cards.min() < DEGREE:
        why = msg(
            "shoes[{row}] has too few cards: {count}, and a coup may need six.",
            row=start + int(cards.argmin()),
            count=int(cards.min()),
        )
        raise InputError("too_few_cards", why, "shoes")
    return counts
