"""Numba's cache of machine code, made so that whatever is wrong with it costs only a compile."""

# mypy: allow-untyped-calls

import pickle
import zlib
from contextlib import suppress
from typing import Any

from numba.core.caching import CompileResultCacheImpl, FunctionCache
from numba.core.serialize import dumps

from baccarat.simulation.kernels.compiler import announce


class _WithChecksum(CompileResultCacheImpl):
    """Damaged machine code would otherwise be run. At level 0, zlib only adds a checksum."""

    def reduce(self, compiled: Any) -> bytes:
        return zlib.compress(dumps(super().reduce(compiled)), 0)

    def rebuild(self, context: Any, stored: bytes) -> Any:
        return super().rebuild(context, pickle.loads(zlib.decompress(stored)))


class DiskCache(FunctionCache):
    _impl_class = _WithChecksum

    def load_overload(self, signature: Any, context: Any) -> Any:
        # A file may be cut short, or name a class that another version kept elsewhere.
        try:
            compiled = super().load_overload(signature, context)
        except Exception:
            compiled = None
            with suppress(OSError):
                self.flush()
        if compiled is None:
            announce()
        return compiled

    def save_overload(self, signature: Any, compiled: Any) -> None:
        with suppress(Exception):
            super().save_overload(signature, compiled)
