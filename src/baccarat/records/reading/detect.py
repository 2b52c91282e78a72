"""Works out which column is which in a sheet of one coup a row, or says why it cannot."""

from collections.abc import Sequence

from baccarat.core.coup import Winner
from baccarat.records.hands import count_cards, first_misdeal
from baccarat.records.headings import SIDES, role_of
from baccarat.records.options import Options, ShoePer
from baccarat.records.reading import unnamed_columns as unnamed
from baccarat.records.reading.layout import Layout
from baccarat.records.reading.lookalikes import refuse_lookalikes
from baccarat.records.reading.named_columns import (
    Claims,
    chosen_columns,
    claims_of,
    headed_sample,
)
from baccarat.records.reading.sample import MAX_COLUMNS, Sample, which_column
from baccarat.records.reading.sheet import Row
from baccarat.records.reading.unnamed_columns import CardColumns
from baccarat.records.reading.winner_column import find_winner, holds_runs
from baccarat.records.words import Codes, count_results, is_aside, is_marker_row, read_winner


def find_layout(rows: Sequence[Row], options: Options) -> Layout | None:
    """The layout of a table of coups, or None if the sheet is no such table."""
    if not rows or options.shoe_per in (ShoePer.ROW, ShoePer.COLUMN, ShoePer.PLATE):
        return None
    sample = headed_sample(rows, options) or _bare_sample(rows, options.codes)
    chosen = chosen_columns(sample, options.columns)
    taken = {column for columns in chosen.values() for column in columns}
    claims = {
        role: left
        for role, columns in claims_of(sample, options.codes).items()
        if (left := [column for column in columns if column not in taken])
        and not (role[:6] in chosen and role[6:7].isdecimal())
    } | chosen
    if any(holds_runs(sample, column, options.codes) for column in claims.get("winner", ())):
        return None
    layout = _named_layout(sample, claims)
    # Beside a whole shoe's results, numbers under Player and Banker count their wins.
    only_numbers = layout.coup_columns() and not (layout.winners or layout.cards)
    if only_numbers and any(holds_runs(sample, column, {}) for column in layout.unused()):
        return None
    if "winner" not in chosen and not find_winner(layout, claims, options.codes):
        return None
    winners = _winners(layout, options.codes)
    if "winner" not in chosen:
        refuse_lookalikes(layout, claims, winners)
    _find_unnamed(layout, chosen, winners)
    if not (layout.winners or layout.marks or layout.cards or None not in layout.totals):
        return None
    _find_shoes(layout, claims, chosen)
    return layout


def _bare_sample(rows: Sequence[Row], codes: Codes) -> Sample:
    """A table whose headings, if it has any, are not ones that we know."""

    def is_data(cells: list[str]) -> bool:
        cells = cells[:MAX_COLUMNS]
        cards = sum(count_cards(cell) for cell in cells)
        return cards >= 4 or any(count_results(cell, codes) for cell in cells)

    first = next((place for place, row in enumerate(rows) if row[0] and is_data(row[1])), 0)
    above = [row for row in rows[:first] if not is_marker_row(row[1])]
    if not above:
        return Sample(-1, [], rows)
    number, cells = above[-1]
    filled = sum(map(bool, cells))
    spans = filled > 1 and 2 * filled > sum(map(bool, rows[first][1])) and not is_aside(cells[0])
    return Sample(number, cells if spans or not number else [], rows[first:])


