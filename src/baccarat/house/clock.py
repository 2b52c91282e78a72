"""How long a table waits."""

from collections.abc import Collection

from baccarat.games.game import Wait
from baccarat.house import limits


class Clock:
    """With no `seconds` to act, only a bettor who keeps other people waiting is timed."""

    def __init__(self, seconds: float | None) -> None:
        self.seconds = seconds
        self.deadline: float | None = None
        self._turn: tuple[int, ...] | None = None
        self._started = 0.0
        self.gone: set[str] = set()
        """Those who let a turn run out while absent, and have not been heard from since."""

    def follow(
        self, wait: Wait | None, people: Collection[str], present: Collection[str], now: float
    ) -> None:
        self.gone = {person for person in people if person in self.gone and person not in present}
        allowed = self._allowance(wait, people, present) if wait else None
        if wait is None or allowed is None:
            self._turn = self.deadline = None
            return
        if wait.bettors and self.gone.issuperset(wait.bettors):
            allowed = min(allowed, limits.PATIENCE_FOR_GONE_SECONDS)
        if wait.turn != self._turn:
            self._turn, self._started = wait.turn, now
        self.deadline = self._started + allowed

    def _allowance(
        self, wait: Wait, people: Collection[str], present: Collection[str]
    ) -> float | None:
        if self.seconds is not None:
            return self.seconds
        if not wait.holds_up_others or all(person in wait.bettors for person in people):
            return None
        if any(bettor in present for bettor in wait.bettors):
            return limits.PATIENCE_SECONDS
        return limits.PATIENCE_FOR_ABSENT_SECONDS
