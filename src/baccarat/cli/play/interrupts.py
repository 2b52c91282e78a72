"""Ctrl-C ends a game while it waits for someone, and never in the middle of its bookkeeping."""

import signal
from collections.abc import Callable, Iterator
from contextlib import contextmanager

_held: list[int] = []


@contextmanager
def _handled(handler: Callable[..., object]) -> Iterator[None]:
    before = signal.signal(signal.SIGINT, handler)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, before)


@contextmanager
def uninterrupted() -> Iterator[None]:
    """A Ctrl-C is held until the next wait."""
    _held.clear()
    with _handled(lambda number, _: _held.append(number)):
        yield


@contextmanager
def waiting() -> Iterator[None]:
    with _handled(signal.default_int_handler):
        if _held:
            raise KeyboardInterrupt
        yield
