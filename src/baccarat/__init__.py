"""Baccarat for play money. The names in `__all__` are the public API: see docs/library.md."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from baccarat.app.memory_table import Table
    from baccarat.app.reports.report import write_report
    from baccarat.core.bank_drawing import Play, Style
    from baccarat.core.bets import Bet, PayLine, Settlement
    from baccarat.core.cards import Card, parse_cards
    from baccarat.core.coup import Coup, Winner, deal_coup
    from baccarat.core.drawing import Hand
    from baccarat.core.errors import (
        BaccaratError,
        IllegalActionError,
        InputError,
        RulesError,
        UnknowableError,
    )
    from baccarat.core.holds import Hold
    from baccarat.core.insurance import Insurance, InsuranceOffer
    from baccarat.core.messages import Message, Setting
    from baccarat.core.money import format_money, parse_money
    from baccarat.core.roads import Cell, Result, Roads, draw_roads
    from baccarat.core.rules import BankRules, Limits, Rules, TableRules
    from baccarat.core.shoe import LastCoup, Shoe
    from baccarat.games.events import Event
    from baccarat.odds.batch import batch_ev
    from baccarat.odds.exact import effects_of_removal, exact_odds
    from baccarat.odds.insurance import InsuranceOdds
    from baccarat.odds.par_sheet import BetOdds, LineOdds, Odds, Removal
    from baccarat.records.audit import Audit, Fault, audit_shoes
    from baccarat.records.coup_faults import Problem
    from baccarat.records.findings import Finding, Frequency
    from baccarat.records.formats.files import Upload
    from baccarat.records.reader import read_shoes
    from baccarat.records.recorded import (
        Preview,
        PreviewRow,
        Reading,
        RecordedCoup,
        RecordedShoe,
        Records,
    )
    from baccarat.rulebook.rules_file import load_rules, load_table_rules
    from baccarat.simulation.counting.counts import count_cards
    from baccarat.simulation.counting.result import AtCount, AtDepth, CountResult
    from baccarat.simulation.counting.tally import Winnings
    from baccarat.simulation.data_set import deal_shoes
    from baccarat.simulation.estimate import Estimate
    from baccarat.simulation.flat_bets import Simulation, simulate
    from baccarat.simulation.systems.exact import exact_system
    from baccarat.simulation.systems.exact_result import ExactResult
    from baccarat.simulation.systems.plain_session import Wager
    from baccarat.simulation.systems.progressions import Progression, Rung
    from baccarat.simulation.systems.replay import Replay, Standing, replay_system
    from baccarat.simulation.systems.result import Fan, Percentiles, SystemResult
    from baccarat.simulation.systems.selections import Selection
    from baccarat.simulation.systems.sessions import compare_systems, run_system
    from baccarat.simulation.systems.system import EachShoe, Session, SoFar, System
    from baccarat.simulation.systems.system_file import load_system, make_system
    from baccarat.solver.banque import BanqueSolution, solve_banque
    from baccarat.solver.chemin_de_fer import CheminSolution, solve_chemin_de_fer
    from baccarat.solver.equilibrium import Decision
    from baccarat.text.calls import explain

__version__ = "0.1.0"

# fmt: off
__all__ = [
    "AtCount", "AtDepth", "Audit", "BaccaratError", "BankRules", "BanqueSolution", "Bet", "BetOdds",
    "Card", "Cell", "CheminSolution", "CountResult", "Coup", "Decision", "EachShoe", "Estimate",
    "Event", "ExactResult", "Fan", "Fault", "Finding", "Frequency", "Hand", "Hold",
    "IllegalActionError", "InputError", "Insurance", "InsuranceOdds", "InsuranceOffer", "LastCoup",
    "Limits", "LineOdds", "Message", "Odds", "PayLine", "Percentiles", "Play", "Preview",
    "PreviewRow", "Problem", "Progression", "Reading", "RecordedCoup", "RecordedShoe", "Records",
    "Removal", "Replay", "Result", "Roads", "Rules", "RulesError", "Rung", "Selection", "Session",
    "Setting", "Settlement", "Shoe", "Simulation", "SoFar", "Standing", "Style", "System",
    "SystemResult", "Table", "TableRules", "UnknowableError", "Upload", "Wager", "Winner",
    "Winnings", "audit_shoes", "batch_ev", "compare_systems", "count_cards", "deal_coup",
    "deal_shoes", "draw_roads", "effects_of_removal", "exact_odds", "exact_system", "explain",
    "format_money", "load_rules", "load_system", "load_table_rules", "make_system", "parse_cards",
    "parse_money", "read_shoes", "replay_system", "run_system", "simulate", "solve_banque",
    "solve_chemin_de_fer", "write_report",
]
# fmt: on

# Each name is imported on first use, so that dealing a coup never waits for the games or NumPy.
_MODULES = {
    "app.reports.report": "write_report",
    "core.bank_drawing": "Play Style",
    "core.bets": "Bet PayLine Settlement",
    "core.cards": "Card parse_cards",
    "core.coup": "Coup Winner deal_coup",
    "core.drawing": "Hand",
    "core.errors": "BaccaratError IllegalActionError InputError RulesError UnknowableError",
    "core.holds": "Hold",
    "core.insurance": "Insurance InsuranceOffer",
    "core.messages": "Message Setting",
    "core.money": "format_money parse_money",
    "core.roads": "Cell Result Roads draw_roads",
    "core.rules": "BankRules Limits Rules TableRules",
    "core.shoe": "LastCoup Shoe",
    "games.events": "Event",
    "app.memory_table": "Table",
    "odds.batch": "batch_ev",
    "odds.exact": "effects_of_removal exact_odds",
    "odds.insurance": "InsuranceOdds",
    "odds.par_sheet": "BetOdds LineOdds Odds Removal",
    "records.audit": "Audit Fault audit_shoes",
    "records.coup_faults": "Problem",
    "records.findings": "Finding Frequency",
    "records.reader": "read_shoes",
    "records.formats.files": "Upload",
    "records.recorded": "Preview PreviewRow Reading RecordedCoup RecordedShoe Records",
    "rulebook.rules_file": "load_rules load_table_rules",
    "simulation.counting.counts": "count_cards",
    "simulation.counting.result": "AtCount AtDepth CountResult",
    "simulation.counting.tally": "Winnings",
    "simulation.data_set": "deal_shoes",
    "simulation.estimate": "Estimate",
    "simulation.flat_bets": "Simulation simulate",
    "simulation.systems.exact": "exact_system",
    "simulation.systems.exact_result": "ExactResult",
    "simulation.systems.plain_session": "Wager",
    "simulation.systems.progressions": "Progression Rung",
    "simulation.systems.replay": "Replay Standing replay_system",
    "simulation.systems.result": "Fan Percentiles SystemResult",
    "simulation.systems.selections": "Selection",
    "simulation.systems.sessions": "compare_systems run_system",
    "simulation.systems.system": "EachShoe Session SoFar System",
    "simulation.systems.system_file": "load_system make_system",
    "solver.banque": "BanqueSolution solve_banque",
    "solver.chemin_de_fer": "CheminSolution solve_chemin_de_fer",
    "solver.equilibrium": "Decision",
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
