"""Deals 128 shoes abreast, in loops over lanes that the compiler turns into vector code.

No shoe is ever laid out in order. A lane keeps, for each kind of card, how many unseen cards are of
that kind or a lower one, and a card is a random place among those. Burnt cards stay in that pool:
nobody sees them, so which they were makes no difference to what is dealt.

Numba widens all arithmetic to 64 bits. The `i16` casts let the compiler narrow it again. Helpers
are optimised alone before they are inlined, so the loops over lanes must stay in the kernel itself.
A coup's loops keep to what AVX2 can do: no table look-up, and no 16-bit shift that varies by lane.
"""

from typing import Any, NamedTuple

from numpy import int16 as i16
from numpy import uint16 as u16
from numpy import uint32 as u32

from baccarat.simulation.kernels.chance import LANES, PICKS, is_unfair, next_word, pick, seed_lane
from baccarat.simulation.kernels.compiler import inlined, kernel, scratch

NO_COUP = 0
"""The outcome after a shoe's end. As a coup it would be 0-0 with no draw, which cannot happen."""
NO_CARD = 63
PLAIN_OUTCOMES = 400
"""An outcome is 400 × pair bits + 100 × who drew + 10 × Player's total + Banker's."""
PAIR_BITS = (
    "player_pair",
    "banker_pair",
    "twin_pairs",
    "player_perfect_pair",
    "banker_perfect_pair",
)
STANDS_BITS = 3
_STANDS_MASK = 2**STANDS_BITS - 1
_WORDS = PICKS // 2


class Dealing(NamedTuple):
    """The rules of the deal. A card's kind is its value, its rank, or its rank and suit."""

    sorted_shoe: Any  # The kind of every card, in rising order of value.
    at_most: Any  # By kind but the last: the cards of that kind or a lower one.
    burn: Any  # By the exposed card's kind: the cards that the burn takes.
    suited: bool  # Whether the low two bits of a kind are its suit.
    courts: i16  # The ranks worth zero that are told apart from a ten.
    pair_mask: i16  # Which of PAIR_BITS these kinds can tell.
    natural: i16  # The least total that is one.
    player_stands: i16  # The least total on which he does.
    banker_stands: i16  # The same, when Player stood.
    banker_stands_against: u32  # The same in STANDS_BITS bits for each value of Player's third.
    fewest_left: tuple[i16, ...]  # Before a coup of 4, 5 or 6 cards, for another to follow it.


