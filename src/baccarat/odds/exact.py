"""The exact odds of any bet on any shoe, and the effects of removal."""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from functools import partial

import numpy as np

from baccarat.core.bets import LOSE, Bet
from baccarat.core.cards import RANKS, Card, Cards, card_names, read_cards
from baccarat.core.coup import Winner, deal_hands
from baccarat.core.drawing import MOST_CARDS_IN_COUP
from baccarat.core.errors import InputError, located
from baccarat.core.facts import RANK_CONDITIONS, SUIT_CONDITIONS
from baccarat.core.insurance import count_values, values_unseen
from baccarat.core.messages import Setting, msg
from baccarat.core.rules import Rules
from baccarat.odds.endings import fact_column, line_numbers
from baccarat.odds.insurance import InsuranceOdds, price_insurance
from baccarat.odds.pairings import Ints
from baccarat.odds.par_sheet import BetOdds, LineOdds, Odds, Removal
from baccarat.odds.unseen import CountedCards, Unseen, read_counted
from baccarat.odds.ways import OPENING, Ways, count_ways
from baccarat.rulebook.rules_file import RulesSource, load_rules

_TRIALS_OF_SUITS, _TRIALS_OF_RANKS = 128, 1024


def exact_odds(
    rules: RulesSource,
    *,
    seen: CountedCards = (),
    left: CountedCards | None = None,
    showing: Cards = (),
    bets: Iterable[str] | None = None,
) -> Odds:
    """The odds of the next coup, or of one whose first cards are `showing`, in the order dealt.

    `seen` (the cards gone) or `left` (all the others) describes the shoe before the coup began;
    the cards showing then come out of it. `bets` are names, by default those on the felt.
    """
    rules = load_rules(rules)
    unseen, shown = _read_shoe(rules, seen, left, showing)
    asked = _asked(rules, bets)
    wanted = {bet.name: bet for bet in (*rules.bets.values(), *asked)}
    ways = _count(unseen, shown, wanted.values())
    sheets = {name: sheet for name, bet in wanted.items() if (sheet := _price(bet, ways))}
    combinations, winners = int(ways.counted.sum()), fact_column("winner")
    return Odds(
        cards=unseen.cards,
        combinations=combinations,
        outcomes={w: Fraction(int(ways.counted[winners == w].sum()), combinations) for w in Winner},
        asked=asked,
        bets={bet.name: sheets[bet.name] for bet in asked if bet.name in sheets},
        unknown={bet.name: _needs(bet, unseen) for bet in asked if bet.name not in sheets},
        best_bet=max(
            (sheets[name] for name in rules.bets if name in sheets),
            key=lambda sheet: sheet.ev,
            default=None,
        ),
        _price_insurance=partial(_insurance, rules, unseen),
    )


def effects_of_removal(
    rules: RulesSource,
    *,
    seen: CountedCards = (),
    left: CountedCards | None = None,
    showing: Cards = (),
    bets: Iterable[str] | None = None,
) -> Removal:
    """By bet and rank, the change in ev when one more card of that rank leaves the shoe.

    Where the suits left are known, it is the mean over the unseen cards of that rank. An effect
    is None if no such card is unseen, if the coup could not be dealt without it, or if it depends
    on a rank or suit that was not given.
    """
    rules = load_rules(rules)
    unseen, shown = _read_shoe(rules, seen, left, showing)
    asked = _asked(rules, bets)
    before = _evs(unseen, shown, asked)
    by_suit = not unseen.lacks_suits and any(bet.conditions & SUIT_CONDITIONS for bet in asked)
    effects: dict[str, dict[str, Fraction | None]] = {b.name: dict.fromkeys(RANKS) for b in asked}
    for rank in RANKS:
        copies = unseen.copies(rank) if by_suit else {Card(rank): 1}
        try:
            after = [(n, _evs(unseen.without((card,)), shown, asked)) for card, n in copies.items()]
        except InputError:
            continue
        for name, ev in before.items():
            if after and all(name in evs for _, evs in after):
                changes = sum((n * (evs[name] - ev) for n, evs in after), Fraction())
                effects[name][rank] = changes / sum(copies.values())
    return Removal(effects)


def _insurance(rules: Rules, unseen: Unseen) -> tuple[InsuranceOdds, ...]:
    listed = unseen.listed
    values = count_values(listed) if unseen.listed_are_left else values_unseen(unseen.decks, listed)
    return price_insurance(rules.insurance, values) if rules.insurance else ()


