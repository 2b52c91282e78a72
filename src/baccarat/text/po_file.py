"""Reads PO files. polib, which writes them, is too slow for a command's start."""

import re

from baccarat.core.messages import catalogue_key

_WRAPPED = re.compile(r'"\s*\n[ \t]*"')  # Editors wrap long lines.
_ENTRY = re.compile(
    r'^((?:#.*\n)*)(?:msgctxt\s+"(.*)"\s*)?msgid\s+"(.*)"\s*(?:msgid_plural.*\s*)?'
    r"((?:msgstr.*\n?)+)",
    re.MULTILINE,
)
_FORM = re.compile('"(.*)"')
_ESCAPES = {"n": "\n", "r": "\r", "t": "\t"}
_FUZZY = re.compile(r"^#,.*\bfuzzy\b", re.MULTILINE)


def read_heading(text: str) -> dict[str, str]:
    """The fields at the top of a file, from as much of its text as holds them."""
    return dict(re.findall(r'(?:"|\\n)([\w-]+): (.*?)(?=\\n)', _WRAPPED.sub("", text)))


def read_translations(text: str) -> dict[str, list[str]]:
    """Each message's forms. One that is unfinished, or marked as fuzzy, is left out."""
    translations = {}
    for comments, context, message, lines in _ENTRY.findall(_WRAPPED.sub("", text)):
        forms = list(map(_unescaped, _FORM.findall(lines)))
        if message and all(forms) and not (comments and _FUZZY.search(comments)):
            translations[catalogue_key(_unescaped(message), _unescaped(context))] = forms
    return translations


def _unescaped(text: str) -> str:
    if "\\" not in text:
        return text
    return re.sub(r"\\(.)", lambda escape: _ESCAPES.get(escape[1], escape[1]), text)
