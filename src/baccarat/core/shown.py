"""How a dataclass tells the encoder in `wire` what to show of it.

Its fields are shown under their own names, less any `_cents`, and so are its `shown` properties.
If it has a method `as_shown`, the value that this returns is shown in its place.
"""

from dataclasses import dataclass
from enum import Enum, auto
from fractions import Fraction
from typing import TYPE_CHECKING, Annotated, TypeVar

if TYPE_CHECKING:
    from baccarat.wire.encoder import Json

    shown = property
else:

    class shown(property):  # noqa: N801
        """A property that is shown as a field is. It is never stored."""


T = TypeVar("T")


class Mark(Enum):
    CENTS = auto()
    EXACT = auto()
    TITLE = auto()
    INLINE = auto()
    HIDDEN = auto()
    SPARSE = auto()
    IF_SET = auto()
    LASTING = auto()


@dataclass(frozen=True)
class Key:
    """In `Annotated`, the key of a value that has another name in Python."""

    name: str


Cents = Annotated[int, Mark.CENTS]
"""Shown as text with two decimals."""
Exact = Annotated[Fraction, Mark.EXACT]
"""Shown as a number, and under a second key that ends in `_exact`, as a fraction."""
Title = Annotated[str, Mark.TITLE]
"""A bet's or a table's, which is translated if it is one of ours."""
Inline = Annotated[T, Mark.INLINE]
"""A dataclass whose keys stand among those of its owner."""
Hidden = Annotated[T, Mark.HIDDEN]
"""Stored, but never shown."""
Sparse = Annotated[T | None, Mark.SPARSE]
"""Left out when it is None."""
IfSet = Annotated[T, Mark.SPARSE, Mark.IF_SET]
"""Left out when it is false or zero."""
Lasting = Annotated[T, Mark.LASTING]
"""An unchanging dataclass that is shown so often that its JSON is worth keeping."""


class Showable:
    """A result that the library's users may turn into JSON."""

    __slots__ = ()

    def to_json(self) -> "Json":
        """Plain data, with amounts as text and any sentences in English."""
        from baccarat.wire.encoder import encode

        data: Json = encode(self)
        return data
