"""The options that several commands share."""

from pathlib import Path
from typing import Annotated

import typer

from baccarat.core.rules import MAX_DECKS

RulesOption = Annotated[
    str,
    typer.Option(
        "--rules", metavar="PRESET|FILE", help="A preset (see `baccarat rules`) or a rules file."
    ),
]
DecksOption = Annotated[
    int | None,
    typer.Option("--decks", metavar="N", help=f"Decks in the shoe, 1 to {MAX_DECKS}."),
]
SeedOption = Annotated[
    int | None, typer.Option("--seed", metavar="N", help="The same seed gives the same cards.")
]
JsonOption = Annotated[bool, typer.Option("--json", help="Print one JSON object.")]
DataOption = Annotated[
    Path | None,
    typer.Option(
        "--data",
        metavar="DIR",
        envvar="BACCARAT_DATA",
        help="Where bankrolls and tables are kept. By default, your user data folder.",
    ),
]


def default_folder() -> Path:
    from platformdirs import user_data_path

    return user_data_path("baccarat", appauthor=False)
