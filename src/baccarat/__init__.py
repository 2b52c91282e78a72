"""Baccarat for play money. The names in `__all__` are the public API: see docs/library.md."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from baccarat.core.bets import Settlement
    from baccarat.core.cards import Card, parse_cards
    from baccarat.core.coup import Coup, Winner, deal_coup
    from baccarat.core.errors import (
        BaccaratError,
        IllegalActionError,
        InputError,
        RulesError,
        UnknowableError,
    )
    from baccarat.core.money import format_money, parse_money
    from baccarat.core.roads import draw_roads
    from baccarat.core.rules import Rules
    from baccarat.core.shoe import Shoe
    from baccarat.games.table import Table
    from baccarat.odds.batch import batch_ev
    from baccarat.odds.exact import effects_of_removal, exact_odds
    from baccarat.records.audit import audit_shoes
    from baccarat.records.reader import Upload, read_shoes
    from baccarat.rulebook.rules_file import load_rules, load_table_rules
    from baccarat.simulation import (
        Session,
        compare_systems,
        count_cards,
        load_system,
        make_system,
        replay_system,
        run_system,
        simulate,
    )
    from baccarat.solver.banque import solve_banque
    from baccarat.solver.chemin_de_fer import solve_chemin_de_fer
    from baccarat.text.calls import explain

__version__ = "0.1.0"

# fmt: off
__all__ = [
    "BaccaratError", "Card", "Coup", "IllegalActionError", "InputError", "Rules", "RulesError",
    "Session", "Settlement", "Shoe", "Table", "UnknowableError", "Upload", "Winner", "audit_shoes",
    "batch_ev", "compare_systems", "count_cards", "deal_coup", "draw_roads", "effects_of_removal",
    "exact_odds", "explain", "format_money", "load_rules", "load_system", "load_table_rules",
    "make_system", "parse_cards", "parse_money", "read_shoes", "replay_system", "run_system",
    "simulate", "solve_banque", "solve_chemin_de_fer",
]
# fmt: on

# Each name is imported on first use, so that dealing a coup never waits for the games or NumPy.
_MODULES = {
    "core.bets": "Settlement",
    "core.cards": "Card parse_cards",
    "core.coup": "Coup Winner deal_coup",
    "core.errors": "BaccaratError IllegalActionError InputError RulesError UnknowableError",
    "core.money": "format_money parse_money",
    "core.roads": "draw_roads",
    "core.rules": "Rules",
    "core.shoe": "Shoe",
    "games.table": "Table",
    "odds.batch": "batch_ev",
    "odds.exact": "effects_of_removal exact_odds",
    "records.audit": "audit_shoes",
    "records.reader": "Upload read_shoes",
    "rulebook.rules_file": "load_rules load_table_rules",
    "simulation": "Session compare_systems count_cards load_system make_system replay_system "
    "run_system simulate",
    "solver.banque": "solve_banque",
    "solver.chemin_de_fer": "solve_chemin_de_fer",
    "text.calls": "explain",
}

if not TYPE_CHECKING:  # A checker that saw this would accept any misspelt name.

    def __getattr__(name: str) -> object:
        for module, names in _MODULES.items():
            if name in names.split():
                globals()[name] = getattr(import_module(f"{__name__}.{module}"), name)
                return globals()[name]
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")

    def __dir__() -> list[str]:
        return [*__all__, "__version__"]
