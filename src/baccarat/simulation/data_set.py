"""Dealt shoes as columns, a row for each coup. They are the shoes that `simulate` deals."""

from collections.abc import Iterator

import numpy as np

from baccarat.core.errors import InputError
from baccarat.core.messages import msg
from baccarat.core.rules import Rules
from baccarat.rulebook.rules_file import RulesSource, load_rules
from baccarat.simulation.checks import check_count, choose_seed
from baccarat.simulation.dealer import Array, Dealer, Detail, dealing, ending_of, shoe_key
from baccarat.simulation.flat_bets import MAX_SHOES
from baccarat.simulation.jobs import check_can_simulate
from baccarat.simulation.kernels.chance import LANES
from baccarat.simulation.kernels.deal import NO_CARD, PAIR_BITS, PLAIN_OUTCOMES
from baccarat.simulation.kernels.rows import list_coups

MAX_DECKS_HELD = 4_000_000
"""At about 900 bytes a deck, the most that `deal_shoes` holds at once."""

Columns = dict[str, Array]

_PIECE = LANES  # Shoes laid out at a time, which stay in the processor's cache.
_FACTS = {"winner": "U6", "player_total": "i2", "banker_total": "i2"}
_PAIRS = dict.fromkeys(("player_pair", "banker_pair"), "?")
_CARDS = [*(f"{hand}{n}" for hand in ("player", "banker") for n in (1, 2, 3)), "burn"]
TYPES = {"shoe": "i8", "coup": "i2", **_FACTS, **_PAIRS, **dict.fromkeys(_CARDS, "U2")}


def deal_shoes(rules: RulesSource, shoes: int, seed: int | None = None) -> Columns:
    """Deal whole shoes into NumPy columns of equal length, with a row for each coup."""
    rules, shoes = load_rules(rules), check_count("shoes", shoes, MAX_SHOES)
    if shoes * rules.decks > MAX_DECKS_HELD:
        why = msg(
            "At most {most:,} of these shoes are held in memory. Deal more in several calls, "
            "each with its own seed, or stream them as CSV with the deal command.",
            most=MAX_DECKS_HELD // rules.decks,
        )
        raise InputError("too_large", why, "shoes")
    lister = _Lister(rules, choose_seed(seed))
    columns, rows = lister.room_for(shoes), 0
    for piece in _pieces(shoes):
        rows += lister.fill(piece, {name: column[rows:] for name, column in columns.items()})
    return {name: column[:rows] for name, column in columns.items()}


def stream_shoes(rules: Rules, shoes: int, seed: int) -> Iterator[Columns]:
    """The same rows a few shoes at a time, each lot good until the next."""
    pieces, lister = _pieces(check_count("shoes", shoes, MAX_SHOES)), _Lister(rules, seed)
    columns = lister.room_for(_PIECE)
    filled = (lister.fill(piece, columns) for piece in pieces)
    return ({name: column[:rows] for name, column in columns.items()} for rows in filled)


def _pieces(shoes: int) -> Iterator[range]:
    return (range(first, min(first + _PIECE, shoes)) for first in range(0, shoes, _PIECE))


class _Lister:
    def __init__(self, rules: Rules, seed: int) -> None:
        check_can_simulate()
        self._dealer = Dealer(dealing(rules, Detail.SUITS), shoe_key(seed), show_cards=True)
        pairs, plain = np.divmod(np.arange(Detail.SUITS.outcomes), PLAIN_OUTCOMES)
        facts = [ending_of(outcome) for outcome in range(PLAIN_OUTCOMES)]
        self._by_outcome = {
            name: np.array([getattr(each, name) for each in facts], kind)[plain]
            for name, kind in _FACTS.items()
        } | {name: pairs >> PAIR_BITS.index(name) & 1 == 1 for name in _PAIRS}
        self._player_drew = np.array([each.player_cards == 3 for each in facts])[plain]
        names = np.zeros(NO_CARD + 1, "U2")
        names[: Detail.SUITS] = [str(card) for card in Detail.SUITS.kinds]
        self._names = names.view(np.uint64)  # The kernel copies a name as one number.
        self._numbers = np.empty((3, _PIECE * self._dealer.most_coups), np.intp)

    def room_for(self, shoes: int) -> Columns:
        """Rows that are never filled take up no memory."""
        rows = shoes * self._dealer.most_coups
        return {name: np.empty(rows, kind) for name, kind in TYPES.items()}

    def fill(self, shoes: range, columns: Columns) -> int:
        dealt = next(self._dealer.one_shoe_each(shoes)), self._dealer.cards
        named = tuple(columns[name].view(np.uint64) for name in _CARDS)
        rows = list_coups(*dealt, self._player_drew, self._names, self._numbers, named)
        shoe, coup, outcome = self._numbers[:, :rows]
        np.add(shoe, shoes.start + 1, out=columns["shoe"][:rows])
        np.add(coup, 1, out=columns["coup"][:rows])
        for name, by_outcome in self._by_outcome.items():
            by_outcome.take(outcome, out=columns[name][:rows], mode="clip")  # Needs no buffer.
        return rows
