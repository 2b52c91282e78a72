import subprocess
import sys
import tracemalloc
from random import Random

import numpy as np
import pytest

from baccarat import BaccaratError, load_rules
from baccarat.core.cards import DECK, RANKS
from baccarat.core.facts import CONDITIONS
from baccarat.core.holds import PAIRS
from baccarat.odds.batch import batch_ev
from baccarat.odds.exact import exact_odds
from baccarat.rulebook.rules_file import rules_from_data
from tests.odds.brute_force import random_rules, random_shoe

RULES = load_rules()
FULL = [128] + [32] * 9
COLUMN = {10: lambda card: card.value, 13: lambda card: RANKS.index(card.rank), 52: DECK.index}
ALLOWED = {
    10: sorted(CONDITIONS.keys() - PAIRS.keys()),
    13: sorted(CONDITIONS.keys() - {"player_perfect_pair", "banker_perfect_pair"}),
    52: sorted(PAIRS.keys()),
}


def priced_exactly(width):
    """Random rules, the bets that this width serves, shoes thick and thin, and their evs."""
    random = Random(width)
    rules = random_rules(random, bets=4, conditions=ALLOWED[width], decks=12)
    names = [name for name, bet in rules.catalogue.items() if bet.kinds_needed <= width]
    if width == 52:  # These are priced a shoe at a time.
        names = [*rules.bets, "tiger_pair", "perfect_pair", "lucky_nines", "all_red"]
    shoes = [random.sample(DECK * 12, cards) for cards in (6, 40, 400, 624)]
    shoes += [random_shoe(random, cards) for cards in (6, 9)]
    rows = [np.bincount(list(map(COLUMN[width], shoe)), minlength=width) for shoe in shoes]
    sheets = [exact_odds(rules, left=shoe, bets=names).bets.values() for shoe in shoes]
    return rules, names, np.array(rows), np.array([[float(b.ev) for b in s] for s in sheets])


@pytest.mark.parametrize("width", COLUMN)
@pytest.mark.slow
def test_agrees_with_the_exact_odds(width):
    rules, names, rows, evs = priced_exactly(width)
    many = np.tile(rows, (100, 1))  # More than one block.
    assert batch_ev(rules, many, names) == pytest.approx(np.tile(evs, (100, 1)), abs=1e-12)


def test_a_thin_shoe_is_priced_to_the_last_bit_so_that_a_fair_bet_never_looks_good():
    shoes = [random_shoe(Random(seed), 8) for seed in range(30)]
    rows = [np.bincount([card.value for card in shoe], minlength=10) for shoe in shoes]
    exact = [float(exact_odds(RULES, left=shoe).bets["banker"].ev) for shoe in shoes]
    assert batch_ev(RULES, rows, "banker")[:, 0].tolist() == exact


def test_odds_with_awkward_denominators_are_priced():
    lines = [{"when": {"margin": n}, "odds": f"1000000:{999_983 - n}"} for n in range(5)]
    rules = rules_from_data({"bets": {"mine": {"pays": lines}}})
    assert batch_ev(rules, [FULL], "mine")[0, 0] == pytest.approx(exact_odds(rules).bets["mine"].ev)


def test_no_shoes_give_no_rows():
    assert batch_ev(RULES, np.empty((0, 10), int)).shape == (0, 3)


def test_memory_does_not_grow_with_the_batch():
    def spare_bytes(count):
        shoes = np.tile(np.array(FULL, np.uint8), (count, 1))
        tracemalloc.start()
        evs = batch_ev(RULES, shoes)
        peak = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        return peak - evs.nbytes

    batch_ev(RULES, [FULL])
    assert spare_bytes(50_000) < spare_bytes(2_000) + 100_000


def test_needs_no_numba():
    program = (
        "import sys; sys.modules['numba'] = None; import baccarat, baccarat.odds.batch as b;"
        f"print(b.batch_ev(baccarat.load_rules(), [{FULL}], 'banker').round(6))"
    )
    assert subprocess.check_output([sys.executable, "-c", program], text=True) == "[[-0.010579]]\n"


@pytest.mark.parametrize(
    ("shoes", "bet", "code", "words"),
    [
        (FULL, "tie", "bad_shoes", "a row for each shoe"),
        ([FULL[1:]], "tie", "bad_shoes", "10 counts"),
        ([FULL, [1]], "tie", "bad_shoes", "10 counts"),
        ([["1"] * 10], "tie", "bad_shoes", "numbers"),
        ([FULL] * 600 + [[0, 33] + [1] * 8], "tie", "impossible_cards", r"\[600\]\[1\] is 33"),
        ([[-1] + [5] * 9], "tie", "impossible_cards", "is -1"),
        ([[1.5] * 10], "tie", "impossible_cards", "whole number"),
        ([[float("nan")] * 10], "tie", "impossible_cards", "is nan"),
        ([FULL, [5] + [0] * 9], "tie", "too_few_cards", r"shoes\[1\]"),
        ([FULL], "either_pair", "unknown_result", "ranks. Give 13"),
        ([[4] * 13], "perfect_pair", "unknown_result", "suits. Give 52"),
        (np.ones((100_000, 52), int), "winning_pair", "not_in_batch", "exact_odds"),
    ],
)
def test_refusals(shoes, bet, code, words):
    with pytest.raises(BaccaratError, match=words) as refusal:
        batch_ev(load_rules("examples/side-bets.toml"), shoes, [bet])
    assert refusal.value.code == code
