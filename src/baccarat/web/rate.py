"""A limit on how often one caller may ask."""

import time
from collections.abc import Callable

from baccarat.core.errors import LimitError
from baccarat.core.messages import msg

REQUESTS_A_SECOND = 1_000
BURST = 5_000
_CALLERS_KEPT = 10_000


class RateLimit:
    """A token bucket for each caller, kept as the time at which it will be full again."""

    def __init__(self, now: Callable[[], float] = time.monotonic) -> None:
        self._now = now
        self._full_at: dict[str, float] = {}

    def count(self, caller: str) -> None:
        now = self._now()
        full_at = max(self._full_at.get(caller, now), now) + 1 / REQUESTS_A_SECOND
        if (full_at - now) * REQUESTS_A_SECOND > BURST + 0.5:
            why = msg("Slow down to {most:,} requests a second.", most=REQUESTS_A_SECOND)
            raise LimitError("too_many_requests", why)
        if len(self._full_at) >= _CALLERS_KEPT:
            self._full_at = {key: time_ for key, time_ in self._full_at.items() if time_ > now}
        self._full_at[caller] = full_at
