"""A refusal as a client is sent it."""

from dataclasses import dataclass
from typing import Self

from baccarat.core.codes import Code
from baccarat.core.errors import BaccaratError
from baccarat.core.messages import Message
from baccarat.core.shown import Sparse


@dataclass(frozen=True)
class Remedy:
    """A setting to change, and perhaps a value to try."""

    setting: str
    value: str | None


@dataclass(frozen=True)
class Refusal:
    """`reason` is the `message` without its place, to show beside the `field` at fault."""

    code: Code
    message: Message | str
    reason: Message | str
    field: Sparse[str]
    remedy: list[Remedy]

    @classmethod
    def of(cls, error: BaccaratError) -> Self:
        remedy = [Remedy(setting.name, setting.value) for setting in error.remedy]
        return cls(error.code, error.statement, error.reason, error.field, remedy)
