"""How files of shoes were read, in words."""

import textwrap
from collections.abc import Sequence
from shutil import get_terminal_size
from typing import TextIO

from baccarat.cli.output import counted, printable, say
from baccarat.core.messages import Message
from baccarat.records.recorded import Reading

_SHOWN = 10


def show_readings(
    readings: Sequence[Reading], file: TextIO | None = None, *, everything: bool = False
) -> None:
    shown = readings if everything else readings[:_SHOWN]
    for reading in shown:
        sizes = f": {counted(reading.shoes, 'shoe')}, {counted(reading.coups, 'coup')}"
        print(printable(reading.source) + (sizes if reading.coups else ""), file=file)
        for note in reading.statements:
            print_wrapped(note, indent=2, file=file)
    if more := len(readings) - len(shown):
        partly = sum(not reading.whole for reading in readings[len(shown) :])
        passed = f", {partly:,} of them passed over in whole or part" if partly else ""
        advice = "`baccarat audit --all` says how each was read."
        print_wrapped(f"And {more:,} more{passed}: {advice}", file=file)


def print_wrapped(sentence: Message | str, indent: int = 0, file: TextIO | None = None) -> None:
    lines = textwrap.wrap(
        say(sentence),
        max(min(get_terminal_size().columns, 100), 20),
        initial_indent=" " * indent,
        subsequent_indent=" " * 2 * indent,
        break_on_hyphens=False,
    )
    print(*lines, sep="\n", file=file)
