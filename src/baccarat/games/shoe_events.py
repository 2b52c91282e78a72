"""What a table is told about its shoe, in every game."""

from baccarat.core.shoe import Shoe
from baccarat.games.shape import Event
from baccarat.wire.encoder import Json


def burn_event(shoe: Shoe) -> Event:
    """Starts a shoe. `burned` counts the cards that followed the exposed one, face down."""
    return Event("burn", {"exposed": str(shoe.burned[0]), "burned": len(shoe.burned) - 1})


def events_after_coup(before: Shoe, after: Shoe) -> list[Event]:
    """The cut card, if it came out in this coup, and the end of the shoe."""
    events = []
    if after.cut_card_out and not before.cut_card_out:
        events.append(Event("cut_card", {"last_coup": after.finished}))
    if after.finished:
        events.append(Event("shoe_end"))
    return events


def shoe_view(shoe: Shoe | None) -> Json | None:
    """The shoe from the outside, or None between shoes."""
    if shoe is None:
        return None
    return burn_event(shoe).data | {
        "cards_left": shoe.cards_left,
        "cut_card_out": shoe.cut_card_out,
    }
