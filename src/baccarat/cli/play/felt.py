"""Cards on the felt, drawn in text."""

import time
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from rich import box
from rich.align import Align
from rich.console import Console, RenderableType
from rich.live import Live
from rich.panel import Panel
from rich.table import Table
from rich.text import Text

from baccarat.cli import output
from baccarat.cli.interrupts import waiting
from baccarat.core.cards import Card
from baccarat.core.messages import Message, Wording

MAX_WIDTH = 80
_FELT = "grey93 on dark_green"
_SECONDS_A_CARD = 0.35


class ShownHand(NamedTuple):
    """A card that is None lies face down."""

    label: Message
    cards: Sequence[Card | None]
    total: int | None
    wins: bool = False


def felt(
    words: Wording, hands: Sequence[ShownHand], title: Message | str, call: Message | str = ""
) -> Panel:
    row = Table.grid(expand=True)
    for _ in hands:
        row.add_column(justify="center", ratio=1)
    row.add_row(*(_heading(words.say(hand.label), hand) for hand in hands))
    row.add_row(*(Align.center(_cards(hand.cards)) for hand in hands))
    return Panel(
        row,
        title=Text(words.say(title)),
        subtitle=Text(words.say(call), "bold bright_white") if call else None,
        style=_FELT,
        border_style="gold3",
        width=MAX_WIDTH,
    )


def show_in_turn(screen: Console, frames: Iterable[RenderableType], *, slowly: bool) -> None:
    """Show each frame in the last one's place. Only the final one stays, or reaches a file."""
    *passing, final = frames
    if slowly:
        with Live(console=screen, auto_refresh=False, transient=True) as live:
            for frame in passing:
                live.update(frame, refresh=True)
                pause(_SECONDS_A_CARD)
    screen.print(final)


def pause(seconds: float) -> None:
    with waiting():
        time.sleep(seconds)


def _heading(label: str, hand: ShownHand) -> Text:
    words = label.upper() + ("" if hand.total is None else f"  {hand.total}")
    return Text(f"* {words} *", "bold gold1") if hand.wins else Text(words, "bold")


def _cards(cards: Sequence[Card | None]) -> Table:
    """Three places, filled or not, so that nothing shifts as the cards arrive."""
    row = Table.grid(padding=(0, 1))
    row.add_row(*map(_card, cards), *[Text("\n".join([" " * 7] * 5))] * (3 - len(cards)))
    return row


def _card(card: Card | None) -> Panel:
    if card is None:
        face, ink = "\n".join(["/" * 5] * 3), "grey85 on dark_red"
    else:
        rank = output.rank_name(card)
        face = f"{rank:<5}\n{output.suit_symbol(card):^5}\n{rank:>5}"
        ink = f"bold {'red3' if output.is_red(card) else 'grey0'} on grey100"
    return Panel(Text(face), box.ROUNDED, style=ink, border_style="grey66", width=7, padding=0)
