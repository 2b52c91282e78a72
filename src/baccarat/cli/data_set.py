"""Prints dealt shoes as CSV, a few at a time."""

import sys

import numpy as np

from baccarat.cli.simulating import compile_notice
from baccarat.core.rules import Rules
from baccarat.simulation.checks import choose_seed
from baccarat.simulation.data_set import TYPES, Columns, stream_shoes
from baccarat.simulation.dealer import Array


def print_shoes(rules: Rules, shoes: int, seed: int | None) -> None:
    chosen = choose_seed(seed)
    lots = stream_shoes(rules, shoes, chosen)
    if seed is None:
        print(f"To repeat this run, add --seed {chosen}", file=sys.stderr)
    print(",".join(TYPES))
    with compile_notice():
        for columns in lots:
            sys.stdout.write(_lines(columns))


def _lines(columns: Columns) -> str:
    """No cell needs quotes, so padded cells are set side by side and the padding is taken out."""
    commas = np.full((len(columns["shoe"]), 1), ord(","), np.uint8)
    grid = np.hstack([part for each in columns.values() for part in (_padded(each), commas)])
    grid[:, -1] = ord("\n")
    return grid.tobytes().translate(None, b"\0").decode("ascii")


def _padded(column: Array) -> Array:
    """Each cell as a row of bytes."""
    if column.dtype.kind != "U":
        least = int(column.min())
        values = np.arange(least, int(column.max()) + 1).astype(column.dtype)
        column = np.array([str(value) for value in values.tolist()]).take(column - least)
    return column.view(np.uint32).astype(np.uint8).reshape(len(column), -1)
