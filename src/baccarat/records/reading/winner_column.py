"""Which column holds the winner, where headings alone do not settle it."""

import re
from collections.abc import Sequence

from baccarat.core.coup import Coup
from baccarat.core.errors import InputError
from baccarat.core.messages import Setting, msg
from baccarat.records.hands import read_cards
from baccarat.records.headings import is_not_a_winner, role_of
from baccarat.records.options import use_column
from baccarat.records.reading.layout import Layout
from baccarat.records.reading.named_columns import Claims
from baccarat.records.reading.sample import Sample
from baccarat.records.reading.sheet import needs_codes
from baccarat.records.reading.unnamed_columns import CardColumns
from baccarat.records.words import Codes, count_results, is_marker, read_winner

_WON_OR_LOST = re.compile(r"\s*(?:win|won|lose|loss|lost)\s*", re.IGNORECASE)


def holds_runs(sample: Sample, column: int, codes: Codes) -> bool:
    def is_run(cell: str) -> bool:
        fewest = 5 if cell.strip().isdecimal() else 1  # With codes, 10 may be a mere number.
        return count_results(cell, codes) > fewest and not read_cards(cell)

    return sample.mostly(column, is_run, 0.5)


def find_winner(layout: Layout, claims: Claims, codes: Codes) -> bool:
    """Settle the winner's column. False if the results lie across the sheet instead."""
    sample, free = layout.sample, layout.unused()
    held = [c for c in free if sample.mostly(c, lambda cell: read_winner(cell, codes))]
    if len(sample.rows) > 8:  # A tally beside the table names each result once.
        held = [c for c in held if len(sample.values(c)) < sample.filled(c) or sample.filled(c) < 2]
    rivals = [column for column in held if _may_be_winner(sample, column)]
    detailed = bool(layout.cards or layout.marks or None not in layout.totals)
    if layout.winners:
        numbered = sum(bool(re.search(r"\d", sample.headings[c])) for c in layout.winners)
        return detailed or (numbered < 2 and all(sample.headings[c].strip() for c in rivals))
    if coded := claims.get("coded"):
        values = sample.values(coded[0])
        if not rivals and (not detailed or sample.numbers(coded[0])):
            raise needs_codes(list(values), sample.label(coded[0]))
    if detailed:
        rivals = [c for c in rivals if 2 * sample.filled(c) > len(sample.rows)]
        rivals = [c for c in rivals if len(sample.values(c)) > 1 or len(sample.rows) < 8]
    elif _lie_across(sample, free, held, rivals, codes):
        return False
    # Beside a column of wins and losses, B and P may well be the bets.
    doubted = not rivals or any(sample.mostly(c, _WON_OR_LOST.fullmatch, 0.8) for c in free)
    if len(rivals) > 1 or (held and doubted and not detailed):
        raise two_winners(sample, rivals or held)
    layout.winners = rivals or claims.get("unfilled_winner", [])[:1] * detailed
    if rivals and layout.cards and not _agrees_with_cards(sample, rivals[0], layout.cards, codes):
        why = msg(
            "{column} holds results, but often not those of the cards. If it is the winner, say "
            "{choice}; if not, {none}.",
            column=sample.label(rivals[0]),
            choice=use_column("winner", rivals[0]),
            none=Setting("columns", "winner=none"),
        )
        raise InputError("ambiguous_columns", why)
    return True


def _may_be_winner(sample: Sample, column: int) -> bool:
    heading = sample.headings[column]
    if role_of(heading) in ("coup", "game"):  # `Hand` may head the hand that won.
        return not sample.numbers(column)
    return not (role_of(heading) or is_not_a_winner(heading))


def _lie_across(
    sample: Sample, free: list[int], held: list[int], rivals: list[int], codes: Codes
) -> bool:
    if runs := [column for column in free if holds_runs(sample, column, codes)]:
        named = [c for c in held if sample.headings[c].strip() and len(sample.values(c)) > 1]
        if len(named) == 1 and not codes and sample.filled(named[0]) == len(sample.rows) > 5:
            raise two_winners(sample, runs[:1] + named)
        return True
    bare = [column for column in free if not sample.headings[column].strip()]
    lettered = [c for c in bare if sample.mostly(c, lambda cell: re.fullmatch(r" *[A-Z] *", cell))]
    return _is_grid(sample, rivals) or (bool(rivals) and len({*lettered, *rivals}) > 4)


def _is_grid(sample: Sample, results: list[int]) -> bool:
    if len(results) != 2:
        return len(results) > 2
    first, second = (sample.headings[column] for column in results)
    return len(sample.rows) == 1 or all(
        is_marker(x) or re.search(r"\d", x) for x in (first, second)
    )


def two_winners(sample: Sample, columns: Sequence[int]) -> InputError:
    why = msg(
        "The winner could be in {columns:list}. Choose, as in {choice}; or if each column is a "
        "shoe, say {down}.",
        columns=sample.labels(columns[:4]),
        choice=use_column("winner", columns[-1]),
        down=Setting("shoe_per", "column"),
    )
    return InputError("ambiguous_columns", why)


def _agrees_with_cards(sample: Sample, column: int, cards: CardColumns, codes: Codes) -> bool:
    coups = ((Coup(*cards.hands(row)), read_winner(row[column], codes)) for row in sample.rows)
    agreed = [coup.winner is winner for coup, winner in coups if winner and coup.player]
    return sum(agreed) >= 0.6 * len(agreed)
