"""Names that people choose, for themselves, a table or a bet."""

import re
import unicodedata

from baccarat.core.errors import InputError, quote
from baccarat.core.messages import msg

LONGEST_NAME = 40

# Control codes and direction overrides could rewrite the rest of a terminal or a page.
_UNPRINTABLE = {"Cc", "Cf", "Cs", "Zl", "Zp"}
_JOINERS = "\u200c\u200d"  # Persian and emoji need these.

_CONTROLS = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]|\r(?!\n)")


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
