"""What a dealer is drilled on. A topic is one thing to know, and the coups that test it."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from baccarat.core.coup import Coup, Winner
from baccarat.core.errors import InputError, quote, suggest
from baccarat.core.messages import Message, msg
from baccarat.core.rules import Rules
from baccarat.core.shown import Hidden, Sparse, Title
from baccarat.core.tableau import BankerCell, DrawingTable, PlayerCell, deciding_cell, drawing_table
from baccarat.rulebook.rules_file import load_rules

_HUNDREDS, _FIVES, _ODD = range(100, 2001, 100), range(15, 500, 10), range(11, 200, 2)
_SIDE_STAKES = range(5, 100, 5)

Fits = Callable[[Coup], bool]


@dataclass(frozen=True, kw_only=True)
class Topic:
    """Browsers keep progress under `name`, so it must not change. `weight` is how often to ask.

    It may have a `cell` of the drawing table, or belong to one `table`.
    """

    name: str
    title: Message
    fits: Hidden[Fits]
    weight: int = 1
    cell: Sparse[PlayerCell | BankerCell] = None
    table: Sparse[Title] = None


@dataclass(frozen=True, kw_only=True)
class DrawTopic(Topic):
    """The coup is stopped after `cards` cards."""

    cards: Hidden[int] = 4


@dataclass(frozen=True, kw_only=True)
class PayTopic(Topic):
    """`stakes` are whole units."""

    rules: Hidden[Rules]
    bet: Hidden[str]
    stakes: Hidden[range]


class Syllabus(NamedTuple):
    drills: dict[str, list[Topic]]
    drawing_table: DrawingTable


def syllabus() -> Syllabus:
    return Syllabus(
        {name: [*topics.values()] for name, topics in drills().items()}, drawing_table()
    )


@cache
def drills() -> dict[str, dict[str, Topic]]:
    """Each drill's topics, by name."""
    found = {"draws": _draws(), "wins": _wins(), "pays": _pays()}
    return {drill: {topic.name: topic for topic in topics} for drill, topics in found.items()}


def find_topic(drill: str, name: str) -> Topic:
    if drill not in drills():
        advice = suggest(drill, drills())
        why = msg("There is no drill {given}. {advice}", given=quote(drill), advice=advice)
        raise InputError("unknown_drill", why, "drill")
    if name not in drills()[drill]:
        advice = suggest(name, drills()[drill])
        why = msg("There is no topic {given}. {advice}", given=quote(name), advice=advice)
        raise InputError("unknown_topic", why, "topic")
    return drills()[drill][name]


def _draws() -> Iterator[Topic]:
    table = drawing_table()
    yield DrawTopic(name="natural", title=msg("A natural"), fits=_is_natural, weight=24)
    for total in range(len(table.player)):
        yield _cell(f"player-{total}", msg("Player on {total}", total=total), 6, PlayerCell(total))
    for total, row in enumerate(table.banker):
        weight = 3 if len(set(row.against)) > 1 else 1  # The rows that must be learnt by heart.
        title = msg("Banker on {total}, Player stood", total=total)
        yield _cell(f"banker-{total}-stood", title, weight, BankerCell(total, None))
        for third in range(len(row.against)):
            title = msg("Banker on {total}, against {third}", total=total, third=third)
            yield _cell(f"banker-{total}-{third}", title, weight, BankerCell(total, third), cards=5)


def _cell(
    name: str, title: Message, weight: int, cell: PlayerCell | BankerCell, cards: int = 4
) -> Topic:
    def fits(coup: Coup) -> bool:
        deciding = deciding_cell(coup)
        return deciding is not None and cell in deciding.halves

    return DrawTopic(name=name, title=title, fits=fits, weight=weight, cell=cell, cards=cards)


def _is_natural(coup: Coup) -> bool:
    return deciding_cell(coup) is None


def _is_tie(coup: Coup) -> bool:
    return coup.winner is Winner.TIE


def _wins() -> Iterator[Topic]:
    kinds: list[tuple[str, Message, Fits]] = [
        ("natural", msg("A natural"), _is_natural),
        ("four", msg("Both hands stand"), lambda c: len(c.cards) == 4 and not _is_natural(c)),
        ("five", msg("One hand draws"), lambda c: len(c.cards) == 5),
        ("six", msg("Both hands draw"), lambda c: len(c.cards) == 6),
        ("close", msg("One point in it"), lambda c: abs(c.player_total - c.banker_total) == 1),
        ("tie", msg("Equal totals"), _is_tie),
    ]
    return (Topic(name=name, title=title, fits=fits) for name, title, fits in kinds)


def _pays() -> Iterator[Topic]:
    def wins_with(total: int, *sizes: int) -> Fits:
        return lambda coup: (
            coup.winner is Winner.BANKER
            and coup.banker_total == total
            and len(coup.banker) in sizes
        )

    yield from _payouts(
        "punto-banco",
        ("hundreds", msg("Commission on hundreds"), "banker", _HUNDREDS, 3, None),
        ("fives", msg("Commission on fives"), "banker", _FIVES, 4, None),
        ("odd", msg("Commission on odd stakes"), "banker", _ODD, 3, None),
        ("player", msg("Player wins"), "player", _FIVES, 1, None),
        ("push", msg("Banker, on a tie"), "banker", _FIVES, 1, _is_tie),
        ("tie", msg("Tie"), "tie", _SIDE_STAKES, 2, None),
        ("pair", msg("A pair"), "player_pair", _SIDE_STAKES, 2, None),
    )
    yield from _payouts(
        "ez",
        ("banker", msg("Banker wins"), "banker", _FIVES, 2, None),
        ("three-card-7", msg("Banker's three-card 7"), "banker", _FIVES, 2, wins_with(7, 3)),
        ("two-card-7", msg("Banker's two-card 7"), "banker", _FIVES, 2, wins_with(7, 2)),
        ("dragon7", msg("Dragon 7"), "dragon7", _SIDE_STAKES, 1, None),
        ("panda8", msg("Panda 8"), "panda8", _SIDE_STAKES, 1, None),
    )
    yield from _payouts(
        "super-6",
        ("banker", msg("Banker wins"), "banker", _FIVES, 2, None),
        ("six", msg("Banker wins with 6"), "banker", _FIVES, 3, wins_with(6, 2, 3)),
        ("player", msg("Player wins"), "player", _FIVES, 1, None),
        ("super6", msg("The Super 6 bet"), "super6", _SIDE_STAKES, 1, None),
    )


def _payouts(
    preset: str, *kinds: tuple[str, Message, str, range, int, Fits | None]
) -> Iterator[Topic]:
    """A kind with no test of its own is asked on any coup that wins its bet."""
    rules = load_rules(preset)

    def wins(bet: str) -> Fits:
        return lambda coup: rules.bet(bet).multiple_for(coup) > 0

    for name, title, bet, stakes, weight, fits in kinds:
        yield PayTopic(
            name=f"{preset}-{name}",
            title=title,
            fits=fits or wins(bet),
            weight=weight,
            table=rules.title,
            rules=rules,
            bet=bet,
            stakes=stakes,
        )
