"""How records write cards and totals."""

import re
from collections.abc import Sequence
from functools import lru_cache

from baccarat.core.cards import RANKS, SUIT_SYMBOLS, SUITS, Card, parse_card
from baccarat.core.drawing import Hand, next_hand, total
from baccarat.core.errors import InputError
from baccarat.records.words import is_missing, plain

Cards = tuple[Card, ...]
ZERO = parse_card("0")

_RANK_NAMES = "ace two three four five six seven eight nine ten jack queen king"
_RANKS = dict(zip(_RANK_NAMES.split(), "a23456789tjqk", strict=True))
_RANKS |= {"11": "j", "12": "q", "13": "k"}
_SUITS = {
    name: suit
    for suit, names in (
        ("s", "spades spade 黑桃 스페이드 ♠ ♤"),
        ("h", "hearts heart 红桃 紅桃 红心 紅心 하트 ♥ ♡ ❤"),
        ("d", "diamonds diamond 方块 方塊 方片 다이아몬드 다이아 ♦ ♢"),
        ("c", "clubs club 梅花 클로버 클럽 ♣ ♧"),
    )
    for name in (*names.split(), suit)
}
_RANK = "|".join([*_RANKS, "10", "[0-9atjqk]"])
_SUIT = "|".join(sorted(_SUITS, key=len, reverse=True))
_SPELLINGS = (
    re.compile(rf"(?P<rank>{_RANK})(?:(?:[ _]of[ _]|[ _:-]?)(?P<suit>{_SUIT}))?"),
    re.compile(rf"(?P<suit>{_SUIT})[ _:-]?(?P<rank>{_RANK})"),
)
_BETWEEN = " ,;|/+&-–—、_[](){}'\""
_PLAIN = {
    name: parse_card(name)
    for rank in (*RANKS, "10", "1", "0")
    for suit in ("", *SUITS, *SUITS.lower(), *SUIT_SYMBOLS.values())
    for name in (rank + suit, suit + rank)
}
_PLAIN_WORD = re.compile(r"(?:(?<!\w)-)?[^- ,;|\[\]']+")
_NO_CARD = re.compile(r"(?<![a-z0-9])(?:none|null|nan|n/?a|x+|no card|stand|and)(?![a-z0-9])")
_MINUS_ONE = re.compile(r"(?:^|(?<=,)|(?<=, ))-1(?!\d)")
_POINT_ZERO = re.compile(r"(?<=\d)\.0+(?!\d)")
_SHOWN_TOTAL = re.compile(r"(?<=\S) ?(?:\(\d\)|= ?\d)$")


@lru_cache(maxsize=20_000)
def read_cards(cell: str) -> Cards | None:
    """The cards in a cell: `K♠ 10h`, `['7', 'Q']`, `KS7H`, `Ace of Clubs`, `13-1`, or none."""
    if len(cell) > 200:
        return None
    try:  # Most files are written plainly, and hold a hundred thousand different hands.
        return tuple([_PLAIN[word] for word in _PLAIN_WORD.findall(cell)])
    except KeyError:
        return () if is_missing(cell) else _read_any_spelling(cell)


def count_cards(cell: str) -> int:
    return len(read_cards(cell) or ())


def _read_any_spelling(cell: str) -> Cards | None:
    text = _SHOWN_TOTAL.sub("", _POINT_ZERO.sub("", plain(cell)))
    text = _NO_CARD.sub("", _MINUS_ONE.sub("", text))
    for spelling in _SPELLINGS:
        found = list(spelling.finditer(text))
        if spelling.sub("", text).strip(_BETWEEN) or _runs_together(text, found):
            continue
        try:
            return tuple(_card(match["rank"], match["suit"]) for match in found)
        except InputError:
            return None
    return None


def _card(rank: str, suit: str | None) -> Card:
    return parse_card(_RANKS.get(rank, rank) + _SUITS.get(suit or "", ""))


def _runs_together(text: str, found: Sequence[re.Match[str]]) -> bool:
    """`37` may be a card's number in the deck, and `105` two cards or three."""
    joints = (text[match.start() - 1 : match.start() + 1] for match in found if match.start())
    return any(map(str.isdecimal, joints)) and not re.search("[atjqk]", text)


def read_total(cell: str) -> int | None:
    """A total as recorded. One over 9 is read, for the audit to report."""
    text = plain(cell).rstrip("点點점")
    return int(text) if text.isdecimal() and len(text) <= 2 and int(text) <= 30 else None


def first_misdeal(player: Cards, banker: Cards) -> tuple[Hand, bool] | None:
    """The first hand to break the drawing rules, and whether it lacks a card or has one spare."""
    held = {Hand.PLAYER: player, Hand.BANKER: banker}
    taken = dict.fromkeys(Hand, 0)
    while owed := next_hand(player[: taken[Hand.PLAYER]], banker[: taken[Hand.BANKER]]):
        if owed is Hand.BANKER and taken[owed] == 2 and len(player) > taken[Hand.PLAYER]:
            return Hand.PLAYER, False
        if taken[owed] == len(held[owed]):
            return owed, True
        taken[owed] += 1
    return next(((hand, False) for hand in Hand if len(held[hand]) > taken[hand]), None)


def split_dealt(cards: Cards) -> tuple[Cards, Cards]:
    """The hands, from cards in the order dealt."""
    player, banker, drawn = cards[:4:2], cards[1:4:2], cards[4:]
    if len(drawn) == 1 and next_hand(player, banker) is Hand.BANKER:
        return player, banker + drawn
    return player + drawn[:1], banker + drawn[1:]


def split_listed(cards: Cards, totals: tuple[int | None, int | None]) -> tuple[Cards, Cards] | None:
    """The hands, from Player's cards and then Banker's. None if five could be split either way."""
    if len(cards) != 5:
        return cards[: len(cards) // 2], cards[len(cards) // 2 :]
    ways = [(cards[:at], cards[at:]) for at in (3, 2)]
    fits = [((total(p), total(b)) == totals, not first_misdeal(p, b)) for p, b in ways]
    return ways[fits.index(max(fits))] if fits[0] != fits[1] or fits[0][0] else None


def drop_undrawn_zeros(player: Cards, banker: Cards) -> tuple[Cards, Cards]:
    """Take a third card of 0 for no card, wherever the rules draw none."""
    if player[2:] == (ZERO,) and next_hand(player[:2], banker[:2]) is not Hand.PLAYER:
        player = player[:2]
    if banker[2:] == (ZERO,) and next_hand(player, banker[:2]) is not Hand.BANKER:
        banker = banker[:2]
    return player, banker
