"""The pages' own words."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from baccarat.text.languages import has_usual_roads, language_names
from baccarat.web.answers import typed_router
from baccarat.web.language import reader

router = typed_router("/api", "pages")


@dataclass(frozen=True)
class Words:
    """A catalogue for the pages. `plural_forms` gives the form for each count from 0 to 199.

    `languages` names all that are on offer, by tag. `usual_roads` says whether this one's readers
    expect the derived roads in the casinos' shapes.
    """

    language: str
    messages: Mapping[str, Sequence[str]]
    plural_forms: list[int]
    languages: dict[str, str]
    usual_roads: bool


@router.get("/words")
async def words() -> Words:
    own = reader.get()
    forms = [*map(own.plural_form, range(200))]
    return Words(
        own.language, own.translations, forms, language_names(), has_usual_roads(own.language)
    )
