"""The one way from typed values to JSON. `core/shown.py` has the marks that guide it."""

from collections.abc import Callable, Iterable, Mapping
from enum import Enum
from fractions import Fraction
from functools import cache, lru_cache
from typing import Any, Literal, Union, is_typeddict

from baccarat.core.cards import Card
from baccarat.core.messages import ENGLISH, Message, Wording
from baccarat.core.money import format_money
from baccarat.core.shown import Mark
from baccarat.wire.members import Hint, is_record, read_hint, shown_members

Json = dict[str, Any]
_Encoder = Callable[[Any, Wording], Any]

_PLAIN = (str, int, float, bool, type(None))
_money = lru_cache(4096)(format_money)  # A replay of a million coups has few amounts.


def encode(value: object, words: Wording = ENGLISH) -> Any:
    """A value as plain data, with its messages in the reader's words."""
    kind: type = type(value)
    return _by_class(kind)(value, words)


@cache
def _by_class(kind: type) -> _Encoder:
    ways: list[tuple[Any, _Encoder]] = [
        (Enum, lambda value, words: value.value),
        (_PLAIN, lambda value, words: value),
        (Card, lambda card, words: str(card)),
        (Message, lambda message, words: words.say(message)),
        (Fraction, lambda value, words: float(value)),
        (Mapping, _mapping(encode, encode)),
    ]
    if found := next((way for base, way in ways if issubclass(kind, base)), None):
        return found
    if hasattr(kind, "as_shown"):
        return lambda value, words: encode(value.as_shown(), words)
    if is_record(kind):
        return _record(kind)
    if issubclass(kind, Iterable):
        return _sequence(encode)
    raise TypeError(f"{kind.__name__} cannot be shown as JSON.")


def _by_hint(hint: Hint) -> _Encoder | None:
    """None if the value is plain already. Only an annotation can tell cents from a count."""
    if Mark.CENTS in hint.marks:
        return lambda cents, words: None if cents is None else _money(cents)
    if Mark.TITLE in hint.marks:
        return lambda title, words: title and words.title(title)
    if Mark.LASTING in hint.marks:
        return _remembered
    kinds = hint.inner if hint.origin is Union else [hint.kind]
    if hint.origin is Literal or all(kind in _PLAIN or is_typeddict(kind) for kind in kinds):
        return None
    if not isinstance(hint.origin, type) or (hint.origin is tuple and ... not in hint.inner):
        return encode
    parts = [_by_hint(read_hint(each)) for each in hint.inner if each is not ...]
    whole = _mapping(*parts) if issubclass(hint.origin, Mapping) else _sequence(*parts)
    return (
        (lambda value, words: None if value is None else whole(value, words))
        if hint.optional
        else whole
    )


def _record(kind: type) -> _Encoder:
    special = (Mark.INLINE, Mark.EXACT, Mark.SPARSE, Mark.IF_SET)
    plan = [
        (name, key, _by_hint(hint), [mark for mark in special if mark in hint.marks])
        for name, key, hint in shown_members(kind)
    ]

    def encode_record(record: object, words: Wording) -> Json:
        data: Json = {}
        for name, key, encoder, marks in plan:
            value = getattr(record, name)
            plain = encoder(value, words) if encoder else value
            if not marks:
                data[key] = plain
            elif Mark.SPARSE in marks and (value is None or (Mark.IF_SET in marks and not value)):
                continue
            elif Mark.INLINE in marks:
                data.update(plain)
            else:
                data[key] = plain
                if Mark.EXACT in marks:
                    data[f"{key}_exact"] = None if value is None else str(value)
        return data

    return encode_record


def _sequence(each: _Encoder | None) -> _Encoder:
    if each is None:
        return lambda values, words: list(values)
    return lambda values, words: [each(value, words) for value in values]


def _mapping(key: _Encoder | None, each: _Encoder | None) -> _Encoder:
    return lambda values, words: {
        key(name, words) if key else name: each(value, words) if each else value
        for name, value in values.items()
    }


def _remembered(value: object, words: Wording) -> Any:
    kept = value.__dict__
    if words.language not in kept:
        kept[words.language] = encode(value, words)
    return kept[words.language]
