"""XLS. Calamine would give a failed formula as an empty cell, so xlrd reads these."""

import io
from collections.abc import Iterator
from contextlib import suppress
from functools import partial

import xlrd

from baccarat.core.errors import InputError
from baccarat.core.messages import msg
from baccarat.records.formats.sheet import Row, Sheet


def old_workbook_sheets(source: str, content: bytes) -> Iterator[Sheet]:
    try:
        book = xlrd.open_workbook(file_contents=content, logfile=io.StringIO(), ragged_rows=True)
    except Exception:  # A damaged file makes the library fail in any number of ways.
        why = msg("This is a locked or damaged workbook, or none. Save it as plain XLSX or CSV.")
        raise InputError("unknown_format", why) from None
    for sheet in book.sheets():
        label = f"{source} [{sheet.name}]" if book.nsheets > 1 else source
        rows = partial(_rows, sheet, book.datemode)
        yield Sheet(
            label, msg("XLS workbook."), rows, title=sheet.name, hidden=bool(sheet.visibility)
        )


def _rows(sheet: xlrd.sheet.Sheet, epoch: int) -> Iterator[Row]:
    for number, cells in enumerate(sheet.get_rows(), start=1):
        yield number, [_text(cell, epoch) for cell in cells]


def _text(cell: xlrd.sheet.Cell, epoch: int) -> str:
    if cell.ctype == xlrd.XL_CELL_ERROR:
        return str(xlrd.error_text_from_code.get(cell.value, "#ERROR!"))
    if cell.ctype == xlrd.XL_CELL_DATE:
        with suppress(OverflowError, ValueError):
            return str(xlrd.xldate_as_datetime(cell.value, epoch))
    return cell.value if isinstance(cell.value, str) else str(cell.value).removesuffix(".0")
