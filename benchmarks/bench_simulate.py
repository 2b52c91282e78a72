"""The simulator: its speed on one thread beside baseline.c, its scaling, memory and start-up."""

import subprocess
import sys
import time
from functools import partial

import psutil

from baccarat import load_rules
from baccarat.simulation.counting.counts import count_cards
from baccarat.simulation.flat_bets import simulate
from baccarat.simulation.systems.sessions import run_system
from baccarat.simulation.systems.system import Session
from benchmarks.measure import baseline, command_seconds, report

RULES = load_rules()
MAIN = ["player", "banker", "tie"]
PAIRS = [*MAIN, "player_pair", "banker_pair"]
COUNT = {"tags": "0,0,0,-1,-1,-1,-1,2,2,0", "trigger": 4}

# Each job, the baseline's job that it is measured against, and the least multiple wanted.
JOBS = {
    "simulate: Player, Banker, Tie": (partial(simulate, RULES, 2_000_000, MAIN), "deal", 3),
    "simulate: with pairs": (partial(simulate, RULES, 2_000_000, PAIRS), "deal", 1.5),
    "simulate: with suits": (partial(simulate, RULES, 1_000_000, ["perfect_pair"]), "deal", None),
    "system martingale, 1,000 coups": (
        partial(run_system, RULES, "martingale", Session(coups=1000), sessions=100_000),
        "deal",
        1,
    ),
    "system labouchere, 1,000 coups": (
        partial(run_system, RULES, "labouchere", Session(coups=1000), sessions=50_000),
        "deal",
        None,
    ),
    "count dragon7, tags": (partial(count_cards, RULES, "dragon7", 1_000_000, **COUNT), "deal", 1),
    "count dragon7 --perfect": (
        partial(count_cards, RULES, "dragon7", 20_000, perfect=True),
        "odds",
        15,
    ),
}
GROWING = {
    "simulate --bet lucky_match --bet player_rabbit_play --shoes": 200_000,
    "simulate --shoes": 1_000_000,
    "system labouchere --sessions": 250_000,
    "count dragon7 --shoes": 500_000,
}


def coups_a_second(job):
    """On one worker and on two. They take turns, so that a busy spell falls on both."""
    runs = [[job(seed=1, workers=workers) for workers in (1, 2)] for _ in range(5)]
    return [max(run.coups / run.seconds for run in column) for column in zip(*runs, strict=True)]


def peak_megabytes(command):
    arguments = [sys.executable, "-m", "baccarat", *command.split(), "--json"]
    process, peak = psutil.Popen(arguments, stdout=subprocess.DEVNULL), 0
    while process.poll() is None:
        peak = max(peak, process.memory_info().rss)
        time.sleep(0.01)
    return peak / 2**20


def slowest_bets():
    rates = {}
    for name in RULES.catalogue:
        runs = [simulate(RULES, 200_000, [name], seed=1, workers=1) for _ in range(3)]
        rates[name] = max(run.coups / run.seconds for run in runs) / baseline("deal")
    for name in sorted(rates, key=rates.get)[:3]:
        report(f"simulate, slowest: {name}", f"{rates[name]:.1f} × deal", "0.7 ×, aiming for 1.5")


if __name__ == "__main__":
    slowest_bets()
    for name, (job, against, least) in JOBS.items():
        one, two = coups_a_second(job)
        figure = f"{one / 1e6:.3g} M/s, {one / baseline(against):.1f} × {against}"
        report(name, figure, f"at least {least} ×" if least else "")
        report("  on two workers", f"{two / one:.2f} ×", "at least 1.8 ×")
    for command, size in GROWING.items():
        small, large = (peak_megabytes(f"{command} {n}") for n in (size, 10 * size))
        report(f"{command} {size:,}, then × 10", f"{small:.0f} MB, {large:.0f} MB", "under 500 MB")
        seconds = command_seconds(*command.split(), "1000", runs=5)
        report(f"{command} 1,000, compiled before", f"{seconds:.2f} s", "under 2 s")
