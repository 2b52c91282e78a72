"""Puts a scoreboard's cells back in order of play: a bead plate, or a big road with its tails."""

from collections.abc import Iterator, Mapping
from itertools import islice, pairwise

from baccarat.core.coup import Winner
from baccarat.core.errors import InputError
from baccarat.core.messages import msg
from baccarat.records.recorded import LONGEST_SHOE, RecordedCoup

Place = tuple[int, int]
"""A column and a row."""
_MOST_STEPS = 20_000


def in_order(cells: Mapping[Place, RecordedCoup]) -> list[RecordedCoup]:
    """A board that is no big road, or has no tail, is read down each column in turn."""
    top = min(row for _, row in cells)
    marks = {(column, row - top): coup.winner for (column, row), coup in cells.items()}
    orders = list(islice(_orders(marks), 2)) if len(marks) <= 2 * LONGEST_SHOE else []
    heads = [marks[place] for place in sorted(marks) if not place[1]]
    alternates = len(heads) > 3 and all(a is not b for a, b in pairwise(heads))
    hangs = any(row and (column, row - 1) not in marks for column, row in marks)
    if len(orders) > 1 or (not orders and alternates and hangs):
        why = msg(
            "The big road that starts in row {row} has a tail that cannot be traced to just one "
            "streak. Write its results in order of play.",
            row=min(coup.row for coup in cells.values()),
        )
        raise InputError("ambiguous_layout", why)
    return [cells[column, row + top] for column, row in (orders[0] if orders else sorted(marks))]


def _orders(marks: Mapping[Place, Winner]) -> Iterator[list[Place]]:
    """Each way in which streaks, going down until blocked and then right, use up the cells."""
    heads = sorted(column for column, row in marks if not row)
    bottom = max(row for _, row in marks)
    waiting: list[list[Place]] = [[]]
    for _ in range(_MOST_STEPS):
        if not waiting:
            return
        order = waiting.pop()
        taken = set(order)
        column = next((head for head in heads if (head, 0) not in taken), None)
        if column is None:
            if len(order) == len(marks):
                yield order
            continue
        mark, row, streak = marks[column, 0], 0, [(column, 0)]
        while (column, row + 1) not in taken and marks.get((column, row + 1)) in (mark, Winner.TIE):
            streak.append((column, row := row + 1))
        if any(place[0] == column for place in marks.keys() - taken - {*streak}):
            continue  # No later streak can reach back to a cell that is left here.
        waiting.append(order + streak)
        turns = row == bottom or (column, row + 1) in taken
        while (
            turns
            and marks.get((column + 1, row)) in (mark, Winner.TIE)
            and (column + 1, row) not in taken
        ):
            streak.append((column := column + 1, row))
            waiting.append(order + streak)
