from typing import Annotated, NamedTuple

import typer

from baccarat.cli import output
from baccarat.cli.options import DecksOption, JsonOption
from baccarat.cli.rules_warnings import warn_of_dead_lines
from baccarat.core.messages import show_money
from baccarat.core.rules import STANDING_BETS, Rules, TableRules
from baccarat.rulebook.file_keys import BetKeys, RulesKeys
from baccarat.rulebook.pay_tables import write_bet
from baccarat.rulebook.rules_file import PRESETS, load_rules, load_table_rules, rules_to_data
from baccarat.rulebook.rules_text import rules_text
from baccarat.text.pay_lines import describe_line


class Rulebook(NamedTuple):
    presets: dict[str, RulesKeys]
    bets: dict[str, BetKeys]


def command(
    source: Annotated[
        str | None,
        typer.Argument(metavar="[PRESET|FILE]", help="Print these rules in full, as a rules file."),
    ] = None,
    as_option: Annotated[str | None, typer.Option("--rules", hidden=True)] = None,
    decks: DecksOption = None,
    as_json: JsonOption = False,
) -> None:
    """List the presets and bets, or print one preset as a file to edit.

    \b
    Examples:
      baccarat rules
      baccarat rules ez > house.toml
      baccarat rules house.toml     (checks your file)
    """
    if source := source or as_option:
        rules = load_table_rules(source, decks=decks)
        warn_of_dead_lines(source, rules)
        if as_json:
            output.print_json(rules_to_data(rules))
        else:
            print(rules_text(rules))
        return

    presets = {name: load_table_rules(name, decks=decks) for name in PRESETS}
    bets = load_rules().catalogue
    if as_json:
        written = {name: rules_to_data(rules) for name, rules in presets.items()}
        output.print_json(Rulebook(written, {name: write_bet(bet) for name, bet in bets.items()}))
        return
    preset_table = output.table("Preset", ">Seats", "Limits", "Banker pays", "Side bets")
    for name, rules in presets.items():
        preset_table.add_row(name, str(rules.seats), *_terms(rules))
    bet_table = output.table("Bet", ">Pays", "When")
    for name, bet in bets.items():
        for number, line in enumerate(bet.pays):
            bet_table.add_row("" if number else name, line.odds, str(describe_line(line)))
    screen = output.console()
    screen.print(preset_table, "", bet_table, "")
    screen.print("To change one: baccarat rules ez > house.toml, then use --rules house.toml.")


def _terms(rules: TableRules) -> tuple[str, str, str]:
    if not isinstance(rules, Rules):
        return f"from {show_money(rules.min_bet)}", "a bettor holds the bank", ""
    *exceptions, usual = (
        line for line in rules.bets["banker"].pays if line.when["winner"] == ("banker",)
    )
    return (
        f"{show_money(rules.min_bet)}-{show_money(rules.max_bet)}",
        "; ".join([usual.odds, *(f"{e.odds} if {describe_line(e)}" for e in exceptions)]),
        ", ".join(name for name in rules.bets if name not in STANDING_BETS),
    )
