"""Exact odds beside `baseline.c odds`: a batch of shoes, one shoe, and the whole command."""

import os

# One thread, as the baseline has. NumPy's BLAS reads these as it loads.
os.environ.update(OPENBLAS_NUM_THREADS="1", MKL_NUM_THREADS="1", VECLIB_MAXIMUM_THREADS="1")

import tracemalloc
from random import Random
from statistics import median

import numpy as np

from baccarat import Card, load_rules
from baccarat.core.cards import DECK
from baccarat.core.rules import STANDING_BETS
from baccarat.odds.batch import batch_ev
from baccarat.odds.exact import exact_odds
from benchmarks.measure import baseline, command_seconds, report, timings

RULES = load_rules()
FULL_SHOES = {10: [128] + [32] * 9, 13: [32] * 13, 52: [8] * 52}


def shoes(count: int, width: int) -> np.ndarray:
    """Eight decks with up to 15 cards of each kind gone, as the baseline prices."""
    full = np.array(FULL_SHOES[width])
    return full - np.random.default_rng(1).integers(full.min() // 2, size=(count, width))


def batch(name: str, bets: tuple[str, ...], width: int, target: str = "") -> None:
    rows = shoes(200_000, width)
    rate = len(rows) / min(timings(lambda: batch_ev(RULES, rows, bets), 3))
    report(f"batch: {name}", f"{rate:,.0f} shoes/s, {rate / baseline('odds'):.0f} ×", target)


def batch_memory(count: int) -> None:
    rows = shoes(count, 10)
    tracemalloc.start()
    evs = batch_ev(RULES, rows)
    spare = tracemalloc.get_traced_memory()[1] - evs.nbytes
    tracemalloc.stop()
    report(f"batch of {count:,}: memory beyond input and output", f"{spare / 1e6:.1f} MB", "flat")


def one_shoe(name: str, seen: list[Card], target: str = "") -> None:
    def price() -> object:
        odds = exact_odds(RULES, seen=seen, bets=RULES.catalogue)
        return [(bet.ev, bet.sd, bet.hit_rate) for bet in odds.bets.values()]

    seconds = median(timings(price, 100))
    figure = f"{seconds * 1e3:.1f} ms, {seconds * baseline('odds'):.0f} baseline shoes"
    report(f"one shoe, every bet, exact: {name}", figure, target)


if __name__ == "__main__":
    report("baseline.c odds", f"{baseline('odds'):,.0f} shoes/s")
    batch("Player, Banker and Tie", STANDING_BETS, 10, "20 ×, aiming for 50")
    batch("Dragon 7", ("dragon7",), 10)
    batch("Tiger Pair, by rank", ("tiger_pair",), 13)
    batch("Perfect Pair, by card", ("perfect_pair",), 52)
    batch_memory(10_000)
    batch_memory(1_000_000)
    seen = Random(1).sample(DECK * 8, 200)
    one_shoe("200 cards seen", seen, "under 5 ms")
    one_shoe("without suits", [Card(card.rank) for card in seen])
    one_shoe("by value alone", [Card(card.rank if card.value else None) for card in seen])
    for arguments in (["odds"], ["odds", "--json"], ["odds", "--all", "--removal"]):
        seconds = command_seconds(*arguments, runs=5)
        report(f"baccarat {' '.join(arguments)}", f"{seconds:.3f} s", "under 0.7 s")
