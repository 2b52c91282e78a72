"""What the bettor who opened a table may do there, whether or not they have a seat."""

from baccarat.core.errors import IllegalActionError
from baccarat.core.messages import msg
from baccarat.games.actions import Action
from baccarat.house.croupier import Croupier


def may_free(table: Croupier, bettor: str | None) -> list[str]:
    """The guests who are away, if this bettor is the host."""
    if bettor != table.host:
        return []
    staying = {bettor, *table.connected, *table.computers, *table.state.leaving}
    return [guest for guest in table.state.seats if guest not in staying]


def free_seat(table: Croupier, bettor: str, action: Action) -> None:
    """The guest leaves as if by their own choice, so all their money goes with them."""
    number = action.required("seat", action.seat)
    if bettor != table.host:
        why = msg("Only the bettor who opened this table can free a seat.")
        raise IllegalActionError("not_host", why)
    away = {table.state.seats[guest].number: guest for guest in may_free(table, bettor)}
    if number not in away:
        why = msg("Only the seat of a guest who is away can be freed.")
        raise IllegalActionError("not_away", why, "seat")
    table.act(away[number], Action("leave"))
