"""Ctrl-C, `kill` and a closed terminal end a house while it waits, and never in its bookkeeping.

Left to themselves, the last two would end the process before it had closed its database.
"""

import signal
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager

_NAMES = ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK")
_SIGNALS = [getattr(signal, name) for name in _NAMES if hasattr(signal, name)]

_held: list[bool] = []


@contextmanager
def uninterrupted() -> Iterator[None]:
    """A signal is held until the next wait."""
    _held.clear()
    with waiting(lambda: _held.append(True)):
        yield


def _interrupt() -> None:
    raise KeyboardInterrupt


@contextmanager
def waiting(stop: Callable[[], object] = _interrupt) -> Iterator[None]:
    """Calls `stop` on a signal, or at once if one is being held."""
    with ExitStack() as handlers:
        for number in _SIGNALS:
            if signal.getsignal(number) is not signal.SIG_IGN:  # As `nohup` leaves it.
                before = signal.signal(number, lambda *_: stop())
                handlers.callback(signal.signal, number, before)
        if _held:
            stop()
        yield
