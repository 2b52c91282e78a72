"""What a pool of workers is given and gives back, and the pool of this machine's threads."""

import os
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager
from typing import Any, NamedTuple, TypeVar

R = TypeVar("R")
Stopped = Callable[[], bool]
Task = Callable[[range, Stopped], R]
"""Works on some seats. A slow task may give up once it is stopped: its result is then unused."""


class Pool(NamedTuple):
    """How to start a chunk, and how many can run at once. `check` raises if none can finish."""

    submit: Callable[[range], Future[Any]]
    width: int
    check: Callable[[], None] = lambda: None


@contextmanager
def thread_pool(task: Task[R], workers: int) -> Iterator[Pool]:
    stop = threading.Event()
    task(range(0), stop.is_set)  # Loads the kernels, so that the clock counts only dealing.
    pool = ThreadPoolExecutor(workers, "baccarat-simulation")
    try:
        yield Pool(lambda seats: pool.submit(task, seats, stop.is_set), workers)
    finally:
        stop.set()
        pool.shutdown(cancel_futures=True)


def cores() -> int:
    usable = getattr(os, "sched_getaffinity", None)
    return len(usable(0)) if usable else os.cpu_count() or 1
