"""Finds a table's headings, and the columns whose values bear their headings out."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise, zip_longest

from baccarat.core.errors import InputError, quote
from baccarat.core.messages import Setting, msg, sentences
from baccarat.records.hands import count_cards, read_cards, read_total
from baccarat.records.headings import SIDES, role_of
from baccarat.records.options import Options
from baccarat.records.reading.sample import MAX_COLUMNS, Sample
from baccarat.records.reading.sheet import Row
from baccarat.records.words import Codes, is_blank, plain, read_flag, read_number, read_winner

Claims = dict[str, list[int]]
"""The columns that could take each role."""

_TITLE_ROWS = 40
_TRIAL_ROWS = 60
_COLUMNS = Setting("columns")


def headed_sample(rows: Sequence[Row], options: Options) -> Sample | None:
    """The table under the row that best names the columns below it."""
    wanted = {plain(name) for name in options.columns.values() if not name.isdecimal()}
    best, most = None, 0
    for place, headings in _possible_headings(rows):
        named = len(wanted & set(map(plain, headings)))
        above = rows[place - 1][1][:MAX_COLUMNS] if place else []
        if not named and (not _names_a_part(headings) or _is_results(headings, above)):
            continue
        trial = Sample(rows[place][0], headings, rows[place + 1 : place + _TRIAL_ROWS])
        claims = claims_of(trial, options.codes)
        score = 100 * named + sum(map(trial.filled, _telling(claims))) and (
            100 * named + len(claims)
        )
        if score > most:
            best, most = (rows[place][0], headings, rows[place + 1 :]), score
    return Sample(*best) if best else None


def _names_a_part(cells: Sequence[str]) -> bool:
    """Whether a row could be headings. One side's name alone is just a result."""
    roles = set(map(role_of, cells)) - {None, "tie_won"}
    return len(roles) > 1 or not roles <= {*SIDES, "player_won", "banker_won"}


def _is_results(cells: Sequence[str], above: Sequence[str]) -> bool:
    """`P`, `B` and `T` may head columns, but only once each, and not below more of the same."""
    winners = [read_winner(cell) for cell in cells if not is_blank(cell)]
    repeats = len(set(winners)) < len(winners) or any(map(read_winner, above))
    return None not in winners and repeats


def _possible_headings(rows: Sequence[Row]) -> Iterator[tuple[int, list[str]]]:
    """Each early row, alone and under the row above: `Player` spanning `1`, `2` and `3`."""
    for place, (_, cells) in enumerate(rows[:_TITLE_ROWS]):
        cells = cells[:MAX_COLUMNS]
        yield place, cells
        above = rows[place - 1][1][:MAX_COLUMNS] if place else []
        if set(SIDES) <= set(map(role_of, above)) and any(map(is_blank, above)):
            yield place, list(_under(above, cells))


def _under(groups: Sequence[str], cells: Sequence[str]) -> Iterator[str]:
    group = ""
    for above, cell in zip_longest(groups, cells, fillvalue=""):
        group = above.strip() or group
        yield f"{group} {cell}" if (above or cell) and role_of(f"{group} {cell}") else cell


def _telling(claims: Claims) -> list[int]:
    """The columns that tell of a coup. One side without the other tells nothing."""
    both = all(any(role.startswith(side) for role in claims) for side in SIDES)
    kinds = ("winner", "coded", *(SIDES if both else ()))
    return [c for role, columns in claims.items() if role.startswith(kinds) for c in columns]


def claims_of(sample: Sample, codes: Codes) -> Claims:
    claims: Claims = defaultdict(list)
    marks = _win_marks(sample)
    for column, heading in enumerate(sample.headings):
        named = role_of(heading)
        if role := marks.get(column) or (named and _borne_out(sample, column, named, codes)):
            claims[role].append(column)
    return dict(claims)