@kernel
def deal(  # noqa: C901 (its loops cannot move to helpers)
    rules: Dealing, key: Any, seats: Any, shoes: Any, outcomes: Any, shown: Any
) -> None:
    """Deal shoe number `shoes[block]` of each seat in `seats[block, lane]`.

    Fills `outcomes[block, coup, lane]`, and `shown[block, coup + 1, place, lane]` with the cards
    unless that is empty. The exposed card is `shown[block, 0, 0, lane]`.
    """
    random = scratch(4, LANES, u32)
    high, low = scratch(_WORDS, LANES, u16), scratch(_WORDS, LANES, u16)  # A coup's words.
    picks, cards = scratch(PICKS, LANES, i16), scratch(PICKS, LANES, i16)
    at_most = scratch(51, LANES, i16)
    unused = scratch(2, LANES, i16)  # The fifth and sixth cards, where the coup did not need them.
    unseen = scratch(1, LANES, i16)[0]
    left = scratch(1, LANES, i16)[0]  # Cards in the shoe, or 0 once it is finished.
    outcome = scratch(1, LANES, i16)[0]
    in_shoe, top_kind = len(rules.sorted_shoe), len(rules.at_most)
    doubtful = u16(in_shoe * in_shoe >> 16)
    for block in range(len(seats)):
        for lane in range(LANES):
            seed_lane(random, lane, key, seats[block, lane], shoes[block])
            word = next_word(random, lane)
            while is_unfair(word, i16(in_shoe)):
                word = next_word(random, lane)
            exposed = rules.sorted_shoe[word * in_shoe >> 32]
            cards[0, lane], unused[0, lane], unused[1, lane] = exposed, NO_CARD, NO_CARD
            unseen[lane], left[lane] = in_shoe - 1, in_shoe - rules.burn[exposed]
            if len(shown):
                shown[block, 0, 0, lane] = exposed
        for kind in range(top_kind):
            full = rules.at_most[kind]
            for lane in range(LANES):
                at_most[kind, lane] = full - (cards[0, lane] <= i16(kind))

        coup, going_on = 0, i16(1)
        while going_on and coup < outcomes.shape[1]:
            for lane in range(LANES):
                for n in range(_WORDS):
                    word = next_word(random, lane)
                    high[n, lane], low[n, lane] = word >> 16, word
            while True:
                doubts = u16(0)
                for lane in range(LANES):
                    for n in range(_WORDS):
                        among = u16(unseen[lane] - 2 * n)
                        picks[2 * n, lane], upper, lower = pick(high[n, lane], low[n, lane], among)
                        picks[2 * n + 1, lane], upper, _ = pick(upper, lower, u16(among - 1))
                        cards[2 * n, lane] = cards[2 * n + 1, lane] = top_kind
                        doubts = u16(doubts | u16(upper <= doubtful))
                if not doubts or not _pass_over(random, high, low, unseen):
                    break
            for three in range(top_kind // 3):
                for lane in range(LANES):
                    _sort_picks(at_most, unused, picks, cards, lane, u16(3 * three))
            going_on = i16(0)
            for lane in range(LANES):
                ending, used = _play_coup(rules, cards, lane)
                fewest = rules.fewest_left[1] if used == i16(5) else rules.fewest_left[0]
                fewest = rules.fewest_left[2] if used == i16(6) else fewest
                before, fifth, sixth = left[lane], cards[4, lane], cards[5, lane]
                outcome[lane] = ending if before else i16(NO_COUP)
                left[lane] = i16(before - used) if before >= fewest else i16(0)
                going_on = i16(going_on | left[lane])
                # A finished lane goes through the motions, and must still have cards to pick from.
                unseen[lane] = max(i16(unseen[lane] - used), i16(PICKS))
                unused[0, lane] = i16(NO_CARD) if used > i16(4) else fifth
                unused[1, lane] = i16(NO_CARD) if used > i16(5) else sixth
            for lane in range(LANES if rules.pair_mask else 0):
                pairs = i16(PLAIN_OUTCOMES * _pairs(rules, cards, lane))
                outcome[lane] += pairs if outcome[lane] else i16(0)
            row = outcomes[block, coup]
            for lane in range(LANES):
                row[lane] = outcome[lane]
            coup += 1
            if len(shown):
                for place in range(4):
                    places = shown[block, coup, place]
                    for lane in range(LANES):
                        places[lane] = cards[place, lane]
                for n in range(2):
                    places = shown[block, coup, 4 + n]
                    for lane in range(LANES):
                        card, is_used = cards[4 + n, lane], unused[n, lane] == i16(NO_CARD)
                        places[lane] = card if is_used else i16(NO_CARD)
        for spare in range(coup, outcomes.shape[1]):
            for lane in range(LANES):
                outcomes[block, spare, lane] = NO_COUP


@kernel
def tally(outcomes: Any, counts: Any) -> None:
    """Add one to `counts` for each outcome that `deal` gave."""
    for block in range(len(outcomes)):
        for coup in range(outcomes.shape[1]):
            row, dealt = outcomes[block, coup], u16(0)
            for lane in range(LANES):
                dealt = u16(dealt | row[lane])
            if not dealt:
                break
            for lane in range(LANES):
                counts[row[lane]] += 1


@inlined
def _pass_over(random: Any, high: Any, low: Any, unseen: Any) -> bool:
    """Drop a lane's first unfair word and move its later ones up. False if all are fair."""
    for lane in range(LANES):
        for n in range(_WORDS):
            if is_unfair(u32(u32(high[n, lane]) << 16 | low[n, lane]), i16(unseen[lane] - 2 * n)):
                for to in range(n, _WORDS - 1):
                    high[to, lane], low[to, lane] = high[to + 1, lane], low[to + 1, lane]
                word = next_word(random, lane)
                high[_WORDS - 1, lane], low[_WORDS - 1, lane] = u16(word >> 16), u16(word)
                return True
    return False


@inlined
def _sort_picks(at_most: Any, unused: Any, picks: Any, cards: Any, lane: int, kind: Any) -> None:
    """Take the six picks past three boundaries between kinds of card.

    A card's kind falls by one for each boundary that its place lies within. There are 9, 12 or 51,
    and three at a time saves loads and stores. Cards that the last coup left go back first.
    """
    fifth, sixth = unused[0, lane], unused[1, lane]
    low = _put_back(at_most[kind, lane], i16(kind + 1), fifth, sixth)
    middle = _put_back(at_most[kind + 1, lane], i16(kind + 2), fifth, sixth)
    high = _put_back(at_most[kind + 2, lane], i16(kind + 3), fifth, sixth)
    for place in range(PICKS):
        picked = picks[place, lane]
        one, two, three = picked < low, picked < middle, picked < high
        low, middle, high = i16(low - one), i16(middle - two), i16(high - three)
        cards[place, lane] = i16(i16(cards[place, lane] - one) - two) - three
    at_most[kind, lane], at_most[kind + 1, lane], at_most[kind + 2, lane] = low, middle, high


@inlined
def _put_back(at_most: Any, next_kind: Any, fifth: Any, sixth: Any) -> Any:
    return i16(at_most + (fifth < next_kind) + (sixth < next_kind))


@inlined
def _play_coup(rules: Dealing, cards: Any, lane: int) -> tuple[Any, Any]:
    """The plain outcome of a lane's six cards, and how many of them the coup used."""
    suited, courts = rules.suited, rules.courts
    one, two = _value(cards[0, lane], suited, courts), _value(cards[1, lane], suited, courts)
    player = _total(one, _value(cards[2, lane], suited, courts))
    banker = _total(two, _value(cards[3, lane], suited, courts))
    fifth, sixth = _value(cards[4, lane], suited, courts), _value(cards[5, lane], suited, courts)
    no_natural = max(player, banker) < rules.natural
    player_draws = no_natural & (player < rules.player_stands)
    against = rules.banker_stands_against >> u32(STANDS_BITS * fifth & 31)
    stands = i16(i16(against) & _STANDS_MASK) if player_draws else rules.banker_stands
    banker_draws = no_natural & (banker < stands)
    player = _total(player, fifth if player_draws else i16(0))
    banker = _total(banker, (sixth if player_draws else fifth) if banker_draws else i16(0))
    outcome = 200 * player_draws + 100 * banker_draws + 10 * player + banker
    return i16(outcome), i16(4 + player_draws + banker_draws)


@inlined
def _pairs(rules: Dealing, cards: Any, lane: int) -> Any:
    """The PAIR_BITS of Player's first two cards and Banker's."""
    one, two, three, four = cards[0, lane], cards[2, lane], cards[1, lane], cards[3, lane]
    alike = i16(4 if rules.suited else 1)  # Kinds of one rank differ only in the bits below it.
    player, banker = i16(one ^ two) < alike, i16(three ^ four) < alike
    twins = player & banker & (i16(one ^ three) < alike)
    bits = player + 2 * banker + 4 * twins + 8 * (one == two) + 16 * (three == four)
    return i16(i16(bits) & rules.pair_mask)


@inlined
def _value(kind: Any, suited: bool, courts: Any) -> Any:
    return max(i16((i16(kind >> 2) if suited else kind) - courts), i16(0))


@inlined
def _total(one: Any, two: Any) -> Any:
    both = u16(one + two)
    return i16(min(both, u16(both - 10)))  # Below ten, the second wraps around.
