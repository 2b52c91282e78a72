"""Runs a job's chunks on a Dask cluster. Dask runs again whatever a lost worker was holding."""

import time
from collections.abc import Callable, Iterator
from concurrent.futures import CancelledError, Future
from contextlib import contextmanager
from functools import cache, partial
from hashlib import sha256
from pathlib import Path
from typing import Any

from baccarat.core.errors import BaccaratError, InputError, quote
from baccarat.core.messages import msg
from baccarat.simulation.pools import Pool, Task

CONNECT_SECONDS = 10
NO_WORKER_SECONDS = 30  # Long enough for Dask to start a lost worker again.
_PACKAGE = Path(__file__).parents[1]


@contextmanager
def cluster_pool(task: Task[Any], address: str) -> Iterator[Pool]:
    with _connect(address) as client:
        from distributed import KilledWorker

        executor = client.get_executor(pure=False)
        try:
            work = partial(_work, code_digest(_PACKAGE), task)
            threads = _threads(client, address)
            yield Pool(
                partial(_submit, partial(executor.submit, work)), threads, _watch(client, address)
            )
        except (CancelledError, KilledWorker, ImportError, OSError, RuntimeError) as error:
            why = msg(
                "The cluster did not finish the job ({cause}). Check that it is still running, "
                "and that its scheduler and workers have this version of baccarat.",
                cause=quote(error),
            )
            raise BaccaratError("cluster_failed", why) from error
        finally:
            executor.shutdown(wait=False)


def _submit(submit: Callable[[range], Future[Any]], seats: range, tries: int = 3) -> Future[Any]:
    """Dask's executor raises TypeError if a worker goes just as its result is being fetched."""
    outcome: Future[Any] = Future()

    def settle(attempt: Future[Any], left: int) -> None:
        try:
            if left and isinstance(attempt.exception(), TypeError):
                submit(seats).add_done_callback(partial(settle, left=left - 1))
            else:
                outcome.set_result(attempt.result())
        except Exception as error:
            outcome.set_exception(error)

    submit(seats).add_done_callback(partial(settle, left=tries - 1))
    return outcome


def _connect(address: str) -> Any:
    try:
        import distributed
    except ImportError:
        why = msg("A cluster needs Dask. Install it with: pip install 'dask[distributed]'")
        raise BaccaratError("no_dask", why) from None
    client: Any = distributed.Client
    try:
        if not str.strip(address):  # Given none, Dask would look for one, or start a cluster.
            raise ValueError(address)
        return client(address, timeout=CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError, TypeError):
        why = msg(
            "No Dask scheduler answers at {address}. Give the address that `dask scheduler` "
            "prints, such as tcp://127.0.0.1:8786.",
            address=quote(address),
        )
        raise InputError("no_cluster", why, "cluster") from None


def _threads(client: Any, address: str) -> int:
    try:
        client.wait_for_workers(1, timeout=CONNECT_SECONDS)
    except TimeoutError:
        why = msg("The cluster at {at} has no worker. Start a `dask worker`.", at=quote(address))
        raise InputError("no_cluster", why, "cluster") from None
    return max(sum(client.nthreads().values()), 2)


def _watch(client: Any, address: str) -> Callable[[], None]:
    """Dask itself would wait for a new worker for ever."""
    asked = time.monotonic()
    empty_since: float | None = None

    def check() -> None:
        nonlocal asked, empty_since
        if time.monotonic() - asked < 1:
            return
        asked = time.monotonic()
        empty_since = None if client.nthreads() else empty_since or asked
        if empty_since and asked - empty_since >= NO_WORKER_SECONDS:
            why = msg(
                "The cluster at {at} has lost its last worker. Start a `dask worker`, and run "
                "this again.",
                at=quote(address),
            )
            raise BaccaratError("cluster_failed", why)

    return check


@cache
def code_digest(package: Path) -> str:
    """Of all the code, since a worker runs more than kernels. A clone's line ends do not count."""
    paths = sorted(path.relative_to(package).as_posix() for path in package.rglob("*.py"))
    sources = ((package / path).read_text("utf-8") for path in paths if "/." not in f"/{path}")
    return sha256("\0".join(sources).encode()).hexdigest()


def _work(digest: str, task: Task[Any], seats: range) -> Any:
    if digest != code_digest(_PACKAGE):
        why = msg("A worker has another version of baccarat. Install the same on all.")
        raise BaccaratError("cluster_failed", why)
    return task(seats, lambda: False)
