"""What a dealer is drilled on. A topic is one thing to know, and the coups that test it."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache

from baccarat.core.coup import Coup, Winner
from baccarat.core.errors import InputError, quote, suggest
from baccarat.core.facts import possible_facts
from baccarat.core.rules import Rules
from baccarat.core.tableau import deciding_cell, drawing_table
from baccarat.rulebook.rules_file import load_rules
from baccarat.wire.encoder import Json, encode

DRAWS, WINS, PAYS = "draws", "wins", "pays"

_HUNDREDS, _FIVES, _ODD = range(100, 2001, 100), range(15, 500, 10), range(11, 200, 2)
_SIDE_STAKES = range(5, 100, 5)

Fits = Callable[[Coup], bool]


@dataclass(frozen=True, kw_only=True)
class Topic:
    """Browsers keep progress under `name`, so it must not change. `weight` is how often to ask."""

    name: str
    title: str
    fits: Fits
    weight: int = 1


@dataclass(frozen=True, kw_only=True)
class DrawTopic(Topic):
    """`cell` is its place in the drawing table. The coup is stopped after `cards` cards."""

    cell: Json | None = None
    cards: int = 4


@dataclass(frozen=True, kw_only=True)
class PayTopic(Topic):
    """`stakes` are whole units."""

    rules: Rules
    bet: str
    stakes: range


@cache
def drills() -> dict[str, dict[str, Topic]]:
    """Each drill's topics, by name."""
    found = {DRAWS: _draws(), WINS: _wins(), PAYS: _pays()}
    return {drill: {topic.name: topic for topic in topics} for drill, topics in found.items()}


def find_topic(drill: str, name: str) -> Topic:
    if drill not in drills():
        raise InputError(
            "unknown_drill", f"There is no drill {quote(drill)}. {suggest(drill, drills())}"
        )
    if name not in drills()[drill]:
        raise InputError(
            "unknown_topic", f"There is no topic {quote(name)}. {suggest(name, drills()[drill])}"
        )
    return drills()[drill][name]


def _draws() -> Iterator[Topic]:
    table = encode(drawing_table())
    yield DrawTopic(name="natural", title="A natural", fits=_is_natural, weight=24)
    for total in range(len(table["player"])):
        yield _cell(f"player-{total}", f"Player on {total}", 6, player_total=total)
    for total, row in enumerate(table["banker"]):
        weight = 3 if len(set(row["against"])) > 1 else 1  # The rows that must be learnt by heart.
        name, title = f"banker-{total}", f"Banker on {total}"
        for third in (None, *range(len(row["against"]))):
            place = ("stood", "Player stood") if third is None else (third, f"against {third}")
            cell = {"banker_total": total, "player_third": third}
            yield _cell(f"{name}-{place[0]}", f"{title}, {place[1]}", weight, **cell)


def _cell(name: str, title: str, weight: int, **cell: int | None) -> DrawTopic:
    def fits(coup: Coup) -> bool:
        return cell.items() <= (encode(deciding_cell(coup)) or {}).items()

    cards = 4 if cell.get("player_third") is None else 5
    return DrawTopic(name=name, title=title, fits=fits, weight=weight, cell=cell, cards=cards)


def _is_natural(coup: Coup) -> bool:
    return encode(deciding_cell(coup)) is None


def _is_tie(coup: Coup) -> bool:
    return coup.winner is Winner.TIE


def _wins() -> Iterator[Topic]:
    kinds: list[tuple[str, str, Fits]] = [
        ("natural", "A natural", _is_natural),
        ("four", "Both hands stand", lambda c: len(c.cards) == 4 and not _is_natural(c)),
        ("five", "One hand draws", lambda c: len(c.cards) == 5),
        ("six", "Both hands draw", lambda c: len(c.cards) == 6),
        ("close", "One point in it", lambda c: abs(c.player_total - c.banker_total) == 1),
        ("tie", "Equal totals", _is_tie),
    ]
    return (Topic(name=name, title=title, fits=fits) for name, title, fits in kinds)


def _pays() -> Iterator[Topic]:
    def banker_wins_with(total: int, *sizes: int) -> Fits:
        return lambda coup: (
            coup.winner is Winner.BANKER
            and coup.banker_total == total
            and len(coup.banker) in sizes
        )

    yield from _payouts(
        "punto-banco",
        ("hundreds", "Commission on hundreds", "banker", _HUNDREDS, 3, None),
        ("fives", "Commission on fives", "banker", _FIVES, 4, None),
        ("odd", "Commission on odd stakes", "banker", _ODD, 3, None),
        ("player", "Player wins", "player", _FIVES, 1, None),
        ("push", "Banker, on a tie", "banker", _FIVES, 1, _is_tie),
        ("tie", "Tie", "tie", _SIDE_STAKES, 2, None),
        ("pair", "A pair", "player_pair", _SIDE_STAKES, 2, None),
    )
    yield from _payouts(
        "ez",
        ("banker", "Banker wins", "banker", _FIVES, 2, None),
        ("three-card-7", "Banker's three-card 7", "banker", _FIVES, 2, banker_wins_with(7, 3)),
        ("two-card-7", "Banker's two-card 7", "banker", _FIVES, 2, banker_wins_with(7, 2)),
        ("dragon7", "Dragon 7", "dragon7", _SIDE_STAKES, 1, None),
        ("panda8", "Panda 8", "panda8", _SIDE_STAKES, 1, None),
    )
    yield from _payouts(
        "super-6",
        ("banker", "Banker wins", "banker", _FIVES, 2, None),
        ("six", "Banker wins with 6", "banker", _FIVES, 3, banker_wins_with(6, 2, 3)),
        ("player", "Player wins", "player", _FIVES, 1, None),
        ("super6", "The Super 6 bet", "super6", _SIDE_STAKES, 1, None),
    )


def _payouts(preset: str, *kinds: tuple[str, str, str, range, int, Fits | None]) -> Iterator[Topic]:
    """A kind with no test of its own is asked on any coup that wins its bet."""
    rules = load_rules(preset)

    def wins(bet: str) -> Fits:
        return lambda coup: rules.bet(bet).multiple_for(*possible_facts(coup)) > 0

    for name, title, bet, stakes, weight, fits in kinds:
        yield PayTopic(
            name=f"{preset}-{name}",
            title=title,
            fits=fits or wins(bet),
            weight=weight,
            rules=rules,
            bet=bet,
            stakes=stakes,
        )
