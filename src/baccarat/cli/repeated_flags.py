"""Warns of a flag that is given twice and takes one value, since only the last is used."""

import sys
from collections import Counter
from typing import Any

from typer.core import TyperCommand

from baccarat.cli import output
from baccarat.core.errors import quote


class WarnsOfRepeats(TyperCommand):
    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        values, _, given = self.make_parser(ctx).parse_args(list(args))
        for option, times in Counter[Any](given).items():
            if times > 1 and not (option.multiple or getattr(option, "is_flag", True)):
                flag, last = max(option.opts, key=len), quote(values[option.name])
                warning = (
                    f"Warning: {flag} takes one value, and was given {times} times. Using {last}."
                )
                print(output.printable(warning), file=sys.stderr)
        return super().parse_args(ctx, args)
