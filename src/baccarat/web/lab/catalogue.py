"""All that the Lab's pages offer to choose from."""

from baccarat.core.facts import CONDITIONS
from baccarat.core.rules import MAX_DECKS, STANDING_BETS, Rules
from baccarat.core.shoe import LastCoup
from baccarat.records.headings import ROLES
from baccarat.records.options import ShoePer, ThirdZero
from baccarat.rulebook.pay_tables import write_bet
from baccarat.rulebook.rules_file import PRESETS, load_rules, load_table_rules, rules_to_data
from baccarat.simulation.jobs import can_simulate
from baccarat.simulation.systems.progressions import PROGRESSIONS
from baccarat.simulation.systems.selections import SELECTIONS
from baccarat.simulation.systems.system import AT_MAX, NEW_SHOE
from baccarat.web.lab import limits
from baccarat.wire.encoder import Json


def catalogue() -> Json:
    games = {name: load_table_rules(name) for name in PRESETS}
    return {
        "presets": {name: rules_to_data(g) for name, g in games.items() if isinstance(g, Rules)},
        "bets": {name: write_bet(bet) for name, bet in load_rules().catalogue.items()},
        "standing_bets": STANDING_BETS,
        "conditions": CONDITIONS,
        "choices": {
            "last_coup": list(LastCoup),
            "progression": list(PROGRESSIONS),
            "on": list(SELECTIONS),
            "at_max": AT_MAX,
            "new_shoe": NEW_SHOE,
            "shoe_per": list(ShoePer),
            "third_zero": list(ThirdZero),
            "columns": ROLES,
        },
        "limits": {
            "decks": MAX_DECKS,
            "systems": limits.SYSTEMS,
            "entries": limits.ENTRIES,
            "file_bytes": limits.FILE_BYTES,
        },
        "can_simulate": can_simulate(),
    }
