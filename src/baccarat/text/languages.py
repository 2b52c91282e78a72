"""The languages on offer: English, and one for each PO file among the catalogues."""

import gettext
import os
from collections.abc import Callable, Iterable
from functools import cache
from pathlib import Path

from baccarat.core.messages import ENGLISH, Message, Setting, Wording, catalogue_key

MORE_CATALOGUES = "BACCARAT_CATALOGUES"
"""The environment variable that names another folder, so that a translator can try a file."""


@cache
def catalogues() -> dict[str, Path]:
    folders = (Path(__file__).with_name("catalogues"), os.environ.get(MORE_CATALOGUES))
    return {file.stem: file for folder in folders if folder for file in Path(folder).glob("*.po")}


def system_languages() -> list[str]:
    names = ("LC_ALL", "LC_MESSAGES", "LANG")
    setting = next(filter(None, map(os.environ.get, names)), "")
    return [setting.partition(".")[0].replace("_", "-")]


def choose_language(wanted: Iterable[str]) -> str:
    """The first of these tags that is on offer, whole or without its region. Or else English."""
    offered = {tag.lower(): tag for tag in (ENGLISH.language, *catalogues())}
    for tag in wanted:
        parts = tag.strip().lower().split("-")
        for length in range(len(parts), 0, -1):
            if found := offered.get("-".join(parts[:length])):
                return found
    return ENGLISH.language


@cache
def wording(language: str, name_setting: Callable[[Setting], Message | str]) -> Wording:
    """The words of a language that is on offer, for a door that names settings in this way."""
    if language not in catalogues():
        return Wording(name_setting=name_setting)
    from babel.messages.pofile import read_po

    with catalogues()[language].open("rb") as file:
        catalogue = read_po(file)
    translations = {}
    for entry in catalogue:
        text, forms = (
            (entry.id[0], entry.string) if entry.pluralizable else (entry.id, [entry.string])
        )
        if text and not entry.fuzzy and all(forms or [""]):
            translations[catalogue_key(str(text), entry.context)] = [*map(str, forms or ())]
    return Wording(language, translations, gettext.c2py(catalogue.plural_expr), name_setting)
