"""The first rows of a sheet beside what was read from them, so that a misreading shows."""

from collections.abc import Sequence

from baccarat.core.cards import card_names
from baccarat.core.messages import Message, msg
from baccarat.records.following.report import ROWS_SHOWN, Report
from baccarat.records.formats.sheet import Sheet
from baccarat.records.plan import Plan
from baccarat.records.recorded import Preview, PreviewRow, RecordedCoup
from baccarat.text.names import SIDE_NAMES

_MOST_COLUMNS = 40
_LONGEST_CELL = 60
_MOST_RESULTS = 20


def preview_of(sheet: Sheet, plan: Plan | None, report: Report) -> Preview:
    """With no coup read, there is only the source to show."""
    rows = report.shown or [(n, cells, []) for n, cells in sheet.first_rows(ROWS_SHOWN + 1)]
    headings = plan.headings if plan and plan.is_table and report.shown else ()
    if not report.shown and rows and rows[0][0] == 0:  # The keys of JSON are on no line.
        headings, rows = tuple(rows[0][1]), rows[1:]
    columns = range(min(max([0, *(len(cells) for _, cells, _ in rows)]), _MOST_COLUMNS))
    roles = {c: role for role, held in (plan.columns if plan else {}).items() for c in held}

    def fit(cells: Sequence[str]) -> tuple[str, ...]:
        return tuple(_short("".join(cells[c : c + 1])) for c in columns)

    return Preview(
        fit(headings),
        tuple(map(roles.get, columns)),
        tuple(PreviewRow(number, fit(cells), _as_read(coups)) for number, cells, coups in rows),
    )


def _short(cell: str) -> str:
    text = "".join(c if c.isprintable() else " " for c in cell[: 2 * _LONGEST_CELL]).strip()
    return text if len(text) <= _LONGEST_CELL else text[: _LONGEST_CELL - 1] + "…"


def _as_read(coups: Sequence[RecordedCoup]) -> Message | None:
    if len(coups) != 1:
        letters = "".join(coup.winner[0].upper() for coup in coups[:_MOST_RESULTS])
        letters += "…" * (len(coups) > _MOST_RESULTS)
        return msg("{results} ({count:,})", results=letters, count=len(coups)) if coups else None
    _, winner, coup, player_total, banker_total, *_ = coups[0]
    hands: Sequence[object] = player_total, banker_total
    if coup:
        hands = [" ".join(card_names(hand)) or "–" for hand in (coup.player, coup.banker)]
    if None in hands:
        return SIDE_NAMES[winner]
    return msg(
        "{winner} ({player} v {banker})",
        winner=SIDE_NAMES[winner],
        player=hands[0],
        banker=hands[1],
    )
