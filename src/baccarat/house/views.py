"""What the house shows of a table. Nothing here reads a card that has not been turned."""

from collections.abc import Collection
from typing import NamedTuple

from baccarat.core.cards import Card
from baccarat.core.coup import Coup
from baccarat.core.errors import IllegalActionError, NotFoundError
from baccarat.core.rules import TableRules
from baccarat.house import bettors, company, history
from baccarat.house.croupier import Croupier
from baccarat.house.database import Database
from baccarat.house.shoes import StoredShoe
from baccarat.records.shoe_record import make_record
from baccarat.wire.encoder import Json


class ShoeSoFar(NamedTuple):
    """The public part of a shoe: the burn's exposed card, once it has one, and its coups."""

    rules: TableRules
    number: int
    exposed: Card | None
    coups: list[Json]

    def seen(self, coups: int | None = None) -> list[Card]:
        """Every card turned at a Punto Banco table, by the end of so many coups or of all."""
        dealt = [card for coup in self.coups[:coups] for card in Coup.from_json(coup).cards]
        return [self.exposed, *dealt] if self.exposed else dealt


def table_view(db: Database, table: Croupier, bettor: str | None, now: float) -> Json:
    room, game, deadline = table.room(bettor), table.game, table.clock.deadline
    legal = game.legal_actions(table.state, bettor, room) if bettor else []
    if bettor and bettor in table.seated:
        legal += ["cut"] * table.shoe.may_cut(bettor) + company.legal_actions(table)
    wait = game.waiting(table.state, room)
    return game.view(table.state, bettor, room) | {
        "id": table.id,
        "game": game.rules.game,
        "title": game.rules.title,
        "rules": table.rules_data,
        "legal_actions": legal,
        "commitment": table.shoe.proof.commitment,
        "seeded": table.seed is not None,
        "shoe_number": table.shoe.number,
        "finished_shoes": table.shoe.number - 1,
        "cuts_open": table.shoe.stage == "committed",
        "coups": [coup.seen_by(bettor) for coup in table.coups],
        "last_coup": table.last_coup and table.last_coup.seen_by(bettor),
        "last_event": table.log.last,
        "clock": table.clock.seconds,
        "seconds_left": None if deadline is None else round(max(deadline - now, 0), 2),
        "waiting_for": _seat_numbers(table, wait.bettors if wait else ()),
        "computers": _seat_numbers(table, table.computers),
        **(bettors.funds_json(db, bettor) if bettor else {"balance": None, "staked": None}),
    }


def shoe_so_far(db: Database, table: Croupier, number: int | None) -> ShoeSoFar:
    shoe = _shoe(db, table, table.shoe.number if number is None else number)
    rules = table.game.rules
    exposed = None if shoe.stage == "committed" else shoe.proof.cards(rules.decks)[0]
    coups = table.coups if shoe is table.shoe else [c.event for c in table.log.coups(shoe.number)]
    return ShoeSoFar(rules, shoe.number, exposed, [history.without_money(c.data) for c in coups])


def shoe_record(db: Database, table: Croupier, number: int) -> Json:
    shoe = _shoe(db, table, number)
    if shoe.stage != "finished":
        raise IllegalActionError(
            "shoe_in_play", "This shoe's record would show its cards. Ask again when it has ended."
        )
    return make_record(table.game.rules, shoe.proof, shoe_so_far(db, table, number).coups)


def _shoe(db: Database, table: Croupier, number: int) -> StoredShoe:
    if not 1 <= number <= table.shoe.number:
        raise NotFoundError("unknown_shoe", f"This table has shoes 1 to {table.shoe.number}.")
    return table.shoe if number == table.shoe.number else StoredShoe.load(db, table.id, number)


def _seat_numbers(table: Croupier, chosen: Collection[str]) -> list[int]:
    return sorted(number for bettor, number in table.seated.items() if bettor in chosen)
