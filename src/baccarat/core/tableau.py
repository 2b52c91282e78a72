"""The drawing rules laid out as a table, and the cell of it that decided a coup."""

from typing import NamedTuple

from baccarat.core.coup import Coup
from baccarat.core.drawing import banker_draws, is_natural, player_draws, total

_TOTALS = [each for each in range(10) if not is_natural(each)]


class BankerRow(NamedTuple):
    """Whether Banker draws when Player `stood`, and `against` each value of a third card."""

    stood: bool
    against: list[bool]


class DrawingTable(NamedTuple):
    """Whether each hand draws, by its total."""

    player: list[bool]
    banker: list[BankerRow]


class PlayerCell(NamedTuple):
    player_total: int


class BankerCell(NamedTuple):
    banker_total: int
    player_third: int | None


class DecidingCell(NamedTuple):
    """Both hands' places in the table. `player_third` is None if Player stood."""

    player_total: int
    banker_total: int
    player_third: int | None

    @property
    def halves(self) -> tuple[PlayerCell, BankerCell]:
        return PlayerCell(self.player_total), BankerCell(self.banker_total, self.player_third)


def drawing_table() -> DrawingTable:
    rows = [
        BankerRow(banker_draws(each, None), [banker_draws(each, value) for value in range(10)])
        for each in _TOTALS
    ]
    return DrawingTable([player_draws(each) for each in _TOTALS], rows)


def deciding_cell(coup: Coup) -> DecidingCell | None:
    """Where a coup is looked up in the table, or None if a natural ended it first."""
    player, banker = total(coup.player[:2]), total(coup.banker[:2])
    if is_natural(player) or is_natural(banker):
        return None
    return DecidingCell(player, banker, coup.player[2].value if len(coup.player) == 3 else None)
