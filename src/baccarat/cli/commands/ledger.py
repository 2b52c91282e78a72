from contextlib import closing

import typer

from baccarat.cli import output
from baccarat.cli.options import DataOption, JsonOption, default_folder
from baccarat.core.errors import InputError


def command(data: DataOption = None, as_json: JsonOption = False) -> None:
    """Check that the house's books balance to the cent.

    \b
    Example:
      baccarat ledger --data ./club
    """
    from baccarat.house.house import House

    folder = data or default_folder()
    if not House.exists_in(folder):
        raise InputError("no_data", f"Nothing has been played in {folder}. Check --data.")
    with closing(House(folder)) as house:
        audit = house.audit()
    if as_json:
        output.print_json(audit)
    else:
        faults = "\n".join(map(output.say, audit.faults))
        print(faults or f"The ledger's {audit.transfers:,} transfers balance to the cent.")
    raise typer.Exit(0 if audit.balanced else 1)
