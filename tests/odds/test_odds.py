from concurrent.futures import ThreadPoolExecutor
from fractions import Fraction
from itertools import product
from math import perm
from random import Random

import pytest

from baccarat import Card, InputError, Winner, load_rules, parse_cards
from baccarat.core.cards import DECK, RANKS, SUITS
from baccarat.core.coup import deal_hands
from baccarat.odds.endings import all_facts, multiples
from baccarat.odds.exact import effects_of_removal, exact_odds
from baccarat.rulebook.rules_file import rules_from_data
from tests.odds.brute_force import chances_of_facts, chances_of_lines, random_rules, random_shoe

RULES = load_rules()
PAIR_BETS = {"player_pair", "banker_pair", "either_pair", "perfect_pair", "tiger_pair"}
EDGES = {
    "player": "1.2351",
    "banker": "1.0579",
    "tie": "14.3596",
    "player_pair": "10.3614",
    "banker_pair": "10.3614",
    "either_pair": "13.7099",
    "perfect_pair": "13.0294",
    "small": "5.2829",
    "big": "4.3457",
    "dragon7": "7.6113",
    "panda8": "10.1876",
    "super6": "29.9772",
    "lucky6": "16.6836",
    "big_tiger": "15.2533",
    "small_tiger": "14.3325",
    "tiger_tie": "30.7354",
    "tiger_pair": "16.1217",
    "player_dragon_bonus": "2.6517",
    "banker_dragon_bonus": "9.3731",
}


def edge(sheet):
    return f"{float(100 * sheet.house_edge):.4f}"


def with_bet(name, *pays):
    lines = [{"when": when, "odds": odds} for when, odds in pays]
    return rules_from_data({"bets": {name: {"pays": lines}}})


def every_bet(rules=RULES, **shoe):
    return exact_odds(rules, bets=rules.catalogue, **shoe)


def test_published_edges():
    assert {name: edge(sheet) for name, sheet in every_bet().bets.items()} == EDGES
    assert edge(exact_odds(load_rules("ez")).bets["banker"]) == "1.0183"
    assert edge(exact_odds(load_rules("super-6")).bets["banker"]) == "1.4581"
    assert edge(exact_odds(with_bet("tie", ({"winner": "tie"}, "9:1"))).bets["tie"]) == "4.8440"


def test_published_counts_of_eight_decks():
    odds = exact_odds(RULES)
    assert (odds.cards, odds.combinations) == (416, 4_998_398_275_503_360)
    assert {winner: chance * odds.combinations for winner, chance in odds.outcomes.items()} == {
        Winner.BANKER: 2_292_252_566_437_888,
        Winner.PLAYER: 2_230_518_282_592_256,
        Winner.TIE: 475_627_426_473_216,
    }


@pytest.mark.parametrize("decks", [1, 6, 12])
def test_counts_stay_exact_past_the_reach_of_floats(decks):
    rules = rules_from_data({"decks": decks})
    odds = exact_odds(rules, seen="AS")
    assert odds.combinations == perm(52 * decks - 1, 6)
    assert exact_odds(rules).bets["player_pair"].hit_rate == Fraction(4 * decks - 1, 52 * decks - 1)


def test_figures_of_a_bet_that_can_push():
    odds = exact_odds(RULES)
    wins, loses, ties = (odds.outcomes[w] for w in (Winner.BANKER, Winner.PLAYER, Winner.TIE))
    banker, ev = odds.bets["banker"], wins * Fraction(19, 20) - loses
    assert (banker.ev, banker.hit_rate, banker.push_rate) == (ev, wins, ties)
    assert banker.house_edge_decided == -ev / (wins + loses)
    assert banker.sd**2 == pytest.approx(wins * 0.95**2 + loses - ev**2)
    assert sum(line.contribution for line in banker.lines) == ev


@pytest.mark.parametrize(
    ("preset", "best"),
    [("mini", "banker"), ("ez", "banker"), ("super-6", "player"), ("punto-banco-2000", "player")],
)
def test_the_best_bet_is_the_felts_whatever_is_asked(preset, best):
    assert exact_odds(load_rules(preset), bets=["lucky6"]).best_bet.name == best


def test_the_best_bet_follows_the_cards():
    assert exact_odds(RULES, left="K Q J T K Q J T", bets=["big"]).best_bet.name == "tie"


