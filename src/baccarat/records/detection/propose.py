"""Proposes a plan for a sheet: a table of coups if its columns bear that out, else runs."""

from collections.abc import Sequence
from dataclasses import replace

from baccarat.records.detection import named_columns as named
from baccarat.records.detection.grids import plan_runs, refuse_digits
from baccarat.records.detection.numbers import settle_numbers
from baccarat.records.detection.sample import MAX_COLUMNS, Sample
from baccarat.records.detection.shoe_columns import find_shoes
from baccarat.records.detection.unnamed_columns import find_unnamed
from baccarat.records.detection.winner_column import find_winner, holds_runs, is_tally
from baccarat.records.formats.sheet import SAMPLE_ROWS, Row, Sheet
from baccarat.records.hands import count_cards
from baccarat.records.headings import SIDES
from baccarat.records.options import Options, ShoePer
from baccarat.records.plan import Plan
from baccarat.records.words import Codes, count_results, is_aside, is_marker_row


def propose(sheet: Sheet, options: Options) -> tuple[Plan | None, Sample]:
    """There is no plan for a sheet that only counts results, as a summary does."""
    rows = sheet.first_rows()
    if (
        not rows
        or options.digits
        or options.shoe_per in (ShoePer.ROW, ShoePer.COLUMN, ShoePer.PLATE)
    ):
        return plan_runs(rows, options, sheet.lists)
    sample = named.headed_sample(rows, options)
    if not sample:
        refuse_digits(rows, options)
        sample = _bare_sample(rows, options.codes)
    empty = [column for column in sample.headed(*SIDES) if not sample.filled(column)]
    if empty and len(rows) == SAMPLE_ROWS:  # Later rows show whether these are totals or hands.
        sample = (
            named.headed_sample(rows + sheet.rows_filling(empty, SAMPLE_ROWS), options) or sample
        )
    plan = _plan_table(sample, options)
    if plan is None:
        return plan_runs(rows, options, sheet.lists)
    return None if is_tally(plan, sample) else plan, sample


def _plan_table(sample: Sample, options: Options) -> Plan | None:
    claims = named.claims_with_choices(sample, options)
    if any(holds_runs(sample, column, options.codes) for column in claims.get("winner", ())):
        return None
    plan = Plan(options=options, header_row=sample.header_row, headings=sample.headings)
    plan = replace(plan, unused=tuple(range(sample.width))).using(
        named.parts(sample, claims, options)
    )
    # Beside a whole shoe's results, numbers under Player and Banker count their wins.
    only_numbers = plan.columns and not (plan.has_cards or "winner" in plan.columns)
    if only_numbers and any(holds_runs(sample, column, {}) for column in plan.unused):
        return None
    found = plan if "winner" in options.columns else find_winner(plan, sample, claims)
    if found is None or not (
        (plan := find_unnamed(found, sample)).shows_winners or "winner" in plan.columns
    ):
        return None
    plan = find_shoes(settle_numbers(plan, sample), sample, claims)
    return replace(plan, unused=tuple(filter(sample.filled, plan.unused)))


def _bare_sample(rows: Sequence[Row], codes: Codes) -> Sample:
    """A table whose headings, if it has any, are not ones that we know."""

    def is_data(cells: list[str]) -> bool:
        cells = cells[:MAX_COLUMNS]
        return sum(map(count_cards, cells)) >= 4 or any(count_results(c, codes) for c in cells)

    first = next((place for place, row in enumerate(rows) if row[0] and is_data(row[1])), 0)
    above = [row for row in rows[:first] if not is_marker_row(row[1])]
    if not above:
        return Sample(-1, [], rows)
    number, cells = above[-1]
    filled = sum(map(bool, cells))
    spans = filled > 1 and 2 * filled > sum(map(bool, rows[first][1])) and not is_aside(cells[0])
    return Sample(number, cells if spans or not number else [], rows[first:])
