"""The languages on offer: English, and one for each PO file among the catalogues."""

import gettext
import os
import re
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


@cache
def header(language: str) -> dict[str, str]:
    """A catalogue's heading, read without its messages."""
    with catalogues()[language].open(encoding="utf-8") as file:
        heading = file.read(4096)
    return dict(re.findall(r'^"([\w-]+): (.*)\\n"', heading, re.MULTILINE))


def known_tags() -> dict[str, str]:
    """The language for each tag, in small letters. A catalogue lists others under `X-Also-For`."""
    tags = {ENGLISH.language: ENGLISH.language}
    for language in catalogues():
        others = header(language).get("X-Also-For", "").split()
        tags |= {tag.lower(): language for tag in (language, *others)}
    return tags


def choose_language(wanted: Iterable[str]) -> str:
    """The first of these tags that is on offer, whole or without its region. Or else English."""
    offered = known_tags()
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
    from polib import pofile

    translations = {
        catalogue_key(entry.msgid, entry.msgctxt): [*entry.msgstr_plural.values()] or [entry.msgstr]
        for entry in pofile(str(catalogues()[language])).translated_entries()
    }
    rule = header(language).get("Plural-Forms", "").partition("plural=")[2].rstrip("; ")
    return Wording(language, translations, gettext.c2py(rule or "n != 1"), name_setting)
