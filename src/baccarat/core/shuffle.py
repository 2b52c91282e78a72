"""The one shuffle that every table uses: Fisher-Yates, driven by SHA-256 from a key.

It depends on no library's generator, so a key gives the same shoe in any language and release.
"""

import secrets
import struct
from collections.abc import Iterator
from hashlib import sha256
from itertools import count

from baccarat.core.cards import DECK, Card
from baccarat.core.errors import InputError
from baccarat.core.messages import msg

_WORDS = 2**32


def shuffle_key(seed: int | None = None, shoe_number: int = 1) -> bytes:
    """A key from the system's cryptographic source, or the one that a seed gives that shoe."""
    if seed is None:
        return secrets.token_bytes(32)
    # The key is made of the seed's text, which says nothing of a generator's state.
    if hasattr(seed, "random") or hasattr(seed, "random_raw"):
        why = msg("A generator is no seed. Draw a whole number from it, and give that.")
        raise InputError("bad_seed", why, "seed")
    return sha256(f"baccarat seed {seed} shoe {shoe_number}".encode()).digest()


def shuffle(decks: int, key: bytes) -> tuple[Card, ...]:
    """That many decks, in the order that `key` decides."""
    cards = list(DECK * decks)
    words = _random_words(key)
    for last in range(len(cards) - 1, 0, -1):
        other = random_below(last + 1, words)
        cards[last], cards[other] = cards[other], cards[last]
    return tuple(cards)


def random_below(bound: int, words: Iterator[int]) -> int:
    """A number under `bound`. The top few words would favour small ones, so they are skipped."""
    fair_words = _WORDS - _WORDS % bound
    return next(word for word in words if word < fair_words) % bound


def _random_words(key: bytes) -> Iterator[int]:
    for block in count():
        yield from struct.unpack(">8I", sha256(key + block.to_bytes(4, "big")).digest())
