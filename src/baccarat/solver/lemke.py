"""Lemke's algorithm in exact fractions, on sparse rows."""

from collections.abc import Mapping, Sequence
from fractions import Fraction

Row = dict[int, Fraction]
_CONSTANT = -1


def complementary(
    constants: Sequence[Fraction], matrix: Sequence[Mapping[int, Fraction]], covered: int
) -> list[Fraction]:
    """A z >= 0 for which w = constants + matrix z is >= 0 too, and each w[i] or z[i] is zero.

    Only the first `covered` constants may be negative.
    """
    size = len(constants)
    if min(constants, default=0) >= 0:
        return [Fraction(0)] * size
    # The columns are those of w, then of z, then of the artificial variable.
    artificial = 2 * size
    rows = [
        {i: Fraction(1), _CONSTANT: constants[i]}
        | {size + j: -value for j, value in matrix[i].items() if value}
        | ({artificial: Fraction(-1)} if i < covered else {})
        for i in range(size)
    ]
    basis = list(range(size))
    entering, blocking = artificial, list(range(covered))
    while True:
        place = _first_to_block(rows, blocking, entering)
        _pivot(rows, place, entering)
        leaving, basis[place] = basis[place], entering
        if leaving == artificial:
            values = {column: rows[i].get(_CONSTANT, 0) for i, column in enumerate(basis)}
            return [Fraction(values.get(size + j, 0)) for j in range(size)]
        entering = (leaving + size) % artificial
        blocking = [i for i, row in enumerate(rows) if row.get(entering, 0) > 0]


def _first_to_block(rows: list[Row], places: list[int], entering: int) -> int:
    """The ratio test. Ties are broken column by column, so that no basis comes round twice."""
    column = _CONSTANT
    while len(places) > 1:
        ratios = [rows[i].get(column, 0) / abs(rows[i][entering]) for i in places]
        least = min(ratios)
        places = [i for i, ratio in zip(places, ratios, strict=True) if ratio == least]
        column += 1
    return places[0]


def _pivot(rows: list[Row], place: int, entering: int) -> None:
    scale = rows[place][entering]
    pivot = rows[place] = {column: value / scale for column, value in rows[place].items()}
    for row in rows:
        if row is not pivot and (factor := row.get(entering)):
            for column, value in pivot.items():
                if changed := row.get(column, 0) - factor * value:
                    row[column] = changed
                else:
                    row.pop(column, None)
