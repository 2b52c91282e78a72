"""The pages' own words."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from baccarat.web.answers import typed_router
from baccarat.web.language import reader

router = typed_router("/api", "pages")


@dataclass(frozen=True)
class Words:
    """A catalogue for the pages. `plural_forms` gives the form for each count from 0 to 199."""

    language: str
    messages: Mapping[str, Sequence[str]]
    plural_forms: list[int]


@router.get("/words")
async def words() -> Words:
    own = reader.get()
    return Words(own.language, own.translations, [*map(own.plural_form, range(200))])
