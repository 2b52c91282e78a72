import sys
from collections.abc import Sequence
from typing import Annotated, NamedTuple

import typer

from baccarat.cli import output
from baccarat.cli.options import DecksOption, JsonOption, RulesOption, SeedOption
from baccarat.core.cards import Card, parse_cards
from baccarat.core.coup import Coup, deal_coup, deal_coups
from baccarat.core.errors import InputError, UnknowableError, quote
from baccarat.core.messages import msg, show_money
from baccarat.core.money import parse_money
from baccarat.core.rules import Rules
from baccarat.core.shoe import Shoe
from baccarat.core.shown import Cents, Inline, Sparse
from baccarat.rulebook.rules_file import DEFAULT_PRESET, load_rules
from baccarat.text.calls import explain
from baccarat.text.names import SIDE_NAMES

MAX_INPUT_BYTES = 32 * 2**20


class DealtCoup(NamedTuple):
    """A bet's `net` is None if it depends on a rank or suit that was not given."""

    coup: Inline[Coup]
    net: dict[str, Cents | None]
    why: Sparse[list[str]]


class Deal(NamedTuple):
    coups: list[DealtCoup]
    burned: Sequence[Card]
    unused: Sequence[Card]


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
    burned: Sequence[Card] = ()
    if cards:
        coups, unused = deal_coups(_read_cards(cards))
        if not coups:
            deal_coup(unused)  # Refuses, naming the hand that lacks a card.
    else:
        shoe = Shoe.shuffled(rules, seed)
        burned, coups = shoe.burned, list(shoe.coups())
        unused = shoe.unused[sum(len(coup.cards) for coup in coups) :]
    dealt = [
        DealtCoup(
            coup,
            {bet: _net(rules, bet, cents, coup) for bet, cents in stakes.items()},
            explain(coup) if why else None,
        )
        for coup in coups
    ]
    if as_json:
        output.print_json(Deal(dealt, burned, unused))
    else:
        _show(rules, stakes, Deal(dealt, burned, unused))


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


def _read_cards(words: list[str]) -> Sequence[Card]:
    return parse_cards(" ".join(_standard_input() if word == "-" else word for word in words))


def _standard_input() -> str:
    content = sys.stdin.buffer.read(MAX_INPUT_BYTES + 1)
    if len(content) > MAX_INPUT_BYTES:
        why = msg("Deal at most {most} MB of cards at once.", most=MAX_INPUT_BYTES >> 20)
        raise InputError("too_large", why, "cards")
    utf16 = content.startswith((b"\xff\xfe", b"\xfe\xff"))  # As PowerShell writes files.
    return content.decode("utf-16" if utf16 else "utf-8", errors="replace")


def _net(rules: Rules, bet: str, cents: int, coup: Coup) -> int | None:
    try:
        return rules.settle(bet, cents, coup).net_cents
    except UnknowableError:
        return None


def _show(rules: Rules, stakes: dict[str, int], deal: Deal) -> None:
    dealt, burned, unused = deal
    screen = output.console()
    if burned:
        screen.print("Burn:", output.cards_text(burned[:1]), f"and {len(burned) - 1} more\n")
    headings = [f">{rules.bet(bet).title} {show_money(cents)}" for bet, cents in stakes.items()]
    table = output.table(">Coup", "Player", ">", "Banker", ">", "Winner", *headings)
    for number, (coup, nets, _) in enumerate(dealt, start=1):
        table.add_row(
            str(number),
            output.cards_text(coup.player),
            output.text(str(coup.player_total), "bold"),
            output.cards_text(coup.banker),
            output.text(str(coup.banker_total), "bold"),
            output.text(str(SIDE_NAMES[coup.winner]), output.COLOURS[coup.winner]),
            *("unknown" if net is None else output.net_text(net) for net in nets.values()),
        )
    unknown = {bet for _, nets, _ in dealt for bet, net in nets.items() if net is None}
    if stakes and len(dealt) > 1:
        totals = {bet: sum(nets[bet] or 0 for _, nets, _ in dealt) for bet in stakes}
        cells = ["unknown" if bet in unknown else output.net_text(totals[bet]) for bet in stakes]
        table.add_row(*[""] * 5, "Total", *cells, style="bold")
    screen.print(table)
    if unknown:
        screen.print("\nTo settle an unknown bet, give each card's rank and suit: KS.")
    if unused:
        screen.print("\nUnused:", output.cards_text(unused))
    for number, each in enumerate(dealt, start=1):
        if each.why:
            screen.print(f"\nCoup {number}", *each.why, sep="\n  ")
