"""The language of the request in hand."""

from contextvars import ContextVar
from functools import lru_cache

from baccarat.core.messages import Wording
from baccarat.text.languages import choose_language, wording
from baccarat.text.settings import as_control

reader: ContextVar[Wording] = ContextVar("reader")
"""The guard sets this for each request."""


@lru_cache(maxsize=256)
def wording_for(accept_language: str) -> Wording:
    """Browsers list the languages that they prefer first."""
    tags = [each.partition(";")[0] for each in accept_language[:200].split(",")]
    return wording(choose_language(tags), as_control)
