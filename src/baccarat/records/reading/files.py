"""From paths, folders, standard input and uploads to bytes, and from bytes to sheets."""

import os
import re
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import BinaryIO, NamedTuple

from baccarat.core.errors import InputError
from baccarat.core.messages import msg
from baccarat.records.reading.json_files import json_sheet
from baccarat.records.reading.sheet import Sheet
from baccarat.records.reading.text_files import encoding_name, find_encoding, text_sheet

MAX_FILE_BYTES = 256 * 2**20
MAX_FILES = 100_000
SUFFIXES = (".txt", ".csv", ".tsv", ".xlsx", ".xlsm", ".json", ".jsonl", ".ndjson", ".dat", ".log")

_OLD_WORKBOOK = b"\xd0\xcf\x11\xe0"
_JSON = re.compile(r'(?:\s|//[^\n]*)*+(?:\{|"\\u|\[\s*(?:[\[{"\]]|$|[-\d.]+\s*[,\]]))')
_FENCE = re.compile(r"^```\w*[ \r]*$", re.MULTILINE)


class Upload(NamedTuple):
    """A file's bytes, or pasted text. The name is only a label: nothing is opened."""

    name: str
    content: bytes | str


def files_in(folder: Path) -> list[Path]:
    """The files in a folder and below, hidden ones aside, with `shoe 2` before `shoe 10`."""
    files: list[Path] = []
    for parent, folders, names in os.walk(folder, onerror=_cannot_list):
        folders[:] = [name for name in folders if not name.startswith((".", "__MACOSX"))]
        files += [Path(parent, name) for name in names if not name.startswith((".", "~$"))]
        if len(files) > MAX_FILES:
            why = msg("This folder holds over {most:,} files.", most=MAX_FILES)
            raise InputError("too_large", why)
    return sorted(files, key=lambda path: re.sub(r"\d+", lambda n: n[0].zfill(20), str(path)))


def _cannot_list(error: OSError) -> None:
    why = msg("A folder cannot be listed: {cause}.", cause=error.strerror)
    raise InputError("unreadable_file", why)


def read_bytes(path: str) -> bytes:
    """The content of a file, or of standard input for `-`."""
    if path == "-":
        return _read(sys.stdin.buffer)
    try:
        _check_size(Path(path).stat().st_size)
        with Path(path).open("rb") as stream:
            return _read(stream)
    except OSError as error:
        why = msg("This cannot be opened: {cause}. Check the path.", cause=error.strerror)
        raise InputError("unreadable_file", why) from None


def sheets_of(source: str, content: bytes | str, encoding: str | None) -> Iterator[Sheet]:
    """The content decides the format, since exports are often misnamed."""
    _check_size(len(content))
    if isinstance(content, str):
        content, encoding = content.encode(errors="replace"), "utf-8-sig"
    if content.startswith(b"PK\x03\x04"):
        from baccarat.records.reading.workbooks import workbook_sheets

        yield from workbook_sheets(source, content)
        return
    if content.startswith(_OLD_WORKBOOK):
        why = msg("This is an old or a locked workbook. Save it as plain XLSX or CSV.")
        raise InputError("unknown_format", why)
    encoding = find_encoding(content, encoding)
    if _JSON.match(_FENCE.sub("", content[:4096].decode(encoding, "ignore"))):
        name, text = encoding_name(encoding), _FENCE.sub("", content.decode(encoding))
        del content  # A million coups of JSON are too large to hold twice.
        yield json_sheet(source, text if "\n" in text else text.replace("\r", "\n"), name)
    else:
        yield text_sheet(source, content, encoding)


def _read(stream: BinaryIO) -> bytes:
    pieces, size = [], 0
    while piece := stream.read(2**24):
        pieces.append(piece)
        size += len(piece)
        _check_size(size)
    return b"".join(pieces)


def _check_size(size: int) -> None:
    if size > MAX_FILE_BYTES:
        why = msg("A file may be at most {most} MB. Split it.", most=MAX_FILE_BYTES >> 20)
        raise InputError("too_large", why)
