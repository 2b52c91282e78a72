"""Numbers as they arrive: NumPy's, without importing it, and those typed in full width."""

from fractions import Fraction
from numbers import Integral, Real
from typing import Any, TypeVar

T = TypeVar("T")
_NARROW = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)} | {ord("。"): ord(".")}


def narrow(typed: str) -> str:
    """ASCII in place of the full-width characters that an input method gives for the same keys."""
    return typed.translate(_NARROW)


def plain_number(value: T) -> T:
    """An int or a float in place of NumPy's. Anything else is left for the caller to judge."""
    if type(value) in (int, float, bool, Fraction) or not isinstance(value, Real):
        return value
    # By way of its digits, so that a 32-bit 12.1 stays 12.1.
    plain: Any = int(value) if isinstance(value, Integral) else float(str(value))
    return plain  # type: ignore[no-any-return]