@pytest.mark.parametrize("seed", range(20))
def test_agrees_with_brute_force_under_random_pay_tables(seed):
    random = Random(seed)
    rules, shoe = random_rules(random), random_shoe(random, random.randint(6, 9))
    showing = deal_hands(shoe[: seed % 7 if seed < 14 else 0])[0].cards
    chances = chances_of_facts(shoe[len(showing) :], showing)
    odds = every_bet(rules, left=shoe, showing=showing)
    for name, bet in rules.catalogue.items():
        assert [line.probability for line in odds.bets[name].lines] == chances_of_lines(
            bet, chances
        )
        assert odds.bets[name].ev == sum(p * bet.multiple_for(f) for f, p in chances.items())
    for winner, chance in odds.outcomes.items():
        assert chance == sum(p for facts, p in chances.items() if facts.winner is winner)


def test_the_lookup_tables_pay_as_the_core_does():
    for bet in random_rules(Random(1), bets=6).bets.values():
        assert multiples(bet).ravel().tolist() == [float(bet.multiple_for(f)) for f in all_facts()]


def test_seen_and_left_are_two_views_of_one_shoe():
    shoe = Random(2).sample(DECK * 8, 416)
    showing = shoe[300:303]
    by_seen = every_bet(seen=shoe[:300], showing=showing)
    assert by_seen == every_bet(left=shoe[300:], showing=showing)
    assert by_seen.cards == 113


def test_either_pair_on_a_thin_shoe():
    assert every_bet(left="A A 2 3 4 5 6 7").bets["either_pair"].hit_rate == Fraction(1, 14)


def test_a_decided_coup_is_certain():
    odds = every_bet(showing="K K 7 6")
    assert (odds.outcomes[Winner.PLAYER], odds.bets["player"].sd, odds.unknown) == (1, 0, {})
    assert exact_odds(RULES, showing="K K 7 7").bets["player"].house_edge_decided is None


def test_a_part_dealt_coup_needs_only_the_cards_that_it_can_take():
    assert exact_odds(RULES, left="K K 7 6", showing="K K 7 6").outcomes[Winner.PLAYER] == 1
    assert exact_odds(RULES, left="K K 7 5 2", showing="K K 7 5").outcomes[Winner.TIE] == 1
    assert exact_odds(RULES, left="K K 8 9", showing="K K").outcomes[Winner.BANKER] == 0.5


@pytest.mark.parametrize(
    ("shoe", "unknown"),
    [
        ({"seen": "5 K 9"}, set()),  # Whatever their suits, the pairs left are as many.
        ({"seen": "0"}, set()),
        ({"seen": "5 5"}, {"perfect_pair"}),
        ({"seen": "0 0"}, PAIR_BETS),
        ({"seen": "0 KS"}, PAIR_BETS),
        ({"seen": "0 0 7 7", "showing": "KS 5H 3D 5H"}, set()),
        ({"showing": "0 5S 0 5H"}, {"player_pair", "perfect_pair", "tiger_pair"}),
        ({"showing": "5 KS 5 KS"}, set()),  # Either line of Perfect Pair pays 25:1.
        ({"left": "A 2 3 4 5 6 0"}, set()),
    ],
)
def test_a_bet_is_unknown_only_if_it_depends_on_what_is_missing(shoe, unknown):
    odds = every_bet(**shoe)
    assert odds.unknown.keys() == unknown
    assert odds.bets.keys() == EDGES.keys() - unknown


def test_unknown_bets_say_what_they_need():
    assert every_bet(seen="5 5").unknown == {"perfect_pair": "suits"}
    unknown = every_bet(seen="0 0").unknown
    assert (unknown["tiger_pair"], unknown["perfect_pair"]) == ("ranks", "ranks and suits")


def test_one_deck_holds_no_perfect_pair():
    assert every_bet(load_rules(decks=1), seen="5 5 0 0").bets["perfect_pair"].ev == -1


def blur(cards, places):
    """The cards with some suits, and one rank, left out; and all that they might then be."""
    blurred, options = list(cards), [[card] for card in cards]
    for place in places:
        card = cards[place]
        blurred[place] = Card(None if card.value == 0 and place == places[0] else card.rank)
        options[place] = [Card(r, s) for r in blurred[place].possible_ranks for s in SUITS]
    return blurred, product(*options)


def payouts(sheet):
    return tuple(
        sum(line.probability for line in sheet.lines if line.multiple == multiple)
        for multiple in sorted({line.multiple for line in sheet.lines})
    )


