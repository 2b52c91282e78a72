"""A shoe explained: its roads, its odds, the story of each coup, and a bettor's results.

Each answer is as of a given coup, so that a client which is still turning cards can ask about
no more than it has shown. All are worked out from public cards alone.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import accumulate
from typing import TYPE_CHECKING

from baccarat.core.cards import Card
from baccarat.core.coup import Coup, Winner, deal_hands
from baccarat.core.drawing import Hand, is_natural, total
from baccarat.core.errors import IllegalActionError, NotFoundError
from baccarat.core.messages import Message, msg, plural
from baccarat.core.roads import RoadsAhead, draw_roads
from baccarat.core.rules import BANQUE, Rules, TableRules
from baccarat.core.shown import Cents, Inline
from baccarat.core.tableau import DecidingCell, deciding_cell
from baccarat.house.history import HistoryPage
from baccarat.house.views import ShoeSoFar
from baccarat.text.calls import explanation

if TYPE_CHECKING:
    from baccarat.odds.par_sheet import Odds


@dataclass(frozen=True, slots=True)
class LiveOdds:
    """For the `cards` that have not been seen."""

    cards: int
    chances: dict[Winner, Fraction]
    house_edges: dict[str, Fraction]


@dataclass(frozen=True, slots=True)
class TurnedCard:
    """Whose card it is, and how things stand once it is turned."""

    hand: Hand
    card: Card
    total: int
    natural: bool
    chances: dict[Winner, Fraction]


@dataclass(frozen=True, slots=True)
class CoupStory:
    coup: Inline[Coup]
    steps: list[TurnedCard]
    explanation: list[Message]
    cell: DecidingCell | None
    winning_bets: list[str]


@dataclass(frozen=True, slots=True)
class Bankroll:
    """Running totals. `expected` is what the edge takes on average, and null in the bank games."""

    coups: int
    staked: Cents
    net: list[Cents]
    expected: list[Cents] | None


def odds_of(rules: Rules, seen: Sequence[Card] = (), showing: Sequence[Card] = ()) -> "Odds":
    from baccarat.odds.exact import exact_odds  # NumPy would slow the start of every game.

    return exact_odds(rules, seen=seen, showing=showing)


def roads(shoe: ShoeSoFar, coups: int | None = None) -> RoadsAhead:
    if shoe.rules.game == BANQUE:
        why = msg("A coup with two sides has two results, so Banque has no roads.")
        raise IllegalActionError("bank_game", why)
    _check_count(shoe, coups)
    return RoadsAhead(draw_roads(each.marks for each in shoe.results[:coups] if each.marks))


def live_odds(shoe: ShoeSoFar, coups: int | None = None) -> LiveOdds:
    rules, dealt = _as_of(shoe, coups)
    odds = odds_of(rules, shoe.seen(coups) if dealt else [])
    edges = {name: bet.house_edge for name, bet in odds.bets.items()}
    return LiveOdds(odds.cards, dict(odds.outcomes), edges)


def story(shoe: ShoeSoFar, number: int) -> CoupStory:
    """A coup that has been dealt, counted from 1: card by card, and why."""
    rules, (*_, coup) = _as_of(shoe, number, least=1)
    seen = shoe.seen(number - 1)
    steps = [_turned(rules, seen, coup.cards[: n + 1]) for n in range(len(coup.cards))]
    won = [name for name, bet in rules.bets.items() if bet.multiple_for(coup) > 0]
    return CoupStory(coup, steps, explanation(coup), deciding_cell(coup), won)


def turned_cards(shoe: ShoeSoFar, number: int) -> list[TurnedCard]:
    """As far as a coup has gone, though it may be waiting for insurance."""
    if not (shoe.showing and number == len(shoe.results) + 1):
        return story(shoe, number).steps
    rules, cards = _as_of(shoe, None)[0], shoe.showing
    return [_turned(rules, shoe.seen(), cards[: n + 1]) for n in range(len(cards))]


def bankroll(rules: TableRules, history: HistoryPage) -> Bankroll:
    """Each stake is expected to lose its bet's edge on a fresh shoe: its average over any shoe."""
    receipts = [row.receipt for row in reversed(history.rows) if row.coup]
    expected = None
    if isinstance(rules, Rules):
        evs = {name: float(bet.ev) for name, bet in odds_of(rules).bets.items()}
        gains = (
            sum(cents * evs.get(bet, 0) for bet, cents in each.stakes.items()) for each in receipts
        )
        expected = [round(cents) for cents in accumulate(gains)]
    net = list(accumulate(each.gain for each in receipts))
    return Bankroll(len(receipts), sum(each.staked for each in receipts), net, expected)


def _as_of(shoe: ShoeSoFar, count: int | None, least: int = 0) -> tuple[Rules, list[Coup]]:
    if not isinstance(shoe.rules, Rules):
        why = msg("Only a Punto Banco table has this. Ask about one.")
        raise IllegalActionError("bank_game", why)
    _check_count(shoe, count, least)
    return shoe.rules, shoe.coups[:count]


def _check_count(shoe: ShoeSoFar, count: int | None, least: int = 0) -> None:
    if count is not None and not least <= count <= len(shoe.results):
        had = len(shoe.results)
        why = plural(
            "This shoe has had {count} coup.", "This shoe has had {count} coups.", count=had
        )
        raise NotFoundError("unknown_coup", why)


def _turned(rules: Rules, seen: Sequence[Card], showing: Sequence[Card]) -> TurnedCard:
    from baccarat.odds.exact import chances_of_winners  # As in `odds_of`.

    hands, hand = deal_hands(showing)[0], deal_hands(showing[:-1])[1] or Hand.PLAYER
    cards = hands.player if hand is Hand.PLAYER else hands.banker
    chances = chances_of_winners(rules, seen, showing)
    return TurnedCard(
        hand, showing[-1], total(cards), is_natural(total(cards), len(cards)), chances
    )
