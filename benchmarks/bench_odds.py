"""Exact odds beside `baseline.c odds`: a batch of shoes, one shoe, and the whole command."""

import os

# One thread, as the baseline has. NumPy's BLAS reads these as it loads.
os.environ.update(OPENBLAS_NUM_THREADS="1", MKL_NUM_THREADS="1", VECLIB_MAXIMUM_THREADS="1")

import tracemalloc
from collections import Counter
from functools import partial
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
FIRST_BETS = list(RULES.catalogue)[:19]  # Those on totals and pairs that were first released.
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
        odds = exact_odds(RULES, seen=seen, bets=FIRST_BETS)
        return [(bet.ev, bet.sd, bet.hit_rate) for bet in odds.bets.values()]

    seconds = median(timings(price, 100))
    figure = f"{seconds * 1e3:.1f} ms, {seconds * baseline('odds'):.0f} baseline shoes"
    report(f"one shoe, 19 bets, exact: {name}", figure, target)


def each_bet(seen: list[Card]) -> None:
    """The slowest bets of the catalogue, each alone: once warm, and as a whole command."""
    left = Counter(DECK * 8) - Counter(seen)
    warm = {
        name: median(timings(partial(exact_odds, RULES, left=left, bets=[name]), 20))
        for name in RULES.catalogue
    }
    report("the median bet, on a lopsided shoe", f"{1e3 * median(warm.values()):.1f} ms")
    for name in sorted(warm, key=warm.get, reverse=True)[:5]:
        report(f"  {name}", f"{1e3 * warm[name]:.1f} ms", "25 ms, aiming for 5")
        cold = command_seconds("odds", "--bet", name, "--seen", " ".join(map(str, seen)), runs=3)
        report("    from a cold start", f"{cold:.2f} s", "2 s, aiming for 0.5")
    tracemalloc.start()
    exact_odds(RULES, left=left, showing=[next(iter(left))], bets=RULES.catalogue)
    report(
        "memory to price all on a part-dealt coup",
        f"{tracemalloc.get_traced_memory()[1] / 1e6:.0f} MB",
    )
    tracemalloc.stop()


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
    each_bet(seen)
    seconds = command_seconds("odds", "--all", "--removal", runs=3)
    report(f"baccarat odds --all --removal, {len(RULES.catalogue)} bets", f"{seconds:.3f} s")
    first = ["--bet", ",".join(FIRST_BETS)]
    seconds = command_seconds("odds", *first, "--removal", "--json", runs=5)
    report("baccarat odds --removal, 19 bets", f"{seconds:.3f} s", "under 0.7 s")
    for arguments in (["odds"], ["odds", "--json"]):
        seconds = command_seconds(*arguments, runs=5)
        report(f"baccarat {' '.join(arguments)}", f"{seconds:.3f} s", "under 0.7 s")
