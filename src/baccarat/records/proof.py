"""A provable shuffle: the house commits to a seed, bettors cut, and the order follows from both."""

import hmac
from dataclasses import dataclass, field
from hashlib import sha256

from baccarat.core.cards import Card
from baccarat.core.shuffle import shuffle


@dataclass(frozen=True, slots=True)
class RevealedProof:
    commitment: str
    seed: str
    cuts: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Proof:
    seed: bytes = field(repr=False)
    cuts: tuple[str, ...] = ()

    @property
    def commitment(self) -> str:
        return sha256(self.seed).hexdigest()

    def cards(self, decks: int) -> tuple[Card, ...]:
        key = self.seed
        for cut in self.cuts:
            key = hmac.digest(key, cut.encode(), "sha256")
        return shuffle(decks, key)

    def as_shown(self) -> RevealedProof:
        return RevealedProof(self.commitment, self.seed.hex(), self.cuts)
