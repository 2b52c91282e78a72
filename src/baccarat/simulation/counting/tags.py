"""A count's tags: read from a user, or derived from the effects of removal."""

import re
from collections.abc import Iterable
from fractions import Fraction

import numpy as np

from baccarat.core.bets import Bet
from baccarat.core.cards import RANKS, Card
from baccarat.core.errors import InputError, quote
from baccarat.core.messages import msg
from baccarat.core.numbers import plain_number
from baccarat.core.rules import Rules
from baccarat.odds.exact import effects_of_removal
from baccarat.simulation.checks import about, check_list
from baccarat.simulation.dealer import Array

TAGGED = RANKS[:10]
"""The ranks that tags are given for. T stands for every card worth zero."""
MAX_TAG = 1000
PLACES = 4

Tags = tuple[Fraction, ...]

_NUMBER = re.compile(rf"[+-]?(?=\.?\d)\d{{0,7}}(?:\.\d{{0,{PLACES}}})?", re.ASCII)
_RANKS_PER_TAG = np.array([1] * 9 + [4])
_LARGEST_DERIVED = 12
_GOOD_CORRELATION = 0.99


def read_number(name: str, given: object, largest: int) -> Fraction:
    given = plain_number(given)
    text = given.strip().replace("−", "-") if isinstance(given, str) else None
    if isinstance(given, int | float | Fraction) and -largest <= given <= largest:
        text = str(float(given))
    if not text or not _NUMBER.fullmatch(text) or abs(Fraction(text)) > largest:
        why = msg(
            "use a number from -{most:,} to {most:,}, with at most {places} decimals, not {given}.",
            most=largest,
            places=PLACES,
            given=quote(given),
        )
        with about(name):
            raise InputError("bad_number", why)
    return Fraction(text)


def read_tags(given: str | Iterable[float]) -> Tags:
    parts = given.replace(",", " ").split() if isinstance(given, str) else check_list("tags", given)
    if len(parts) != len(TAGGED):
        why = msg(
            "Give ten tags, for A, 2 to 9 and T, not {given}: 0,0,0,-1,-1,-1,-1,2,2,0.",
            given=len(parts),
        )
        raise InputError("bad_tags", why, "tags")
    return tuple(read_number("tags", part, MAX_TAG) for part in parts)


def tag_of(tags: Tags, card: Card) -> Fraction:
    return tags[card.value - 1]


def removal(rules: Rules, bet: Bet) -> Array:
    """What each tagged card's leaving does for the bet, beyond what an average card's does."""
    by_rank = effects_of_removal(rules, bets=[bet.name])[bet.name]
    effects = [by_rank[rank] or Fraction() for rank in RANKS]
    mean = sum(effects) / len(effects)
    return np.array([float(each - mean) for each in (*effects[:9], sum(effects[9:]) / 4)])


def correlation(tags: Tags, effects: Array) -> float | None:
    """How well the tags follow the effects of removal, over a deck. None if either is level."""
    if len(set(tags)) == 1 or not effects.any():
        return None
    by_rank = np.repeat(np.array([tags, effects], float), _RANKS_PER_TAG, axis=1)
    return float(np.corrcoef(by_rank)[0, 1])


def derive_tags(effects: Array) -> Tags | None:
    """The smallest balanced whole tags that follow the effects closely; None if they are level."""
    if not effects.any():
        return None
    scales = np.arange(1, _LARGEST_DERIVED + 0.01, 0.125) / np.abs(effects).max()
    fits = {tags: correlation(tags, effects) or 0 for tags in (_round(effects * s) for s in scales)}
    good = (tags for tags, fit in fits.items() if fit >= _GOOD_CORRELATION)
    return next(good, None) or max(fits, key=fits.__getitem__)


def _round(ideal: Array) -> Tags:
    """Round, then move whichever tags lose least by it, until a deck sums to zero."""
    tags = ideal.round()
    while excess := np.sign(tags @ _RANKS_PER_TAG):
        tags[np.argmax((tags - ideal)[:9] * excess)] -= excess
    return tuple(Fraction(int(tag)) for tag in tags)
