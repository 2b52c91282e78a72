"""Results with numbers: `B3 P2 T`, or the first winner and then the length of each streak."""

import re

from baccarat.core.coup import Winner
from baccarat.records.options import Digits
from baccarat.records.recorded import LONGEST_SHOE
from baccarat.records.words import Codes, read_winner

_NUMBERED = re.compile(r"([^\W\d]+?)[x×*]?(\d{1,3})([a-z]?)|(\d{1,3})[x×*]?([^\W\d]+)")
_OTHER = {Winner.PLAYER: Winner.BANKER, Winner.BANKER: Winner.PLAYER}

Part = list[Winner] | str


def read_numbered(
    word: str, codes: Codes, digits: Digits | None = None
) -> tuple[Winner, int] | None:
    """`b3`, `3b` or `bx3`. A last letter, as in `r7n`, marks pairs, which a streak has not."""
    found = _NUMBERED.fullmatch(word)
    if found and found[3] and digits is Digits.STREAKS:
        return None
    winner = found and read_winner(found[1] or found[5], codes)
    return (winner, int(found[2] or found[4])) if found and winner else None


def with_digits(parts: list[Part], digits: Digits, codes: Codes) -> list[Part]:
    """A row's parts, with its numbers read. What cannot be is left as a word."""
    read: list[Part] = []
    uncounted = False
    for part in parts:
        last = read[-1] if read and isinstance(read[-1], list) else None
        winner, number = None, 0
        if isinstance(part, str) and (numbered := read_numbered(part, codes, digits)):
            winner, number = numbered
        elif isinstance(part, str) and last and part.isdecimal() and len(part) < 4:
            number = int(part)
            winner = (
                last[-1]
                if uncounted
                else _OTHER.get(last[-1])
                if digits is Digits.STREAKS
                else None
            )
        if winner and (number < 10 if digits is Digits.TOTALS else 0 < number <= LONGEST_SHOE):
            count = 1 if digits is Digits.TOTALS else number
            if last and uncounted and str(part).isdecimal():
                read[-1] = last[:-1] + [winner] * count
            else:
                read.append([winner] * count)
        else:
            read.append(part)
        uncounted = isinstance(part, list)
    return read