def _borne_out(sample: Sample, column: int, role: str, codes: Codes) -> str | None:
    if role.startswith(SIDES):
        return _part_of_hand(sample, column, role[:6], role[6:])
    if role == "winner":
        if not sample.filled(column):
            return "unfilled_winner"
        if sample.mostly(column, lambda cell: read_winner(cell, codes, remarks=True), 0.5):
            return role
        small = sample.mostly(column, lambda cell: len(plain(cell)) <= 2, 0.9)
        return "coded" if small and len(set(map(plain, sample.values(column)))) <= 6 else None
    if role == "new_shoe":
        return role if sample.mostly(column, read_flag, 0) else None
    return role if role != "tie_won" and not _holds_results(sample, column) else None


def _holds_results(sample: Sample, column: int) -> bool:
    return len(sample.values(column)) > 1 and sample.mostly(column, read_winner, 0.9)


def _part_of_hand(sample: Sample, column: int, side: str, part: str) -> str | None:
    def cards(*counts: int) -> bool:
        return sample.mostly(column, lambda cell: count_cards(cell) in counts)

    if part == "_won":
        return None
    if not sample.filled(column):
        return {"": None, "_cards": side}.get(part, side + part)
    if part == "_pair":
        flags = sample.mostly(column, lambda cell: read_flag(cell) is not None, 1)
        return side + part if flags else None
    if part[:1].isdecimal():
        return side + part if sample.mostly(column, lambda c: read_cards(c) is not None) else None
    if part != "_total" and cards(2, 3):
        return side
    counts_cards = part == "_cards" and set(sample.numbers(column)) <= {2, 3}
    digits = sample.mostly(column, lambda cell: read_total(cell) in range(10), 0.4)
    is_total = digits and not counts_cards and not _counts_wins(sample.numbers(column))
    return f"{side}_total" if is_total else None


def _counts_wins(numbers: list[int]) -> bool:
    """Whether numbers only stay or rise by one, as a running tally does and totals do not."""
    steps = [after - before for before, after in pairwise(numbers)]
    rises = steps.count(1)
    return rises >= 3 and rises + steps.count(0) >= max(8, 0.9 * len(steps))


def _win_marks(sample: Sample) -> dict[int, str]:
    """A column for each result, with a mark in just one of them on each row."""
    roles = {
        c: (role_of(name) or "").removesuffix("_won") for c, name in enumerate(sample.headings)
    }
    marks = {column: role for column, role in roles.items() if role in (*SIDES, "tie")}
    if sorted(marks.values()) not in (["banker", "player"], ["banker", "player", "tie"]):
        return {}
    if any(count_cards(cell) > 1 for column in marks for cell in sample.values(column)):
        return {}
    marked = [[is_mark(row[column]) for column in marks] for row in sample.rows]
    counts = [sum(row) for row in marked if any(row)]
    if not counts or counts.count(1) < 0.95 * len(counts):
        return {}
    if len(counts) < 6 and any(len(sample.values(column)) > 2 for column in marks):
        return {}  # A few totals, with a 0 on each row.
    return {column: f"{role}_won" for column, role in marks.items()}


def is_mark(cell: str) -> bool:
    return not is_blank(cell) and read_flag(cell) is not False


def chosen_columns(sample: Sample, chosen: Mapping[str, str]) -> Claims:
    """The columns that the user named. `none` leaves a role empty."""
    headings = [plain(heading) for heading in sample.headings]
    claims: Claims = {}
    for role, name in chosen.items():
        number = read_number(name)
        if number is not None and 1 <= number <= sample.width:
            claims[role] = [number - 1]
        elif plain(name) in headings or plain(name) == "none":
            claims[role] = [c for c, heading in enumerate(headings) if heading == plain(name)]
        else:
            why = msg("{setting}: there is no column {name}.", setting=_COLUMNS, name=quote(name))
            advice = msg("Give its heading, or its number from 1 to {most}.", most=sample.width)
            raise InputError("unknown_column", sentences(why, advice), f"columns.{role}")
    return claims