def _named_layout(sample: Sample, claims: Claims) -> Layout:
    def one(role: str) -> int | None:
        columns = claims.get(role, [])
        columns = [column for column in columns if sample.filled(column)] or columns[:1]
        if len({tuple(row[column] for row in sample.rows) for column in columns}) > 1:
            raise which_column(sample, role, columns)
        return columns[0] if columns else None

    def hand(side: str) -> tuple[int, ...]:
        places = [c for n in "0123" if (c := one(side + n)) is not None] or [
            c for n in "0123" if (c := one(f"{side}{n}_value")) is not None
        ]
        whole = one(side)
        if whole is None or len(places) >= 3:
            return tuple(places)
        has_third = any(count_cards(cell) > 2 for cell in sample.values(whole))
        return (whole, *([] if has_third else claims.get(f"{side}3", [])[:1]))

    player, banker = map(hand, SIDES)
    layout = Layout(
        sample,
        winners=claims.get("winner", []),
        marks={Winner(role[:-4]): c[0] for role, c in claims.items() if role.endswith("_won")},
        cards=CardColumns(player, banker) if player and banker else None,
        totals=(one("player_total"), one("banker_total")),
        pairs=(one("player_pair"), one("banker_pair")),
    )
    stakes = layout.cards and any(len(sample.values(c)) > 2 for c in layout.marks.values())
    if layout.winners or stakes:
        layout.marks = {}
    if layout.cards and _lacks_a_card_column(sample, layout.cards):
        layout.cards = None
    return layout


def _lacks_a_card_column(sample: Sample, cards: CardColumns) -> bool:
    """Whether only part of each hand has a column, which would make sound coups look misdealt."""
    filled = sorted(sample.filled(side[0]) for side in cards)
    if not filled[0] and filled[1] >= 5:
        return True
    singles = all(count_cards(c) < 2 for c in sample.values(cards.player[0]))
    if not singles or not sample.filled(cards.player[0]) or min(map(len, cards)) >= 3:
        return False
    return any(first_misdeal(*cards.hands(row)) for row in sample.rows if row[cards.player[0]])


def _winners(layout: Layout, codes: Codes) -> list[Winner | None]:
    return [
        read_winner(row[layout.winners[0]], codes, remarks=True) if layout.winners else None
        for row in layout.sample.rows
    ]


def _find_unnamed(layout: Layout, chosen: Claims, winners: list[Winner | None]) -> None:
    sample = layout.sample

    def free() -> list[int]:
        return [column for column in layout.unused() if not role_of(sample.headings[column])]

    if not layout.cards and not chosen.keys() & set(SIDES):
        layout.cards = unnamed.find_cards(sample, free(), winners)
    if layout.totals == (None, None) and not chosen.keys() & {"player_total", "banker_total"}:
        layout.totals = unnamed.find_totals(sample, free(), layout.cards, winners) or (None, None)


def _find_shoes(layout: Layout, claims: Claims, chosen: Claims) -> None:
    sample = layout.sample
    bare = [column for column in layout.unused() if not sample.headings[column].strip()]
    strange = [c for c in layout.unused() if not role_of(sample.headings[c]) and c not in bare]
    games = claims.get("game", []) + [c for c in claims.get("count", []) if len(sample.rows) > 8]
    games = [c for c in games if unnamed.holds_still(sample, c) and sample.filled(c)]
    games.sort(key=lambda column: -len(sample.values(column)))
    layout.table = claims.get("table", [])
    layout.new_shoe = next(iter(claims.get("new_shoe", [])), None)
    layout.shoe = claims.get("shoe", games)
    if "shoe" not in chosen:
        # Not a count of the cards in the shoe, nor of the coups dealt from it.
        steady = [c for c in layout.shoe if unnamed.holds_still(sample, c)]
        layout.shoe = (steady or layout.shoe)[:1] or [
            column for column in bare if unnamed.counts_shoes(sample, column)
        ][:1]
    counters = [c for role in ("coup", "count", "game") for c in claims.get(role, [])] + bare
    counters += [c for c in strange if unnamed.restarts(sample, c) and _is_slow(sample, c)]
    counters = [c for c in counters if c not in layout.shoe and unnamed.counts_coups(sample, c)]
    if "coup" in chosen:
        counters = chosen["coup"]
    elif not counters and layout.shoe + layout.table:  # Rows may be in any order.
        counters = [c for c in claims.get("coup", []) if max(sample.numbers(c), default=999) < 999]
    layout.coup = max(counters, key=lambda column: unnamed.restarts(sample, column), default=None)


def _is_slow(sample: Sample, column: int) -> bool:
    """Whether a count runs for too long between restarts to be a streak's or a system's."""
    return (
        sample.share_of_steps(column, 1) >= 0.9
        and min(sample.numbers(column)) == 1
        and (unnamed.restarts(sample, column) * 12 <= len(sample.rows))
    )
