"""Names that people choose, for themselves, a table or a bet."""

import re
import unicodedata
from functools import lru_cache
from itertools import count

from baccarat.core.errors import InputError, quote
from baccarat.core.messages import msg

LONGEST_NAME = 40

# Control codes and direction overrides could rewrite the rest of a terminal or a page.
_UNPRINTABLE = {"Cc", "Cf", "Cs", "Zl", "Zp"}
_JOINERS = "\u200c\u200d"  # Persian and emoji need these.

_CONTROLS = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]|\r(?!\n)")

# These leave no ink, though Unicode files them as letters, marks, symbols or unassigned.
_INKLESS = re.compile(
    "[\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\u2065\u2800\u3164\ufe00-\ufe0f\uffa0"
    "\ufff0-\ufff8\ufffc\U0001d159\U000e0000-\U000e0fff]"
)
# Cyrillic and Greek letters that pass for Latin ones, in one case or the other.
_LOOKALIKES = str.maketrans("авекмнорстухіѕјαβεζηικμνορτυχ", "abekmhopctyxisjabezhikmnoptyx")


def check_name(name: str, longest: int = LONGEST_NAME, field: str | None = None) -> str:
    """The name without surrounding spaces, if it can be shown as it is."""
    name = name.strip()
    if not name.strip(_JOINERS) or len(name) > longest:
        why = msg("Use 1 to {most} characters, not {given}.", most=longest, given=quote(name))
        raise InputError("bad_name", why, field)
    if any(unicodedata.category(c) in _UNPRINTABLE and c not in _JOINERS for c in name):
        why = msg("{given} has a control character. Leave it out.", given=quote(name))
        raise InputError("bad_name", why, field)
    return name


def spell_controls(text: str) -> str:
    """Text with the codes that a terminal would obey spelt out, but for tabs and new lines."""
    return _CONTROLS.sub(lambda found: ascii(found[0])[1:-1], text)


def check_bettors_name(name: str, field: str | None = None) -> str:
    name = check_name(name, field=field)
    if not _looks(name):
        raise InputError("bad_name", msg("That name would look blank. Choose another."), field)
    return name


@lru_cache(maxsize=4096)
def told_apart(names: tuple[str, ...]) -> tuple[str, ...]:
    """Of names that look alike, the first stays as it is, and the next is "(2) Ann".

    The number comes first, because a seat may have no room for the end of a name.
    """
    chosen, shown = set(map(_looks, names)), dict[str, str]()
    for name in names:
        if _looks(name) in shown or not _looks(name):  # Earlier releases took blank names.
            numbered = (f"({number}) {name}" for number in count(2))
            name = next(each for each in numbered if _looks(each) not in {*chosen, *shown})
        shown[_looks(name)] = name
    return tuple(shown.values())


def _looks(name: str) -> str:
    """What is left to know a name by, without case, spaces and what cannot be seen."""
    plain = _INKLESS.sub("", unicodedata.normalize("NFKC", name).casefold())
    inked = (c for c in plain if unicodedata.category(c) not in ("Cf", "Zs"))
    return "".join(inked).translate(_LOOKALIKES)
