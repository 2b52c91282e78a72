"""Pages of help at a Punto Banco table, all worked out from its own rules."""

from collections.abc import Sequence

from rich.console import Group
from rich.table import Table

from baccarat.cli import output
from baccarat.cli.play.typing_bets import short_names
from baccarat.core.cards import Card
from baccarat.core.messages import show_money
from baccarat.core.rules import Rules
from baccarat.core.tableau import drawing_table
from baccarat.text.pay_lines import describe_line


def bets_table(rules: Rules, *, briefly: bool = False) -> Table:
    table = output.table("Type", "Bet", ">Limits", ">Pays", "When")
    for name, short in short_names(rules).items():
        bet = rules.bets[name]
        heading = [short, bet.title, "-".join(map(show_money, rules.limits(name)))]
        for line in bet.pays:
            if not (briefly and line.when == {"winner": ("tie",)} and not line.multiple):
                table.add_row(*heading, line.odds, str(describe_line(line)))
                heading = [""] * 3
    return table


def rules_page(rules: Rules) -> Group:
    drawing = output.table("Banker has", "Player stood", "Player drew 0", *"123456789")
    for column in drawing.columns:
        column.justify = "right"
    table = drawing_table()
    for total, row in enumerate(table.banker):
        cells = ("D" if draws else "-" for draws in (row.stood, *row.against))
        drawing.add_row(str(total), *cells)
    highest = max(total for total, draws in enumerate(table.player) if draws)
    return Group(
        "Two hands, Player and Banker, get two cards each. You bet on which ends nearer 9.",
        "An ace counts 1, tens and courts 0. A total is the last digit of the sum.",
        "If either hand has 8 or 9, a natural, nobody draws.",
        f"Otherwise Player draws one card on 0 to {highest}. "
        "Then Banker draws where this shows D:\n",
        drawing,
        f"\nDecks: {rules.decks}. Cards behind the cut card: {rules.cut_card}.",
        "Roads predict nothing, and no staking system changes the edge. See `bets` and `odds`.",
    )


def live_odds(rules: Rules, seen: Sequence[Card]) -> Group:
    from baccarat.odds.exact import exact_odds  # NumPy would slow the start of every game.

    odds, fresh = exact_odds(rules, seen=seen), exact_odds(rules)
    table = output.table("Bet", ">Wins", ">House edge now", ">On a full shoe")
    for name, bet in odds.bets.items():
        edges = (bet.house_edge, fresh.bets[name].house_edge)
        table.add_row(bet.title, f"{float(bet.hit_rate):.2%}", *(f"{float(e):.2%}" for e in edges))
    best = odds.best_bet.title if odds.best_bet else "none"
    return Group(table, f"For {odds.cards} unseen cards, burnt ones included. Best bet: {best}.")
