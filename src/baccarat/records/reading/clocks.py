"""Whether a column of times shows that the latest row comes first."""

import re
from collections.abc import Sequence
from itertools import pairwise

from baccarat.records.reading.sample import Sample

_YEAR_FIRST = re.compile(r"\d{4}[-/]\d\d[-/]\d\d[ T]\d\d:\d\d")
_SINCE_1970 = re.compile(r"1\d{9}(?:\d{3})?(?:\.\d+)?$")
_CLOCK = re.compile(r"(?<!\d)(\d\d?):(\d\d)(?::(\d\d))?")
_HALF_DAY = 12 * 3600
_LONGEST_PAUSE = 1800
_FEWEST_STEPS = 8


def times_fall(sample: Sample, column: int) -> bool:
    times = [row[column].strip() for row in sample.rows if row[column]]
    if all(map(_YEAR_FIRST.match, times)):
        return fall(times)
    if all(map(_SINCE_1970.match, times)):  # A few such numbers may be ids.
        return len(set(times)) > _FEWEST_STEPS and fall(times)
    return _clocks_fall(times)


def fall(values: Sequence[int] | Sequence[str]) -> bool:
    return len(set(values)) > 1 and list(values) == sorted(values, reverse=True)


def _clocks_fall(times: list[str]) -> bool:
    """Going by a twelve-hour dial alone, it matters not how dates and afternoons are written."""
    clocks = [clock for time in times if (clock := _CLOCK.search(time))]
    seconds = [3600 * int(c[1]) + 60 * int(c[2]) + int(c[3] or 0) for c in clocks]
    steps = [(one - after) % _HALF_DAY for one, after in pairwise(seconds) if one != after]
    return sum(step <= _LONGEST_PAUSE for step in steps) >= max(_FEWEST_STEPS, 0.9 * len(steps))
