"""The house's cut of the Banker's winnings: how it is written, and what it comes to."""

from fractions import Fraction

from baccarat.core.bets import net_cents
from baccarat.core.errors import InputError, quote
from baccarat.core.messages import msg
from baccarat.core.numbers import plain_number
from baccarat.core.shares import format_share, share_in

MOST_CUT = Fraction(1, 2)


def parse_cut(value: object) -> Fraction:
    """A cut written as `5%`, or as a fraction of one, `0.05`."""
    cut = share_in(value)
    if cut is None or cut > MOST_CUT:
        why = msg(
            '{given} is not a cut. Write one from 0 to {most}, like "5%" or 0.05.',
            given=quote(plain_number(value)),
            most=format_share(MOST_CUT),
        )
        raise InputError("bad_cut", why)
    return cut


def cut_cents(gain_cents: int, cut: Fraction, step_cents: int) -> int:
    """What the house takes of the Banker's net gain on a coup. What is left is rounded down."""
    if gain_cents <= 0 or not cut:
        return 0
    return gain_cents - net_cents(gain_cents, 1 - cut, step_cents)
