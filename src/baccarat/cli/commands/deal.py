import sys
from codecs import getincrementaldecoder
from collections.abc import Iterator
from itertools import chain
from typing import Annotated

import typer

from baccarat.cli import deal_text
from baccarat.cli.deal_text import Deal
from baccarat.cli.options import DecksOption, JsonOption, RulesOption, SeedOption
from baccarat.core.cards import Card, stream_cards
from baccarat.core.coup import deal_coup
from baccarat.core.errors import InputError, quote
from baccarat.core.messages import msg
from baccarat.core.money import parse_money
from baccarat.core.rules import Rules
from baccarat.core.shoe import Shoe
from baccarat.rulebook.rules_file import DEFAULT_PRESET, load_rules

MAX_INPUT_BYTES = 32 * 2**20
_BLOCK_BYTES = 2**16


def command(
    cards: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="[CARDS]...", help="Cards in the order dealt, or - for standard input."
        ),
    ] = None,
    bets: Annotated[
        list[str] | None,
        typer.Option("--bet", metavar="NAME=AMOUNT", help="Stake this on every coup. Repeatable."),
    ] = None,
    why: Annotated[bool, typer.Option("--why", help="Explain each coup.")] = False,
    rules_source: RulesOption = DEFAULT_PRESET,
    decks: DecksOption = None,
    seed: SeedOption = None,
    as_json: JsonOption = False,
) -> None:
    """Deal the cards you give, or a whole shuffled shoe, and settle bets.

    Given cards are dealt with no burn, cut card, limits or check of the deck.

    \b
    Examples:
      baccarat deal 2 2 3 2 K --why
      baccarat deal 4S 9H 4D KC --bet banker=25 --bet player_pair=5
      baccarat deal --rules ez --seed 7 --bet dragon7=1 --json
    """
    rules = load_rules(rules_source, decks=decks)
    stakes = _read_stakes(rules, bets or [])
    deal = _given(cards) if cards else _shuffled(Shoe.shuffled(rules, seed))
    (deal_text.print_json if as_json else deal_text.print_text)(deal, rules, stakes, why)


def _read_stakes(rules: Rules, bets: list[str]) -> dict[str, int]:
    stakes: dict[str, int] = {}
    for bet in bets:
        name, equals, amount = bet.partition("=")
        if not equals:
            why = msg("{given} has no amount. Write --bet banker=25.", given=quote(bet))
            raise InputError("bad_bet", why, "bet")
        name, cents = rules.bet(name.strip().lower()).name, parse_money(amount)
        if not cents:
            why = msg("{given} stakes nothing. Stake at least 0.01.", given=quote(bet))
            raise InputError("bad_amount", why, "bet")
        stakes[name] = stakes.get(name, 0) + cents
    return stakes


def _shuffled(shoe: Shoe) -> Deal:
    dealt = sum(len(coup.cards) for coup in shoe.coups())
    return Deal(lambda: iter(shoe.unused[:dealt]), shoe.burned, shoe.unused[dealt:])


def _given(words: list[str]) -> Deal:
    """All are checked before anything is printed, so they are kept, at a byte each."""
    codes: dict[Card, int] = {}
    pieces = chain.from_iterable(map(_pieces_of, words))
    packed = bytes(codes.setdefault(card, len(codes)) for card in stream_cards(pieces))
    kinds = list(codes)
    deal_coup(kinds[code] for code in packed)  # With too few, it names the hand that lacks one.
    return Deal(lambda: (kinds[code] for code in packed))


def _pieces_of(word: str) -> Iterator[str]:
    yield from _standard_input() if word == "-" else [word]
    yield " "


def _standard_input() -> Iterator[str]:
    block, size = sys.stdin.buffer.read(_BLOCK_BYTES), 0
    utf16 = block.startswith((b"\xff\xfe", b"\xfe\xff"))  # As PowerShell writes files.
    decoder = getincrementaldecoder("utf-16" if utf16 else "utf-8")("replace")
    while block:
        if (size := size + len(block)) > MAX_INPUT_BYTES:
            why = msg("Deal at most {most} MB of cards at once.", most=MAX_INPUT_BYTES >> 20)
            raise InputError("too_large", why, "cards")
        yield decoder.decode(block)
        block = sys.stdin.buffer.read(_BLOCK_BYTES)
    yield decoder.decode(b"", final=True)
