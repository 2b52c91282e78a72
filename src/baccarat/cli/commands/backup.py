from pathlib import Path
from typing import Annotated

import typer

from baccarat.cli import output
from baccarat.cli.options import DataOption, JsonOption, default_folder


def command(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="Where to write the backup.")],
    data: DataOption = None,
    force: Annotated[bool, typer.Option("--force", help="Replace FILE if it exists.")] = False,
    as_json: JsonOption = False,
) -> None:
    """Copy every bankroll and table to one file, even while serving.

    The file has the seeds of the shoes in play, so keep it from the bettors.

    \b
    Example:
      baccarat backup friday.sqlite3 --data ./club
    """
    from baccarat.house import backups

    made = backups.back_up(data or default_folder(), file, replace=force)
    if as_json:
        output.print_json(made)
    else:
        transfers = output.counted(made.transfers, "transfer")
        print(f"Wrote {output.printable(file)}, with {transfers}. Its books balance.")
