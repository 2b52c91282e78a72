"""Runs a job's chunks on a Dask cluster. Dask runs again whatever a lost worker was holding."""

from collections.abc import Iterator
from concurrent.futures import CancelledError
from contextlib import contextmanager
from functools import partial
from typing import Any

from baccarat.core.errors import BaccaratError, InputError, quote
from baccarat.core.messages import msg
from baccarat.simulation.kernels.compiler import source_digest
from baccarat.simulation.pools import Pool, Task

CONNECT_SECONDS = 10


@contextmanager
def cluster_pool(task: Task[Any], address: str) -> Iterator[Pool]:
    with _connect(address) as client:
        from distributed import KilledWorker

        executor = client.get_executor(pure=False)
        try:
            work = partial(_work, source_digest(), task)
            yield partial(executor.submit, work), _threads(client, address)
        except (CancelledError, KilledWorker, ImportError, OSError, RuntimeError) as error:
            why = msg(
                "The cluster did not finish the job ({cause}). Check that it is still running, "
                "and that its scheduler and workers have this version of baccarat.",
                cause=quote(error),
            )
            raise BaccaratError("cluster_failed", why) from error
        finally:
            executor.shutdown(wait=False)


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


def _work(digest: str, task: Task[Any], seats: range) -> Any:
    if digest != source_digest():
        why = msg("A worker has another version of baccarat. Install the same on all.")
        raise BaccaratError("cluster_failed", why)
    return task(seats, lambda: False)
