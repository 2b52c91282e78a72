"""Tells a row's remarks from its results, even where a remark names a side: `dealer change`."""

import re

from baccarat.records.following.streaks import Part
from baccarat.records.words import Codes, is_mistyped_run, read_word, split_words

_BETWEEN_CELLS = "\x1f"
_ASIDE = re.compile(
    r"[(\uff08\[]([^()\uff08\uff09\[\]]*)[)\uff09\]]|(?<=[\s\x1f])(?:#|//)[\s\x1f](.*)"
)


def without_asides(cells: list[str], codes: Codes) -> list[str]:
    """The cells without what is in brackets or after a `#`, unless that is mainly results."""

    def keep(found: re.Match[str]) -> str:
        words = split_words(found[1] or found[2] or "")
        runs = [read_word(word, codes) or () for word in words]
        others = runs.count(())
        if sum(map(len, runs)) >= 2 * others or any(map(is_mistyped_run, words)):
            return found[0]
        return " " + _BETWEEN_CELLS * found[0].count(_BETWEEN_CELLS)

    row = _BETWEEN_CELLS.join(cells)
    return _ASIDE.sub(keep, row).split(_BETWEEN_CELLS) if _ASIDE.search(row) else cells


def without_named_sides(parts: list[Part], cells: list[str], codes: Codes) -> list[Part]:
    """Where results are in letters, a side that is named in full beside other words is prose."""
    words = [word for cell in cells for word in split_words(cell)]
    named = [w for w in words if len(w) > 2 and len(read_word(w, codes) or ()) == 1]
    results = [at for at, part in enumerate(parts) if isinstance(part, list)]
    if not named or 2 * len(named) >= sum(len(parts[at]) for at in results):
        return parts
    parts = parts[:]
    for order, spelt in ((results, words), (results[::-1], words[::-1])):
        spellings = (word for word in spelt if read_word(word, codes))
        for at, word in zip(order, spellings, strict=False):
            beside = parts[max(at - 1, 0) : at + 2]
            if word not in named or not any(
                isinstance(p, str) and p.strip(":").isalpha() for p in beside
            ):
                break
            parts[at] = word
    return parts
