"""How files of shoes were read, in words."""

import textwrap
from collections.abc import Sequence
from shutil import get_terminal_size
from typing import TextIO

from baccarat.cli.output import counted, printable, say
from baccarat.core.messages import Message, msg
from baccarat.records.recorded import Preview, Reading

_SHOWN = 10
_WIDEST_CELL = 14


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

    def fit(text: str, width: int) -> str:
        return (
            set_cell_size(text, width - 1) + "…"
            if cell_len(text) > width
            else set_cell_size(text, width)
        )

    numbers = [say(msg("Row")), *(str(row.row) for row in preview.rows)]
    readings = [say(row.read or "") for row in preview.rows]
    readings.insert(0, say(msg("Read as")) if any(readings) else "")
    cells = [preview.headings, *(row.cells for row in preview.rows)]
    if any(preview.roles) or not any(readings):  # Columns line up, and runs of results need not.
        widths = [
            min(max(map(cell_len, column)), _WIDEST_CELL) for column in zip(*cells, strict=True)
        ]
        cells = [tuple(map(fit, row, widths)) for row in cells]
    sources = [" ".join(row).rstrip() for row in cells]
    margin, last = max(map(len, numbers)), max(map(cell_len, readings))
    room = min(max(map(cell_len, sources)), max(_width() - margin - last - 7, _WIDEST_CELL))
    for number, source, read in (
        zip(numbers, sources, readings, strict=True) if preview.rows else ()
    ):
        line = f"  {number:>{margin}}  {fit(source, room)}{' | ' if read else ''}{read}"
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
