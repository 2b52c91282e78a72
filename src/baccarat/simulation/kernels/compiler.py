"""Compiles a kernel when it is first called, and keeps the machine code on disk."""

import gc
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache, wraps
from hashlib import sha256
from importlib import import_module
from pathlib import Path
from typing import Any, ParamSpec, TypeVar

import numpy as np

P = ParamSpec("P")
R = TypeVar("R")

# Kernels allocate nothing, so they do without Numba's reference counts, which stop vectorising.
_OPTIONS = {"error_model": "numpy", "_nrt": False, "no_cfunc_wrapper": True}

listeners: list[Callable[[], object]] = []
"""Each is called when a kernel is about to be compiled, since it was not found on disk."""

_unregistered: list[Callable[..., Any]] = []
_lock = threading.Lock()


def scratch(rows: int, columns: int, kind: Any) -> Any:
    """An array of constant size that lasts as long as the kernel which asks for it.

    The compiler knows that nothing else overlaps it, and so can vectorise loops without checks.
    """
    return np.empty((rows, columns), kind)


def multiply(one: Any, two: Any) -> tuple[Any, Any]:
    """The high and low halves of the product of two unsigned 16-bit numbers.

    In a kernel each half is one vector instruction, which Numba's own 64-bit product is not.
    """
    high, low = divmod(int(one) * int(two), 1 << 16)
    return np.uint16(high), np.uint16(low)


def inlined(function: Callable[P, R]) -> Callable[P, R]:
    """Let kernels call a function. To other callers it stays plain Python, and needs no Numba."""
    _unregistered.append(function)
    return function


def kernel(function: Callable[P, R]) -> Callable[P, R]:
    """Run a function as machine code, without holding the interpreter's lock."""
    compiled: list[Callable[P, R]] = []

    @wraps(function)
    def call(*arguments: P.args, **keywords: P.kwargs) -> R:
        if not compiled:
            with _lock, _collecting_later():
                machine_code = compiled[0] if compiled else _compile(function)
                result: R = machine_code(*arguments, **keywords)  # Numba compiles only now.
                compiled[:] = [machine_code]
                return result
        return compiled[0](*arguments, **keywords)

    return call


@contextmanager
def _collecting_later() -> Iterator[None]:
    """Numba makes so many objects that looking for garbage would take a tenth of its time."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()


def _compile(function: Callable[..., Any]) -> Any:
    import numba
    from numba.extending import register_jitable

    import_module(f"{__package__}.lowering")
    jit: Any = numba.njit
    register: Any = register_jitable
    while _unregistered:
        register(forceinline=True, **_OPTIONS)(_unregistered.pop())
    # Numba watches only the kernel's own file, but names the cache after the function.
    function.__qualname__ += f"_{source_digest()}"
    compiled = jit(nogil=True, **_OPTIONS)(function)
    try:
        compiled._cache = import_module(f"{__package__}.disk_cache").DiskCache(function)
    except RuntimeError:  # Neither the package's folder nor the user's cache can be written.
        announce()
    return compiled


def announce() -> None:
    for listener in listeners:
        listener()


@cache
def source_digest() -> str:
    """Changes whenever the text of any kernel does."""
    sources = sorted(Path(__file__).parent.glob("*.py"))
    return sha256(b"".join(path.read_bytes() for path in sources)).hexdigest()[:12]
