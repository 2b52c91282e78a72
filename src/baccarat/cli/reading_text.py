"""How files of shoes were read, in words."""

import textwrap
from collections.abc import Sequence
from shutil import get_terminal_size
from typing import TextIO

from baccarat.cli.output import counted, printable, say
from baccarat.core.messages import Message, msg
from baccarat.records.recorded import Preview, Reading

_SHOWN = 10
_NARROWEST_SOURCE = 12


def show_readings(
    readings: Sequence[Reading], file: TextIO | None = None, *, everything: bool = False
) -> None:
    shown = readings if everything else readings[:_SHOWN]
    first = next((reading for reading in readings if reading.preview), None)
    for reading in shown:
        sizes = f": {counted(reading.shoes, 'shoe')}, {counted(reading.coups, 'coup')}"
        print(printable(reading.source) + (sizes if reading.coups else ""), file=file)
        for note in reading.statements:
            print_wrapped(note, indent=2, file=file)
        if reading.preview and (everything or reading is first):
            show_preview(reading.preview, file)
    if more := len(readings) - len(shown):
        partly = sum(not reading.whole for reading in readings[len(shown) :])
        passed = f", {partly:,} of them passed over in whole or part" if partly else ""
        advice = "`baccarat audit --all` says how each was read."
        print_wrapped(f"And {more:,} more{passed}: {advice}", file=file)


def show_preview(preview: Preview, file: TextIO | None = None) -> None:
    """Each row as the file has it, and then as it was read. The source is cut short to fit."""
    from rich.cells import cell_len, set_cell_size

    rows = [(str(row.row), row.cells, WORDS.say(row.read or "")) for row in preview.rows]
    heading = WORDS.say(msg("Read as")) if any(read for _, _, read in rows) else ""
    rows.insert(0, (WORDS.say(msg("Row")), preview.headings, heading))
    widths = [max(cell_len(cells[c]) for _, cells, _ in rows) for c in range(len(preview.headings))]
    margin, last = (max(cell_len(row[at]) for row in rows) for at in (0, 2))
    spare = max(_width() - margin - last - 7, _NARROWEST_SOURCE)
    room = min(sum(widths) + len(widths) - 1, spare)
    for number, cells, read in rows:
        source = " ".join(map(set_cell_size, cells, widths)).rstrip()
        if cell_len(source) > room:
            source = set_cell_size(source, room - 3) + "..."
        line = f"  {number:>{margin}}  {set_cell_size(source, room)}{' | ' if read else ''}{read}"
        print(line.rstrip(), file=file)


def _width() -> int:
    return max(min(get_terminal_size().columns, 100), 20)


def print_wrapped(sentence: Message | str, indent: int = 0, file: TextIO | None = None) -> None:
    lines = textwrap.wrap(
        say(sentence),
        _width(),
        initial_indent=" " * indent,
        subsequent_indent=" " * 2 * indent,
        break_on_hyphens=False,
    )
    print(*lines, sep="\n", file=file)
