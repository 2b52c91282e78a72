"""Random picks for many shoes abreast. Each shoe has a xoshiro128++ generator of its own."""

from typing import Any

from numpy import uint16 as u16
from numpy import uint32 as u32
from numpy import uint64 as u64

from baccarat.simulation.kernels.compiler import inlined, multiply

LANES = 128
PICKS = 6
_GOLDEN = 0x9E3779B97F4A7C15


@inlined
def seed_lane(state: Any, lane: int, key: Any, seat: int, shoe: int) -> None:
    """Start a lane's generator from the run's key, its seat and its shoe, and nothing else."""
    one = _scramble(key[0] + u64(seat) * u64(_GOLDEN))
    two = _scramble((key[1] ^ one) + u64(shoe))
    one = _scramble(one + two)
    state[0, lane], state[1, lane] = u32(one), u32(one >> u64(32))
    state[2, lane], state[3, lane] = u32(two), u32(two >> u64(32))


@inlined
def toss(key: Any, seat: int, coup: int) -> Any:
    """A coin for one coup at one seat: 0 or 1."""
    return _scramble(_scramble(key[1] + u64(seat) * u64(_GOLDEN)) + u64(coup)) >> u64(63)


@inlined
def next_word(state: Any, lane: int) -> Any:
    a, b, c, d = state[0, lane], state[1, lane], state[2, lane], state[3, lane]
    state[0, lane] = a ^ b ^ d
    state[1, lane] = a ^ b ^ c
    state[2, lane] = a ^ c ^ u32(b << u32(9))
    state[3, lane] = _rotate(u32(b ^ d), u32(11))
    return u32(_rotate(u32(a + d), u32(7)) + a)


@inlined
def pick(high: Any, low: Any, cards: Any) -> tuple[Any, Any, Any]:
    """A place among some cards, from the halves of a word; and the halves of what is left of it.

    Those are the three 16-bit parts of word × cards. AVX2 multiplies sixteen such parts at once,
    but only four whole words. What is left picks a second place, among one card fewer.
    """
    carried, bottom = multiply(low, cards)
    top, middle = multiply(high, cards)
    total = u16(middle + carried)
    # Too little is carried to reach the top bit, so the sum overflowed if that bit was lost.
    return u16(top + (u16(middle & ~total) >> 15)), total, bottom


@inlined
def is_unfair(word: Any, cards: Any) -> Any:
    """Two picks are exactly uniform if such words are passed over (Lemire's method).

    They are rare, and leave less than cards² of themselves after both picks.
    """
    ways = u64(cards) * u64(cards - 1)
    left = u32(u64(word) * ways)
    return left < ways and left < u64(1 << 32) % ways


@inlined
def _rotate(word: Any, bits: Any) -> Any:
    return u32(u32(word << bits) | u32(word >> u32(32 - bits)))


@inlined
def _scramble(word: Any) -> Any:
    """SplitMix64's mixer: one to one, and every bit of the result depends on every bit given."""
    word = (word ^ word >> u64(30)) * u64(0xBF58476D1CE4E5B9)
    word = (word ^ word >> u64(27)) * u64(0x94D049BB133111EB)
    return word ^ word >> u64(31)
