"""Following a derived road, without branches: which way it goes cannot be foreseen.

`runs` holds the lengths of a shoe's last five runs, the latest lowest, and `side` won the last
decision. `marks` has a bit at (the run goes on) × 2 + (it is as long as the earlier run).
"""

from typing import Any

from baccarat.simulation.kernels.compiler import inlined

PLAYER, BANKER, TIE = range(3)
RUN_BITS = 12
_LONGEST = 2**RUN_BITS - 1
_FOUR_RUNS = 2 ** (4 * RUN_BITS) - 1


@inlined
def extend_road(runs: int, side: int, winner: int) -> tuple[Any, Any]:
    """The runs and the side after a coup."""
    turns = -1 * ((winner != side) & (winner != TIE))  # Every bit, or none.
    longer = runs + ((winner == side) & (winner != TIE) & (runs & _LONGEST != _LONGEST))
    begun = (runs & _FOUR_RUNS) << RUN_BITS | 1
    return longer ^ (longer ^ begun) & turns, side ^ (side ^ winner) & turns


@inlined
def road_side(runs: int, side: int, look_back: int, marks: int) -> Any:
    """The hand whose win would repeat the road's latest mark, or TIE if it has none."""
    went_on, back = runs & _LONGEST > 1, RUN_BITS * look_back
    before = (runs - went_on) >> RUN_BITS * (1 - went_on)
    earlier = before >> back & _LONGEST
    mark = marks >> 2 * went_on + (before & _LONGEST == earlier)
    if_it_goes_on = marks >> 2 + (runs & _LONGEST == runs >> back & _LONGEST)
    return side ^ (mark ^ if_it_goes_on) & 1 if earlier else TIE
