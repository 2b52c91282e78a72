from pathlib import Path
from typing import Annotated

import typer

from baccarat.cli import output
from baccarat.cli.options import DataOption, JsonOption, default_folder


def command(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A backup, or a data folder.")],
    data: DataOption = None,
    as_json: JsonOption = False,
) -> None:
    """Put a backup in place of the house's data. Stop the house first.

    The backup is checked first, and the data that it replaces is kept.

    \b
    Example:
      baccarat restore friday.sqlite3 --data ./club
    """
    from baccarat.house import backups

    folder = data or default_folder()
    restored = backups.restore(folder, file)
    if as_json:
        output.print_json(restored)
        return
    transfers = output.counted(restored.transfers, "transfer")
    print(f"Restored {transfers} to {output.printable(folder)}.")
    if restored.kept:
        kept = output.printable(restored.kept)
        print(f"What was there is kept in {kept}. To go back, restore that folder.")
