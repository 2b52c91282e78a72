"""Lays dealt shoes out as the rows of a data set."""

from typing import Any

from numpy import uint64 as u64

from baccarat.simulation.kernels.chance import LANES
from baccarat.simulation.kernels.compiler import kernel
from baccarat.simulation.kernels.deal import NO_CARD, NO_COUP


@kernel
def list_coups(
    outcomes: Any, cards: Any, player_drew: Any, names: Any, numbers: Any, named: Any
) -> int:
    """Fill a row for each coup, shoe after shoe, and return how many there are.

    The columns of `numbers` are the shoe and the coup, both from 0, and the outcome. Those of
    `named` get the `names` of Player's three cards, Banker's three and the exposed card.
    """
    row = u64(0)
    for block in range(len(outcomes)):
        for lane in range(LANES):
            exposed = names[cards[block, 0, 0, lane]]
            for coup in range(outcomes.shape[1]):
                outcome = outcomes[block, coup, lane]
                if outcome == NO_COUP:
                    break
                numbers[0, row], numbers[1, row] = block * LANES + lane, coup
                numbers[2, row] = outcome
                for place in range(4):
                    hand, card = place & 1, cards[block, coup + 1, place, lane]
                    named[3 * hand + (place >> 1)][row] = names[card]
                fifth, sixth = cards[block, coup + 1, 4, lane], cards[block, coup + 1, 5, lane]
                # As arithmetic, since no processor can guess who drew.
                drew = u64(player_drew[outcome])
                stood = u64(1) - drew
                named[2][row] = names[drew * fifth + stood * u64(NO_CARD)]
                named[5][row] = names[drew * sixth + stood * fifth]
                named[6][row] = exposed
                row += u64(1)
    return int(row)
