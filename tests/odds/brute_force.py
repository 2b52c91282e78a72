"""The slow twin of the exact odds: deal every coup through the core, and settle it."""

from collections import Counter
from fractions import Fraction

from baccarat.core.cards import DECK
from baccarat.core.coup import deal_hands
from baccarat.core.facts import CONDITIONS, possible_facts
from baccarat.rulebook.rules_file import rules_from_data


def chances_of_facts(shoe, showing=()):
    """The chance of each set of facts, when `shoe` holds the cards that follow those showing."""
    chances = Counter()

    def deal(dealt, left, ways, out_of):
        coup, owed = deal_hands(dealt)
        if not owed:
            (facts,) = possible_facts(coup)
            chances[facts] += Fraction(ways, out_of)
            return
        for card, copies in left.items():
            rest = left - Counter([card])
            deal((*dealt, card), rest, ways * copies, out_of * left.total())

    deal(tuple(showing), Counter(shoe), 1, 1)
    return chances


def chances_of_lines(bet, chances):
    """The chance of each pay line, and then of none."""
    met = Counter()
    for facts, chance in chances.items():
        met[id(bet.line_for(facts))] += chance
    return [met[id(line)] for line in (*bet.pays, None)]


def random_rules(random, bets=12, conditions=tuple(CONDITIONS), decks=8):
    """A table with random side bets, named bet0, bet1 and so on."""

    def line():
        names = random.sample(conditions, random.randint(1, 3))
        when = {name: random.sample(CONDITIONS[name], len(CONDITIONS[name]) // 2) for name in names}
        odds = f"{random.randint(1, 200)}:{random.randint(1, 20)}"
        return {"when": when, "odds": random.choice([odds, odds, odds, "push", "lose"])}

    tables = {
        f"bet{n}": {"pays": [line() for _ in range(random.randint(1, 5))]} for n in range(bets)
    }
    return rules_from_data({"decks": decks, "bets": tables})


def random_shoe(random, cards):
    """A small shoe of few ranks and suits, so that every kind of pair comes up."""
    ranks = random.sample("A23456789", random.randint(1, 3)) + random.sample("TJQK", 2)
    kinds = [card for card in DECK if card.rank in ranks and card.suit in "SH"]
    return random.sample(kinds * 8, cards)