@pytest.mark.parametrize("seed", range(10))
def test_a_bet_is_priced_just_when_every_possible_shoe_agrees(seed):
    random, shown, by_left = Random(seed), seed % 5, seed % 2
    rules, cards = random_rules(random), random_shoe(random, 7)
    blurred, possible = blur(cards, random.sample(range(shown if by_left else 0, 7), 2))

    def price(cards):
        shoe = {"left": cards} if by_left else {"seen": cards[shown:]}
        return exact_odds(rules, showing=cards[:shown], **shoe)

    odds, truths = price(blurred), list(map(price, possible))
    for name in rules.bets:
        answers = {payouts(truth.bets[name]) for truth in truths}
        assert len(answers) > 1 if name in odds.unknown else answers == {payouts(odds.bets[name])}


def test_a_card_that_shows_names_a_card_left_more_closely():
    vague = exact_odds(RULES, left="0 5 2 3 4 6", showing="KS 5H")
    assert vague == exact_odds(RULES, left="KS 5H 2 3 4 6", showing="KS 5H")


@pytest.mark.parametrize(
    ("shoe", "code", "words"),
    [
        ({"seen": "A " * 33}, "impossible_cards", "33 aces"),
        ({"left": "A " * 33}, "impossible_cards", "33 aces"),
        ({"seen": "A " * 32, "showing": "AS"}, "impossible_cards", "33 aces"),
        ({"seen": "7H " * 9}, "impossible_cards", "9 7s of hearts"),
        ({"seen": "0 " * 100 + "K " * 29}, "impossible_cards", "129 tens and courts"),
        ({"seen": "A " * 5000}, "impossible_cards", "over 624"),
        ({"left": "A 2 3 4 5 6", "showing": "K"}, "impossible_cards", "K that is showing"),
        ({"left": "A 2 3 4 5"}, "too_few_cards", "left: 5"),
        ({"left": ""}, "too_few_cards", "left: 0"),
        ({"seen": (DECK * 8)[5:]}, "too_few_cards", "left: 5"),
        ({"left": "K K 2 2 3", "showing": "K K 2 2"}, "too_few_cards", "left: 1"),
        ({"showing": "K K 9 9 2"}, "too_many_cards", "over after K K 9 9"),
        ({"seen": "A", "left": "2 3 4 5 6 7"}, "seen_and_left", "not both"),
        ({"seen": ["AS", "Z"]}, "bad_card", "'Z'"),
        ({"bets": ["dragon"]}, "unknown_bet", "dragon7"),
    ],
)
def test_impossible_input_is_refused_by_name(shoe, code, words):
    with pytest.raises(InputError, match=words) as refusal:
        exact_odds(RULES, **shoe)
    assert refusal.value.code == code


def test_pay_tables_of_one_name_are_kept_apart_across_threads():
    def hit_rate(total):
        rules = with_bet("mine", ({"player_total": total}, "5:1"))
        return exact_odds(rules, showing="A").bets["mine"].hit_rate

    with ThreadPoolExecutor(4) as pool:
        rates = list(pool.map(hit_rate, range(10)))
    assert sum(rates) == 1
    assert len(set(rates)) > 5


def test_published_effects_of_removal():
    effects = effects_of_removal(RULES, bets=["banker", "perfect_pair"])
    assert [round(float(effects["banker"][rank]), 7) for rank in "46"] == [0.0001157, -0.0001132]
    for by_rank in effects.values():  # A card removed at random changes nothing.
        assert list(by_rank) == list(RANKS)
        assert sum(by_rank.values()) == 0


def test_removal_is_the_mean_over_a_ranks_unseen_cards():
    left = parse_cards("AS AS AH 2S 3S 4S 5S KD")
    effects = effects_of_removal(RULES, left=left, bets=["perfect_pair"])["perfect_pair"]
    before, *after = (
        every_bet(left=cards).bets["perfect_pair"].ev
        for cards in (left, left[1:], left[:2] + left[3:])
    )
    assert effects["A"] == (2 * after[0] + after[1]) / 3 - before
    assert effects["9"] is None


def test_removal_is_unknown_where_the_bet_is():
    effects = effects_of_removal(RULES, seen="5", bets=["tie", "perfect_pair"])
    assert [rank for rank, effect in effects["perfect_pair"].items() if effect is None] == ["5"]
    assert None not in effects["tie"].values()
    assert set(effects_of_removal(RULES, left="A 2 3 4 5 6")["tie"].values()) == {None}
