"""The guide's tables and figures. Only the cards of the examples are chosen; the rest is asked."""

from collections.abc import Iterator
from itertools import groupby
from math import sqrt

from baccarat.app.school.walkthrough import hand_json, walk_through
from baccarat.core.cards import RANKS, SUITS, Card, parse_cards
from baccarat.core.coup import Coup, Winner, deal_coup
from baccarat.core.drawing import is_natural, player_draws
from baccarat.core.money import format_money
from baccarat.core.roads import draw_roads
from baccarat.core.rules import CHEMIN_DE_FER, STANDING_BETS, BankRules, Rules
from baccarat.core.shoe import Shoe
from baccarat.core.tableau import drawing_table
from baccarat.odds.exact import exact_odds
from baccarat.odds.par_sheet import BetOdds, Odds
from baccarat.rulebook.rules_file import DEFAULT_PRESET, load_rules, load_table_rules
from baccarat.solver.chemin_de_fer import solve_chemin_de_fer
from baccarat.text.pay_lines import describe_line
from baccarat.wire.encoder import Json, encode

STAKE_CENTS, COUPS = 10_00, 100
"""The sitting whose cost the guide quotes."""

_PRESETS = (DEFAULT_PRESET, "ez", "super-6")  # One for each way of paying Banker.
_SHOE_SEED = 1
_SUMS = ("4H 3S", "KC 6D", "7S 8H")
_NATURALS = ("QD 9S", "5C 3H", "2S 3D 4C")
_WALKS = {
    "both_draw": "KH 2C 4S 3D 6H 2S",
    "banker_stands": "2D 2S 3C 2H KS",
    "player_stands": "QS AD 6H 4C 3S",
    "natural": "4H 9C 4S KD",
}
_BANKER_WINS = ("KS 5H 7D 3C", "KS 2H 5D 4C QH", "KS AH 6D 2C 4S")
_COMPARED_CENTS = 100_00


def guide_figures() -> Json:
    tables = {preset: load_rules(preset) for preset in _PRESETS}
    deck = [Card(rank, SUITS[n % len(SUITS)]) for n, rank in enumerate(RANKS)]
    return {
        "values": hand_json(deck),
        "sums": [hand_json(parse_cards(cards)) for cards in _SUMS],
        "naturals": [hand_json(parse_cards(cards)) for cards in _NATURALS],
        "player_rule": [_players_play(total) for total in range(10)],
        "drawing_table": encode(drawing_table()),
        "walks": {name: walk_through(_coup(cards)) for name, cards in _WALKS.items()},
        "sitting": {"stake": format_money(STAKE_CENTS), "coups": COUPS},
        "tables": [{"preset": preset} | _table(rules) for preset, rules in tables.items()],
        "banker_wins": _banker_wins(list(tables.values())),
        "chemin_de_fer": _chemin_de_fer(),
        "shoe": _shoe(tables[DEFAULT_PRESET]),
    }


def _coup(cards: str) -> Coup:
    return deal_coup(parse_cards(cards))


def _players_play(total: int) -> str:
    return "natural" if is_natural(total) else "draws" if player_draws(total) else "stands"


def _chances(odds: Odds) -> Json:
    return {winner.value: float(chance) for winner, chance in odds.outcomes.items()}


def _table(rules: Rules) -> Json:
    """Its bets, the cheapest first."""
    odds = exact_odds(rules)
    ranked = sorted(odds.bets.values(), key=lambda bet: bet.house_edge)
    return {
        "title": rules.title,
        "decks": rules.decks,
        "chances": _chances(odds),
        "bets": [_bet(rules, bet, ranked[0]) for bet in ranked],
    }


def _bet(rules: Rules, bet: BetOdds, best: BetOdds) -> Json:
    lines = rules.bet(bet.name).pays
    return {
        "name": bet.name,
        "title": bet.title,
        "side_bet": bet.name not in STANDING_BETS,
        "pays": [{"when": str(describe_line(line)), "odds": line.odds} for line in lines],
        "odds": rules.bet(bet.name).winning_odds,
        "wins": float(bet.hit_rate),
        "house_edge": float(bet.house_edge),
        "times_best": float(bet.house_edge / best.house_edge),
        "cost": format_money(round(COUPS * STAKE_CENTS * bet.house_edge)),
        "swing": format_money(int(round(sqrt(COUPS) * STAKE_CENTS * bet.sd, -2))),
    }


def _banker_wins(tables: list[Rules]) -> Json:
    """What one stake on Banker gains at each table, from the same coups."""
    coups = map(_coup, _BANKER_WINS)
    return {
        "stake": format_money(_COMPARED_CENTS),
        "coups": [
            hand_json(coup.banker)
            | {
                "gains": [
                    format_money(rules.settle("banker", _COMPARED_CENTS, coup).net_cents)
                    for rules in tables
                ]
            }
            for coup in coups
        ],
    }


def _chemin_de_fer() -> Json:
    """What each side loses, as a share of the stake, when both play their best."""
    rules = load_table_rules(CHEMIN_DE_FER)
    assert isinstance(rules, BankRules)
    solved = solve_chemin_de_fer(rules.decks, style=rules.style, cut=rules.house_cut)
    return {"banker": -float(solved.bank_edge), "punters": -float(solved.punter_edge)}


def _shoe(rules: Rules) -> Json:
    """A shoe's roads at the end of Banker's longest run, and its chances after each hand's."""
    coups = list(Shoe.shuffled(rules, _SHOE_SEED).coups())
    runs = {hand: max(_runs(coups, hand)) for hand in (Winner.BANKER, Winner.PLAYER)}

    def moment(hand: Winner | None, run: int, dealt: int) -> Json:
        seen = [card for coup in coups[:dealt] for card in coup.cards]
        return {"hand": hand, "run": run, "chances": _chances(exact_odds(rules, seen=seen))}

    run, dealt = runs[Winner.BANKER]
    return {
        "run": run,
        "roads": draw_roads(coups[:dealt]).to_json(),
        "moments": [moment(None, 0, 0), *(moment(hand, *found) for hand, found in runs.items())],
    }


def _runs(coups: list[Coup], hand: Winner) -> Iterator[tuple[int, int]]:
    """The length of each of a hand's runs, which ties do not break, and its last coup's number."""
    decided = [(n, coup.winner) for n, coup in enumerate(coups, 1) if coup.winner is not Winner.TIE]
    for winner, run in groupby(decided, key=lambda each: each[1]):
        numbers = [number for number, _ in run]
        if winner is hand:
            yield len(numbers), numbers[-1]
