"""A pseudo-language, and offering a language to the product as a translator would."""

import re
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from string import ascii_letters

import pytest
from babel.messages import Catalog
from babel.messages.pofile import read_po, write_po

from baccarat.text import languages
from baccarat.web.language import wording_for

TEMPLATE = Path(__file__).parents[2] / "generated" / "messages.pot"
PSEUDO = "el"
"""The tag of Greek, so that the browser's own lists and dates have no Latin letters either."""

_LOOK_ALIKES = str.maketrans(ascii_letters, "áƀçðéƒĝĥíĵķĺɱñóþɋŕšţúṽŵẋýžÁƁÇÐÉƑĜĤÍĴĶĹṀÑÓÞɊŔŠŢÚṼŴẊÝŽ")
_UNTRANSLATED = re.compile(r"(\{[^}]*\}|`[^`]*`)")


def disguise(text):
    parts = _UNTRANSLATED.split(text)
    parts[::2] = [part.translate(_LOOK_ALIKES) for part in parts[::2]]
    return "".join(parts)


@cache
def _pseudo_catalogue():
    catalogue = Catalog(locale=PSEUDO, fuzzy=False)
    with TEMPLATE.open("rb") as file:
        template = read_po(file)
    for entry in template:
        if entry.id:
            text = tuple(map(disguise, entry.id)) if entry.pluralizable else disguise(entry.id)
            catalogue.add(entry.id, text, context=entry.context)
    return catalogue


def _forget_catalogues():
    for remembered in (languages.catalogues, languages.header, languages.wording, wording_for):
        remembered.cache_clear()


@contextmanager
def pseudo_language(folder):
    """Offers the pseudo-language to this process, and to any that it starts."""
    with (folder / f"{PSEUDO}.po").open("wb") as file:
        write_po(file, _pseudo_catalogue())
    with offering(folder):
        yield


@contextmanager
def offering(folder):
    """Adds the catalogues in this folder."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv(languages.MORE_CATALOGUES, str(folder))
        _forget_catalogues()
        try:
            yield
        finally:
            _forget_catalogues()
