"""The one reader of shoe records. It says how it read each file, and it does not guess."""

import gc
import os
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from io import IOBase
from pathlib import Path
from typing import cast

from baccarat.core.errors import InputError, located, quote
from baccarat.core.messages import Message, Setting, msg
from baccarat.records.asking import attempt, refusal
from baccarat.records.formats.files import SUFFIXES, Upload, files_in, read_bytes, sheets_of
from baccarat.records.formats.json_files import LateColumnError
from baccarat.records.formats.own_files import as_coups
from baccarat.records.formats.sheet import Sheet, check_coups, no_results
from baccarat.records.options import Options, Pairs, read_options
from baccarat.records.preview import preview_of
from baccarat.records.recorded import Preview, Reading, RecordedShoe, Records
from baccarat.records.words import plain

__all__ = ["Upload", "read_shoes", "refused_preview"]

Source = str | os.PathLike[str] | Upload

_MOST_PREVIEWS = 10
_LONGEST_MENU = 15  # A hidden sheet with no more results than this is a drop-down list.
_ONE_SHEET = msg("To read just one sheet, give {sheet}.", sheet=Setting("sheet"))


def read_shoes(
    paths: Source | Iterable[Source],
    codes: Pairs = None,
    *,
    columns: Pairs = None,
    shoe_per: str | None = None,
    third_zero: str | None = None,
    sheet: str | None = None,
    encoding: str | None = None,
    skip_bad_rows: bool = False,
    digits: str | None = None,
    drop_repeats: bool = False,
    as_is: bool = False,
) -> Records:
    """Read files, folders, standard input (`-`) or an `Upload` of bytes or text.

    The other arguments settle what a file leaves open, as the options of `baccarat audit` do.
    A file that is ambiguous or unreadable raises InputError, which names the cause and the remedy.
    """
    switches = {"skip_bad_rows": skip_bad_rows, "drop_repeats": drop_repeats, "as_is": as_is}
    options = read_options(codes, columns, shoe_per, third_zero, digits, **switches)
    reader = _Reader(options, sheet and str(sheet), encoding and str(encoding))
    is_one = isinstance(paths, str | bytes | Upload | IOBase) or not isinstance(paths, Iterable)
    with _collector_paused():
        for source in [paths] if is_one else cast("Iterable[Source]", paths):
            reader.read(source)
    if not reader.shoes:
        raise no_results()
    return Records(tuple(reader.shoes), tuple(reader.readings))


def refused_preview(error: InputError) -> Preview | None:
    """The first rows of the sheet that a refusal asks about."""
    return error.__cause__.preview if isinstance(error.__cause__, _DoubtedError) else None


@dataclass
class _DoubtedError(Exception):
    preview: Preview

    def __str__(self) -> str:
        return "The reader could not settle how to read a sheet."


@dataclass
class _Reader:
    options: Options
    sheet_name: str | None
    encoding: str | None
    shoes: list[RecordedShoe] = field(default_factory=list)
    readings: list[Reading] = field(default_factory=list)
    coups: int = 0
    unread: _DoubtedError | None = None

    def read(self, source: object) -> None:
        before, self.unread = self.coups, None
        match source:
            case Upload(str(name), bytes() | bytearray() | str() as content):
                name = _printable(name)
                self._read_sheets(name, sheets_of(name, content, self.encoding))
            case str() | os.PathLike() if "\0" not in (path := os.fsdecode(source)):
                name = "standard input" if path == "-" else _printable(path)
                # Path.is_dir raises on an overlong name.
                read = self._read_folder if os.path.isdir(path) else self._read_file  # noqa: PTH112
                read(name, path)
            case _:
                why = msg(
                    "{given} cannot be read. Give a path, or Upload(name, text or bytes).",
                    given=quote(source),
                )
                raise InputError("unreadable_file", why, "paths")
        if self.coups == before:
            with located(None, name):
                raise no_results() from self.unread

    def _read_folder(self, name: str, folder: str) -> None:
        with located(None, name):
            files = files_in(Path(folder))
        for file in files:
            if file.suffix.lower() in SUFFIXES and file.is_file():
                self._read_file(_printable(str(file)), str(file))
            else:
                why = msg("Passed over: it is not named as text, JSON, a workbook or a database.")
                self._pass_over(_printable(str(file)), why)

    def _read_file(self, name: str, path: str) -> None:
        with located(None, name):
            sheets = sheets_of(name, read_bytes(path), self.encoding)
        self._read_sheets(name, sheets)

    def _read_sheets(self, name: str, sheets: Iterator[Sheet]) -> None:
        others, before = [], len(self.readings)
        for sheet in _named(name, sheets):
            if self.sheet_name and sheet.title and plain(sheet.title) != plain(self.sheet_name):
                others.append(sheet.title)
                continue
            with located(None, _printable(sheet.source)):
                try:
                    self._read_sheet(sheet)
                except InputError as error:
                    if sheet.source != name:
                        error.reason = msg("{why} {advice}", why=error.reason, advice=_ONE_SHEET)
                    raise
        if self.sheet_name and len(self.readings) == before:
            why = msg(
                "{file} has no sheet {sheet}. Choose from: {sheets:list}.",
                file=name,
                sheet=quote(self.sheet_name),
                sheets=list(map(quote, others[:20])),
            )
            raise InputError("unknown_sheet", why, "sheet")

    def _read_sheet(self, sheet: Sheet) -> None:
        source = _printable(sheet.source)
        try:
            self._read_once(as_coups(replace(sheet, source=source)))
        except LateColumnError:
            self._read_once(as_coups(replace(sheet, source=source)))

    def _read_once(self, sheet: Sheet) -> None:
        plan, shoes, report, questions = attempt(sheet, self.options)
        coups = sum(len(shoe.coups) for shoe in shoes)
        if sheet.hidden and not self.sheet_name and coups <= _LONGEST_MENU:
            why = msg(
                "Passed over: it is hidden. To read it, give {sheet}.", sheet=Setting("sheet")
            )
            return self._pass_over(sheet.source, why)
        if questions:
            doubted = _DoubtedError(preview_of(sheet, plan, report))
            raise refusal(sheet, self.options, questions) from doubted
        if not (plan and shoes):
            self.unread = self.unread or _DoubtedError(preview_of(sheet, None, report))
            return self._pass_over(sheet.source, msg("Passed over: it holds no results."))
        self.coups += coups
        check_coups(self.coups)
        self.shoes += shoes
        reading = Reading(
            sheet.source,
            len(shoes),
            coups,
            (sheet.format, *report.statements()),
            tuple(report.bad_rows),
            whole=not (report.bad_rows or report.rows_passed_over),
            settings=plan.settings(),
            preview=preview_of(sheet, plan, report)
            if len(self.readings) < _MOST_PREVIEWS
            else None,
        )
        return self.readings.append(reading)

    def _pass_over(self, source: str, why: Message) -> None:
        self.readings.append(Reading(source, 0, 0, (why,)))


def _named(source: str, sheets: Iterator[Sheet]) -> Iterator[Sheet]:
    with located(None, source):
        try:
            yield from sheets
        except ModuleNotFoundError as error:
            why = msg(
                "Reading this needs {library}, which is missing here. Save it as CSV in UTF-8.",
                library=error.name,
            )
            raise InputError("unknown_format", why) from None


@contextmanager
def _collector_paused() -> Iterator[None]:
    """Searching millions of new coups for cycles, again and again, would double the time."""
    was_running = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_running:
            gc.enable()


def _printable(name: str) -> str:
    return name if name.isprintable() and len(name) < 300 else quote(name)
