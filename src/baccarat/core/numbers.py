"""NumPy's numbers, taken as Python's own without importing it."""

from fractions import Fraction
from numbers import Integral, Real
from typing import Any, TypeVar

T = TypeVar("T")


def plain_number(value: T) -> T:
    """An int or a float in place of NumPy's. Anything else is left for the caller to judge."""
    if type(value) in (int, float, bool, Fraction) or not isinstance(value, Real):
        return value
    # By way of its digits, so that a 32-bit 12.1 stays 12.1.
    plain: Any = int(value) if isinstance(value, Integral) else float(str(value))
    return plain  # type: ignore[no-any-return]
