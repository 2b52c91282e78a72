"""Settles a bet that looks at the cards, from the grid that the odds are counted on."""

from typing import Any, NamedTuple

from numpy import uint16 as u16
from numpy import uint32 as u32

from baccarat.simulation.kernels.chance import LANES
from baccarat.simulation.kernels.compiler import kernel, scratch
from baccarat.simulation.kernels.deal import NO_COUP, PLAIN_OUTCOMES

_PLAYER_DREW = PLAIN_OUTCOMES // 2


class LookUp(NamedTuple):
    """Flat tables. A hand's place in one is its three kinds of card, as digits in base `size`."""

    size: int  # One more than the kinds of card. The last digit is no card.
    rows: Any  # By Player's hand: where its row starts in `adds`.
    columns: Any  # By Banker's hand.
    adds: Any  # What each cell adds to the outcome: a multiple of PLAIN_OUTCOMES.


@kernel
def look_up(table: LookUp, outcomes: Any, cards: Any, found: Any) -> None:
    """Add to `found` for each coup, from the `outcomes` and `cards` that `deal` gave."""
    hands, size = scratch(2, LANES, u32), u32(table.size)
    none = u32(size - 1)
    for block in range(len(outcomes)):
        for coup in range(outcomes.shape[1]):
            row, dealt, any_coup = outcomes[block, coup], cards[block, coup + 1], u16(0)
            for lane in range(LANES):
                any_coup = u16(any_coup | row[lane])
                drew = u16(row[lane] % u16(PLAIN_OUTCOMES)) >= _PLAYER_DREW
                fifth, sixth = min(u32(dealt[4, lane]), none), min(u32(dealt[5, lane]), none)
                player = u32(dealt[0, lane] * size + dealt[2, lane]) * size
                banker = u32(dealt[1, lane] * size + dealt[3, lane]) * size
                hands[0, lane] = player + (fifth if drew else none)
                hands[1, lane] = banker + (sixth if drew else fifth)
            if not any_coup:
                break
            sums = found[block, coup]
            for lane in range(LANES):
                if row[lane] != NO_COUP:
                    cell = table.rows[hands[0, lane]] + table.columns[hands[1, lane]]
                    sums[lane] += table.adds[u32(cell)]