def _evs(unseen: Unseen, showing: int, bets: Sequence[Bet]) -> dict[str, Fraction]:
    ways = _count(unseen, showing, bets)
    return {bet.name: sheet.ev for bet in bets if (sheet := _price(bet, ways))}


def find_bets(rules: Rules, names: Iterable[str]) -> list[Bet]:
    """The bets of some names, or of one."""
    several = isinstance(names, Iterable) and not isinstance(names, str)
    with located("bets"):
        return [rules.bet(name) for name in (names if several else [str(names)])]


def _asked(rules: Rules, names: Iterable[str] | None) -> tuple[Bet, ...]:
    """The bets of these names, each once; or those on the felt."""
    bets = rules.bets if names is None else {bet.name: bet for bet in find_bets(rules, names)}
    return tuple(bets.values())


def _read_shoe(
    rules: Rules, seen: CountedCards, left: CountedCards | None, showing: Cards
) -> tuple[Unseen, int]:
    """The cards that are not showing, and how many are."""
    with located("seen"):
        listed = read_counted(seen)
    if listed and left is not None:
        why = msg("Give {seen} or {left}, not both.", seen=Setting("seen"), left=Setting("left"))
        raise InputError("seen_and_left", why, "left")
    with located("seen" if left is None else "left"):
        unseen = Unseen(
            rules.decks, listed if left is None else read_counted(left), left is not None
        )
    with located("showing"):
        shown = read_counted(read_cards(showing))
        coup, _ = deal_hands(shown)
        if len(coup.cards) < len(shown):
            why = msg(
                "The coup is over after {cards}, but {count} cards are showing. Show one coup's "
                "cards, in the order Player, Banker, Player, Banker.",
                cards=" ".join(card_names(coup.cards)),
                count=len(shown),
            )
            raise InputError("too_many_cards", why)
        return unseen.without(shown) if shown else unseen, len(shown)


def _count(unseen: Unseen, showing: int, bets: Iterable[Bet]) -> Ways:
    cards = unseen.cards + showing
    if cards >= (OPENING if showing else MOST_CARDS_IN_COUP):
        ways = count_ways(unseen, showing, _trials(unseen, bets))
        if cards >= MOST_CARDS_IN_COUP or not ways.counted[fact_column("cards") > cards].any():
            return ways
    why = msg(
        "Too few cards are left: {count}, and {need}. Check the cards, or the decks.",
        count=unseen.cards,
        need=msg("this coup may need more") if showing else msg("a coup may need six"),
    )
    raise InputError("too_few_cards", why, "left" if unseen.listed_are_left else "seen")


def _trials(unseen: Unseen, bets: Iterable[Bet]) -> int:
    """How many shoes to try in place of the ranks and suits that these bets might miss."""
    if not unseen.lacks_suits:
        return 1
    conditions = {condition for bet in bets for condition in bet.conditions}
    if unseen.lacks_ranks and conditions & RANK_CONDITIONS:
        return _TRIALS_OF_RANKS
    return _TRIALS_OF_SUITS if conditions & SUIT_CONDITIONS else 1


def _needs(bet: Bet, unseen: Unseen) -> str:
    if not bet.conditions & SUIT_CONDITIONS:
        return "ranks"
    return "ranks and suits" if unseen.lacks_ranks else "suits"


def _price(bet: Bet, ways: Ways) -> BetOdds | None:
    """The par sheet, or None if what the bet pays depends on what was not given."""
    numbers = line_numbers(bet).ravel()
    counted = _by_line(numbers, ways.counted, len(bet.pays) + 1)
    rows: Sequence[list[int]] = [[number] for number in range(len(counted))]
    if ways.probe is not None and (probe := _by_line(numbers, ways.probe, len(counted))) != counted:
        rows = _by_multiple(bet)
        if any(sum(probe[n] - counted[n] for n in row) % 2**64 for row in rows):
            return None
    out_of = sum(counted)
    lines = (
        LineOdds(
            () if row[-1] == len(bet.pays) else tuple(bet.pays[number] for number in row),
            sum(counted[number] for number in row),
            out_of,
        )
        for row in rows
    )
    return BetOdds(bet.name, bet.title, tuple(lines))


def _by_line(numbers: np.ndarray, ways: Ints, lines: int) -> list[int]:
    sums = np.zeros(lines, np.int64)
    np.add.at(sums, numbers, ways.ravel())
    return list(sums.tolist())


def _by_multiple(bet: Bet) -> list[list[int]]:
    rows: dict[Fraction, list[int]] = {}
    for number, multiple in enumerate([*(line.multiple for line in bet.pays), LOSE]):
        rows.setdefault(multiple, []).append(number)
    return list(rows.values())
