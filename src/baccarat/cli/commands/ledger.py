import typer

from baccarat.cli import output
from baccarat.cli.options import DataOption, JsonOption, default_folder


def command(data: DataOption = None, as_json: JsonOption = False) -> None:
    """Check that the house's books balance to the cent.

    It reads a copy, so the house may be serving, and its folder may be read-only.

    \b
    Example:
      baccarat ledger --data ./club
    """
    from baccarat.house import backups

    audit = backups.audit(data or default_folder())
    if as_json:
        output.print_json(audit)
    else:
        faults = "\n".join(map(output.say, audit.faults))
        print(faults or f"The ledger's {audit.transfers:,} transfers balance to the cent.")
    raise typer.Exit(0 if audit.balanced else 1)
