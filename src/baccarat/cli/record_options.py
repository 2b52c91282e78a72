"""The flags of the record reader, shared by every command that reads shoes."""

import inspect
import sys
from collections.abc import Callable
from dataclasses import asdict, dataclass
from functools import wraps
from typing import TYPE_CHECKING, Annotated, Any

from typer import Argument, Option

from baccarat.core.errors import InputError

if TYPE_CHECKING:
    from baccarat.records.recorded import Records

FilesArgument = Annotated[
    list[str],
    Argument(metavar="FILE...", help="Files or folders of shoes, or - for standard input."),
]
_CODES = Option(metavar="CODE=WINNER,...", help="What codes mean: 0=player,1=banker,2=tie.")
_COLUMNS = Option(
    metavar="ROLE=COLUMN,...",
    help="Which column is which, by heading or number: winner=Result,shoe=1. Roles: winner, "
    "shoe, coup, table, cards, hands, streak, new_shoe, tie_won; player, player1 to player3, "
    "player_total, player_pair, player_won, and Banker's. Join columns as 3+4+5.",
)
_SHOE_PER = Option(
    metavar="row|column|block|plate|file",
    help="What holds one shoe. A block ends at a blank row. A plate is a bead plate or big road.",
)
_THIRD_ZERO = Option(
    metavar="card|none|rules",
    help="Whether a third card of 0 is a card, none, or a card where the rules draw one.",
)
_SHEET = Option(metavar="NAME", help="Read only this sheet of a workbook, or table of a database.")
_ENCODING = Option(metavar="NAME", help="The text's encoding, if it is misjudged.")
_SKIP_BAD_ROWS = Option("--skip-bad-rows", help="Leave out unreadable rows, and list them.")
_DIGITS = Option(metavar="streaks|totals", help="What the numbers in B3 P2 are.")
_DROP_REPEATS = Option("--drop-repeats", help="Read each coup of a feed that repeats them once.")
_AS_IS = Option("--as-is", help="Accept a reading that the reader doubts.")


@dataclass(frozen=True)
class Reader:
    """The reader, as the flags set it."""

    codes: Annotated[str | None, _CODES] = None
    columns: Annotated[str | None, _COLUMNS] = None
    shoe_per: Annotated[str | None, _SHOE_PER] = None
    third_zero: Annotated[str | None, _THIRD_ZERO] = None
    sheet: Annotated[str | None, _SHEET] = None
    encoding: Annotated[str | None, _ENCODING] = None
    skip_bad_rows: Annotated[bool, _SKIP_BAD_ROWS] = False
    digits: Annotated[str | None, _DIGITS] = None
    drop_repeats: Annotated[bool, _DROP_REPEATS] = False
    as_is: Annotated[bool, _AS_IS] = False

    def read(self, files: list[str]) -> "Records":
        from baccarat.cli.reading_text import show_preview
        from baccarat.records.reader import read_shoes, refused_preview

        try:
            return read_shoes(files, **asdict(self))
        except InputError as error:
            if preview := refused_preview(error):
                show_preview(preview, sys.stderr)
            raise


def with_reader(command: Callable[..., None]) -> Callable[..., None]:
    """Give a command the reader's flags in place of its `reader` parameter."""
    flags = inspect.signature(Reader).parameters
    own = [p for p in inspect.signature(command).parameters.values() if p.name != "reader"]
    parameters = [p.replace(kind=p.KEYWORD_ONLY) for p in (*own, *flags.values())]

    @wraps(command)
    def run(**given: Any) -> None:
        command(reader=Reader(**{name: given.pop(name) for name in flags}), **given)

    run.__dict__["__signature__"] = inspect.Signature(parameters)
    run.__annotations__ = {p.name: p.annotation for p in parameters}
    return run
