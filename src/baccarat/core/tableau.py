"""The drawing rules laid out as a table, and the cell of it that decided a coup."""

from typing import Any

from baccarat.core.coup import Coup
from baccarat.core.drawing import banker_draws, is_natural, player_draws, total

Json = dict[str, Any]
_TOTALS = [each for each in range(10) if not is_natural(each)]


def drawing_table() -> Json:
    """Whether each hand draws, by its total; Banker's also by the value of Player's third card."""
    return {
        "player": [player_draws(each) for each in _TOTALS],
        "banker": [
            {
                "stood": banker_draws(each, None),
                "against": [banker_draws(each, value) for value in range(10)],
            }
            for each in _TOTALS
        ],
    }


def deciding_cell(coup: Coup) -> Json | None:
    """Where a coup is looked up in the table, or None if a natural ended it first."""
    player, banker = total(coup.player[:2]), total(coup.banker[:2])
    if is_natural(player) or is_natural(banker):
        return None
    third = coup.player[2].value if len(coup.player) == 3 else None
    return {"player_total": player, "banker_total": banker, "player_third": third}
