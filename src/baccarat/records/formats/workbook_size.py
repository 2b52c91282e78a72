"""A small workbook can unpack to fill the memory, so each is measured before it is opened."""

import re
import zipfile
from collections import Counter
from collections.abc import Iterator
from operator import itemgetter
from xml.etree import ElementTree

from baccarat.core.errors import InputError
from baccarat.core.messages import Message, msg, sentences

MAX_UNPACKED_BYTES = 256 * 2**20
MAX_PACKING_RATIO = 200
MAX_CELLS = 12_000_000
MAX_PARTS = 5_000

_PLACES = re.compile(rb"""r(?<=\sr)\s*=\s*["']([A-Za-z]*)(\d+)""")
_ROW_START = re.compile(rb"row(?<=[<:]row)[\s>/]")
_UNPLACED_CELL = re.compile(rb"""c(?<=[<:]c)(?! r=")[\s>/]""")
_STRING_START = re.compile(rb"<(?:\w+:)?si[\s>/]")
_STRING_COUNT = re.compile(rb"""uniqueCount\s*=\s*["'](\d+)""")
_STRING_USE = re.compile(rb"""t\s*=\s*["']s["'][^>]*>\s*<(?:\w+:)?v>\s*(\d{1,9})""")


def check_size(archive: zipfile.ZipFile, packed_bytes: int) -> None:
    parts = archive.infolist()
    most = min(MAX_UNPACKED_BYTES, 2**24 + MAX_PACKING_RATIO * packed_bytes)
    if len(parts) > MAX_PARTS or sum(part.file_size for part in parts) > most:
        raise _too_large(
            msg("It unpacks to over {mb} MB or {n:,} parts.", mb=most >> 20, n=MAX_PARTS)
        )
    strings = [part for part in parts if "sharedstrings" in part.filename.lower()]
    lengths = [length for part in strings for length in _string_lengths(archive, part)]
    cells = text = 0
    for part in parts:  # Reading a part to its end also proves its stated size.
        part_cells, part_text = _sheet_size(pieces(archive, part), lengths)
        cells, text = cells + part_cells, text + part_text
        if cells > MAX_CELLS:
            raise _too_large(msg("It spans over {n:,} cells, empty or not.", n=MAX_CELLS))
        if text > 2 * MAX_UNPACKED_BYTES:
            raise _too_large(msg("It repeats over {mb} MB of text.", mb=MAX_UNPACKED_BYTES >> 19))


def check_ods_size(archive: zipfile.ZipFile, part: str) -> None:
    """ODS says how often a row, a cell or a space repeats. Empty ones at the end cost nothing."""
    cells = text = row = column = width = height = row_text = 0
    with archive.open(part) as stream:
        for _, element in ElementTree.iterparse(stream):
            tag = element.tag.rpartition("}")[2]
            counts = (v for key, v in element.items() if key.endswith(("-repeated", "}c")))
            times = max(int(next(counts, "1")[:12]), 1)
            if tag == "s":
                row_text += times
            elif tag.endswith("table-cell"):
                column += times
                if len(element) or any("value" in key for key in element.attrib):
                    width = max(width, column)
                    row_text += times * (
                        1 + sum(map(len, (*element.itertext(), *element.attrib.values())))
                    )
            elif tag == "table-row":
                row, column, text = row + times, 0, text + row_text * times
                height, row_text = row if row_text else height, 0
                element.clear()
            elif tag == "table":
                cells, row, width, height = cells + width * height, 0, 0, 0
    if cells > MAX_CELLS or text > 2 * MAX_UNPACKED_BYTES:
        raise _too_large(msg("It spans over {n:,} cells, empty or not.", n=MAX_CELLS))


def _string_lengths(archive: zipfile.ZipFile, part: zipfile.ZipInfo) -> list[int]:
    xml = b"".join(pieces(archive, part))
    if any(len(count) > 7 for count in _STRING_COUNT.findall(xml)):
        raise _too_large(msg("It claims ten million different texts."))
    return [len(string) for string in _STRING_START.split(xml)[1:]]


def _sheet_size(parts: Iterator[bytes], string_lengths: list[int]) -> tuple[int, int]:
    """The cells in the rectangle that the library would fill, and the text it would copy."""
    width = height = rows = unplaced = text = 0
    has_long_strings = max(string_lengths, default=0) > 64
    for xml in parts:
        places = _PLACES.findall(xml)
        letters = set(map(itemgetter(0), places))
        numbers = set(map(itemgetter(1), places))
        rows += len(_ROW_START.findall(xml))
        width = max([width, *map(_column_number, letters)])
        height = max([height, *(int(number[:12]) for number in numbers)])
        if _UNPLACED_CELL.search(xml):  # A cell that gives no place follows the one before.
            runs = (len(_UNPLACED_CELL.findall(row)) for row in _ROW_START.split(xml))
            unplaced = max(unplaced, *runs)
        for index, uses in Counter(_STRING_USE.findall(xml) if has_long_strings else ()).items():
            text += uses * sum(string_lengths[int(index) : int(index) + 1])
    return (width + unplaced) * max(height, rows), text


def pieces(archive: zipfile.ZipFile, part: zipfile.ZipInfo) -> Iterator[bytes]:
    """A part's bytes, cut between rows where it has them."""
    rest = b""
    with archive.open(part) as stream:
        while chunk := stream.read(2**22):
            xml, end, after = (rest + chunk).rpartition(b"row>")
            yield xml + end
            rest = after
    yield rest


def _column_number(letters: bytes) -> int:
    return sum((letter - 64) * 26**place for place, letter in enumerate(letters[:8].upper()[::-1]))


def _too_large(why: Message) -> InputError:
    advice = msg("Save its records as CSV.")
    return InputError("too_large", sentences(msg("This workbook is too large."), why, advice))
