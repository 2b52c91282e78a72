"""XLSX and ODS. The library holds a whole sheet in memory, so it gets a long one in slices."""

import io
import re
import zipfile
import zlib
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from xml.etree import ElementTree

from python_calamine import (
    CalamineError,
    CalamineSheet,
    CalamineWorkbook,
    SheetTypeEnum,
    SheetVisibleEnum,
)

from baccarat.core.errors import InputError
from baccarat.core.messages import msg
from baccarat.records.formats.sheet import Memo, Row, Sheet
from baccarat.records.formats.workbook_size import check_ods_size, check_size, pieces

LONG_SHEET_BYTES = 64 * 2**20
SLICE_BYTES = 6 * 2**20

_BOOK, _LINKS = "xl/workbook.xml", "xl/_rels/workbook.xml.rels"
_ODS = "content.xml"
# The library would give a failed formula as an empty cell, and cannot hold an extreme date.
_ERROR = re.compile(rb"""t=(?<=\st=)["']e["']""")
_ODS_ERROR = re.compile(
    rb'office:string-value=""(?=[^>]*:value-type="error")|\s\w+:value-type="error"'
)
_EXTREME = re.compile(
    rb"""\ss=["']\d+["']([^<>]*><(?:\w+:)?v>(?:-?\d{7}|-\d{6}|-?[\d.]+[eE]\+?\d))"""
)
_EXTREME_HINT = re.compile(rb"v>(?:-?\d{7}|-\d{6}|-?[\d.]+[eE])")
_NUMBERED_ROW = b'<row r="'
_DAMAGE = (
    zipfile.BadZipFile,
    zlib.error,
    CalamineError,
    ElementTree.ParseError,
    EOFError,
    OSError,
    OverflowError,
    RuntimeError,
    ValueError,
)


def workbook_sheets(source: str, content: bytes) -> Iterator[Sheet]:
    """Each sheet in turn, so that only one is in memory."""
    with _refusing_damage():
        archive = zipfile.ZipFile(io.BytesIO(content))
        parts = archive.namelist()
        if _BOOK not in parts and _ODS not in parts:
            why = msg("This is not an XLSX or ODS workbook. Unpack it, or save it as CSV.")
            raise InputError("unknown_format", why)
        check_size(archive, len(content))
        if _BOOK not in parts:
            check_ods_size(archive, _ODS)
        long_parts = _long_parts(archive)
        book = CalamineWorkbook.from_filelike(io.BytesIO(_mended(archive, content, long_parts)))
        sheets = [about for about in book.sheets_metadata if about.typ == SheetTypeEnum.WorkSheet]
        how = msg("XLSX workbook.") if _BOOK in parts else msg("ODS workbook.")
        for about in sheets:
            name, hidden = about.name, about.visible != SheetVisibleEnum.Visible
            if name in long_parts:
                rows = partial(_rows_by_slice, archive, long_parts[name], name)
            else:
                rows = partial(_rows, book.get_sheet_by_name(name))
            label = f"{source} [{name}]" if len(sheets) > 1 else source
            yield Sheet(label, how, rows, title=name, hidden=hidden)


def _mend(xml: bytes) -> bytes:
    """Errors become their own text, and a number that no date could be loses its style."""
    xml = _ERROR.sub(b't="str"', _ODS_ERROR.sub(b"", xml) if b'-type="error"' in xml else xml)
    return _EXTREME.sub(rb"\1", xml) if _EXTREME_HINT.search(xml) else xml


def _mended(archive: zipfile.ZipFile, content: bytes, long_parts: dict[str, str]) -> bytes:
    """The workbook for the library to open. Long parts are mended later, a slice at a time."""
    parts = sorted(set(archive.namelist()) - set(long_parts.values()))
    sheets = [part for part in parts if part == _ODS or "worksheets/" in part]
    if all(_mend(xml) == xml for part in sheets for xml in pieces(archive, archive.getinfo(part))):
        return content
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as copy:
        for part in parts:
            copy.writestr(part, _mend(archive.read(part)) if part in sheets else archive.read(part))
    return packed.getvalue()


@contextmanager
def _refusing_damage() -> Iterator[None]:
    try:
        yield
    except InputError:
        raise
    except _DAMAGE as error:
        why = msg("This workbook is damaged ({cause!r}). Save it again.", cause=str(error)[:80])
        raise InputError("bad_workbook", why) from None


def _rows(sheet: CalamineSheet) -> Iterator[Row]:
    if sheet.start:  # The library keeps empty rows above, but not columns beside.
        with _refusing_damage():
            yield from _as_text(sheet.iter_rows(), 0, sheet.start[1])


def _as_text(rows: Iterable[Sequence[object]], above: int, beside: int) -> Iterator[Row]:
    margin = [""] * beside
    digits: Memo[float, str] = Memo(lambda number: str(number).removesuffix(".0"))
    for number, cells in enumerate(rows, start=above + 1):
        yield number, margin + [digits[c] if type(c) is float else str(c) for c in cells]


def _long_parts(archive: zipfile.ZipFile) -> dict[str, str]:
    """The part that holds each sheet which is worth slicing, and whose rows say where they lie."""
    long = {part.filename for part in archive.infolist() if part.file_size > LONG_SHEET_BYTES}
    if not long or long & {_BOOK, _LINKS} or _LINKS not in archive.namelist():
        return {}
    links, book = (ElementTree.fromstring(archive.read(name)) for name in (_LINKS, _BOOK))
    targets = {link.get("Id"): link.get("Target", "") for link in links}
    parts = {}
    for sheet in book.iterfind("{*}sheets/{*}sheet"):
        link = next((value for key, value in sheet.items() if key.endswith("}id")), None)
        part = "xl/" + targets.get(link, "").removeprefix("/").removeprefix("xl/")
        if part in long:
            with archive.open(part) as stream:
                if _NUMBERED_ROW in stream.read(2**16):
                    parts[sheet.get("name", "")] = part
    return parts


def _rows_by_slice(archive: zipfile.ZipFile, part: str, name: str) -> Iterator[Row]:
    """Each slice is read as a workbook of its own, which has the same texts and styles."""
    kinds = (_BOOK, ".rels", "/styles.xml", "/sharedstrings.xml")
    done = 0
    with _refusing_damage():
        shared = io.BytesIO()
        with zipfile.ZipFile(shared, "w") as copy:
            for other in {other for other in archive.namelist() if other.lower().endswith(kinds)}:
                copy.writestr(other, archive.read(other))
        # Reading the shared texts again each time must not outweigh the slice.
        for xml in _slices(archive, part, max(SLICE_BYTES, shared.tell() // 2)):
            packed = io.BytesIO(shared.getvalue())
            with zipfile.ZipFile(packed, "a") as copy:
                copy.writestr(part, _mend(xml))
            packed.seek(0)
            sheet = CalamineWorkbook.from_filelike(packed).get_sheet_by_name(name)
            if sheet.start and sheet.end:
                yield from ((blank + 1, []) for blank in range(done, sheet.start[0]))
                yield from _as_text(sheet.to_python(skip_empty_area=True), *sheet.start)
                done = sheet.end[0] + 1


def _slices(archive: zipfile.ZipFile, part: str, size: int) -> Iterator[bytes]:
    xml = b""
    with archive.open(part) as stream:
        while more := stream.read(size):
            xml += more
            cut = xml.rfind(_NUMBERED_ROW)
            if cut > xml.find(_NUMBERED_ROW):
                yield xml[:cut] + b"</sheetData></worksheet>"
                xml = b"<worksheet><sheetData>" + xml[cut:]
    yield xml
