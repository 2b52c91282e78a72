"""A record settles a bet only when it says enough."""

import pytest

from baccarat.core.coup import Winner
from baccarat.core.errors import UnknowableError
from baccarat.core.facts import possible_facts
from baccarat.records.recorded import RecordedCoup
from baccarat.rulebook.rules_file import load_rules
from tests.records.layouts import deal, read

HEADINGS = "winner,player cards,banker cards,player total,banker total,player pair\n"


def net(row, bet, preset="punto-banco"):
    (coup,) = read(HEADINGS + row).coups()
    try:
        return load_rules(preset).bet(bet).settle(10_000, coup.possible_facts(), 1).net_cents
    except UnknowableError:
        return None


@pytest.mark.parametrize(
    ("row", "bet", "preset", "cents"),
    [
        ("B", "banker", "punto-banco", 9_500),
        ("T", "banker", "super-6", 0),
        ("B", "banker", "super-6", None),
        ("B,,,2,6", "banker", "super-6", 5_000),
        ("B,,,2,7", "banker", "ez", None),
        ("B", "player_pair", "punto-banco", None),
        ("B,,,,,yes", "player_pair", "punto-banco", 110_000),
        ("B,,,,,no", "player_pair", "punto-banco", -10_000),
        ("B,0 0,4 5", "player_pair", "punto-banco", None),
        ("B,0 0,4 5,,,yes", "player_pair", "punto-banco", 110_000),
        ("B,K K,4 5", "player_pair", "punto-banco", 110_000),
        ("B,K K,4 5", "perfect_pair", "punto-banco", None),
        ("P,K K,4 5", "player", "punto-banco", 10_000),
    ],
)
def test_what_a_record_settles(row, bet, preset, cents):
    assert net(row, bet, preset) == cents


def test_the_truth_is_always_among_the_possible_facts():
    for coup in (coup for shoe in deal(11, 20) for coup in shoe):
        (truth,) = possible_facts(coup)
        totals = (coup.player_total, coup.banker_total)
        pairs = (truth.player_pair, truth.banker_pair)
        assert truth in RecordedCoup(1, coup.winner, None, *totals, *pairs).possible_facts()


def test_no_impossible_coup_is_among_them():
    possible = RecordedCoup(1, Winner.PLAYER, None, 7, 3).possible_facts()
    assert all(facts.banker_cards == 3 for facts in possible if facts.player_cards == 2)
    assert not any(facts.player_pair for facts in possible if facts.player_cards == 2)
