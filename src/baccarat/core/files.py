"""Writing a file whole or not at all."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path


@contextmanager
def replacing(file: Path) -> Iterator[Path]:
    """A path to write at, which then takes the file's place. A failure leaves the file as it was.

    It is in a folder of its own, so that whatever is written beside it is cleared away too.
    """
    from shutil import copymode  # These two would slow the start of every command.
    from tempfile import TemporaryDirectory

    if file.exists() and not file.is_file():  # A pipe or a device must stay one.
        yield file
        return
    target = Path(os.path.realpath(file))  # A link goes on pointing at it.
    with TemporaryDirectory(prefix=".baccarat-", dir=target.parent) as scratch:
        draft = Path(scratch, target.name)
        yield draft
        sync(draft)
        if target.exists():
            copymode(target, draft)
        draft.replace(target)


def sync(file: Path) -> None:
    """Wait until a file is on the disk."""
    with file.open("rb+") as stream:
        os.fsync(stream.fileno())
