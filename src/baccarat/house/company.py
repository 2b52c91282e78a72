"""Computer opponents at a table: seating them, sending them away, and knowing when they are due."""

from dataclasses import dataclass
from random import Random

from baccarat.core.errors import IllegalActionError
from baccarat.core.rules import BankRules, TableRules
from baccarat.games.shape import Action
from baccarat.house import bettors, limits, opponents
from baccarat.house.croupier import Croupier
from baccarat.house.database import Database
from baccarat.wire.encoder import Json

ADD, REMOVE = ACTIONS = ("add_opponent", "remove_opponent")

# Casino towns, so that nobody takes an opponent for a person.
_NAMES = (
    *("Deauville", "Biarritz", "Monaco", "Vichy", "Évian", "Menton", "Enghien"),
    *("Cannes", "Divonne", "Ostend", "Dinard", "Baden", "Estoril", "Spa"),
)


@dataclass(frozen=True)
class Turn:
    """All that an opponent is told. It shares nothing with the house, so any thread may decide."""

    computer: str
    rules: TableRules
    view: Json

    def decide(self, chance: Random) -> Action:
        assert isinstance(self.rules, BankRules)
        opponents.prepare(self.rules)
        return opponents.choose(self.rules, self.view, self.view["legal_actions"], chance)


def legal_actions(table: Croupier) -> list[str]:
    """Those that a seated bettor may take."""
    if not table.game.needs_opponents:
        return []
    has_room = len(table.seated) < table.game.rules.seats
    return [ADD] * has_room + [REMOVE] * bool(_free_to_go(table))


def act(db: Database, table: Croupier, bettor: str, action: Action) -> None:
    table.check_seated(bettor)
    if action.name not in legal_actions(table):
        why = "There is no free seat." if action.name == ADD else "No computer opponent is seated."
        raise IllegalActionError(
            "not_now", why if table.game.needs_opponents else "This game needs no opponents."
        )
    if action.name == ADD:
        taken = table.room().names.values()
        name = next(name for name in _NAMES if name not in taken)
        table.act(bettors.register(db, name, "computer")[0], Action("sit", seat=action.seat))
    else:
        table.act(_free_to_go(table)[-1], Action("leave"))


def awaited(table: Croupier) -> str | None:
    """The opponent whose turn it is. Opponents do not play among themselves."""
    if not table.wait or table.seated.keys() <= table.computers:
        return None
    return next((bettor for bettor in table.wait.bettors if bettor in table.computers), None)


def is_attended(table: Croupier, now: float) -> bool:
    return bool(table.connected) or now - table.last_asked < limits.IDLE_SECONDS


def _free_to_go(table: Croupier) -> list[str]:
    room = table.room()
    return [
        computer
        for computer in table.seated
        if computer in table.computers
        and table.game.accepts(table.state, computer, Action("leave"), room)
    ]
