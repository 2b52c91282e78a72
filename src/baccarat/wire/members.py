"""Reads a dataclass's annotations, for the encoder, the decoder and the schemas alike."""

from dataclasses import fields, is_dataclass
from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Any, NamedTuple, Union, get_args, get_origin, get_type_hints

from baccarat.core.shown import Key, Mark, shown


class Hint(NamedTuple):
    """An annotation taken apart. `kind` has no marks, and no None unless that is all of it."""

    kind: Any
    marks: tuple[object, ...]
    optional: bool

    @property
    def origin(self) -> Any:
        return Union if isinstance(self.kind, UnionType) else get_origin(self.kind)

    @property
    def inner(self) -> tuple[Any, ...]:
        return get_args(self.kind)


class Member(NamedTuple):
    name: str
    key: str
    hint: Hint


def read_hint(annotation: Any) -> Hint:
    inner = get_args(annotation)
    if get_origin(annotation) is Annotated:
        kind, marks, optional = read_hint(inner[0])
        return Hint(kind, marks + inner[1:], optional)
    if get_origin(annotation) in (Union, UnionType) and NoneType in inner:
        others = tuple(each for each in inner if each is not NoneType)
        return read_hint(Union[others])._replace(optional=True)  # noqa: UP007
    return Hint(annotation, (), False)


def is_record(kind: Any) -> bool:
    return isinstance(kind, type) and (is_dataclass(kind) or hasattr(kind, "_fields"))


def returned_by(function: Any) -> Any:
    return get_type_hints(function, include_extras=True)["return"]


@cache
def stored_members(kind: Any) -> tuple[Member, ...]:
    hints = get_type_hints(kind, include_extras=True)
    names = [each.name for each in fields(kind)] if is_dataclass(kind) else kind._fields
    return tuple(_member(name, hints[name]) for name in names)


@cache
def shown_members(kind: Any) -> tuple[Member, ...]:
    names = dict.fromkeys(name for base in reversed(kind.__mro__) for name in vars(base))
    properties = [
        _member(name, returned_by(found.fget))
        for name in names
        if isinstance(found := getattr(kind, name, None), shown)
    ]
    members = [each for each in stored_members(kind) if Mark.HIDDEN not in each.hint.marks]
    return tuple(
        each._replace(key=each.key.removesuffix("_cents")) for each in members + properties
    )


def _member(name: str, annotation: Any) -> Member:
    hint = read_hint(annotation)
    return Member(name, next((m.name for m in hint.marks if isinstance(m, Key)), name), hint)
