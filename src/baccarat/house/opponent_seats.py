"""Computer opponents at a table: seating them, sending them away, and knowing when they are due."""

from baccarat.core.errors import IllegalActionError
from baccarat.core.messages import msg
from baccarat.games.actions import Action, ActionName
from baccarat.house import bettors
from baccarat.house.croupier import Croupier
from baccarat.house.database import Database

ACTIONS: tuple[ActionName, ...] = ("add_opponent", "remove_opponent")

# Casino towns, so that nobody takes an opponent for a person.
_NAMES = (
    *("Deauville", "Biarritz", "Monaco", "Vichy", "Évian", "Menton", "Enghien"),
    *("Cannes", "Divonne", "Ostend", "Dinard", "Baden", "Estoril", "Spa"),
)


def legal_actions(table: Croupier) -> list[ActionName]:
    """Those that a seated bettor may take."""
    if not table.game.needs_opponents:
        return []
    possible = (len(table.state.seats) < table.game.rules.seats, _free_to_go(table))
    return [name for name, can in zip(ACTIONS, possible, strict=True) if can]


def act(db: Database, table: Croupier, bettor: str, action: Action) -> None:
    table.state.seat_of(bettor)
    if not table.game.needs_opponents:
        raise IllegalActionError("not_now", msg("This game needs no opponents."))
    if action.name == "remove_opponent":
        if not (free := _free_to_go(table)):
            raise IllegalActionError("not_now", msg("No computer opponent is seated."))
        table.act(free[-1], Action("leave"))
    elif action.name not in legal_actions(table):
        raise IllegalActionError("not_now", msg("There is no free seat."))
    else:
        taken = table.context().names.values()
        name = next(name for name in _NAMES if name not in taken)
        table.act(bettors.register(db, name, "computer")[0], Action("sit", seat=action.seat))


def awaited(table: Croupier) -> str | None:
    """The opponent whose turn it is. Opponents do not play among themselves."""
    if not table.wait or table.state.seats.keys() <= table.computers:
        return None
    return next((bettor for bettor in table.wait.bettors if bettor in table.computers), None)


def _free_to_go(table: Croupier) -> list[str]:
    state = table.state
    return [each for each in state.seats if each in table.computers and each not in state.leaving]
