"""Tables that look like one coup a row, and would be misread as that."""

from itertools import groupby, pairwise
from statistics import fmean

from baccarat.core.coup import Winner
from baccarat.core.errors import InputError
from baccarat.core.messages import Message, msg, sentences
from baccarat.records.options import use_column
from baccarat.records.reading.layout import Layout
from baccarat.records.reading.named_columns import Claims
from baccarat.records.reading.unnamed_columns import holds_still

_FEWEST_COUPS = 8
_FEWEST_STREAKS = 30


def refuse_lookalikes(layout: Layout, claims: Claims, winners: list[Winner | None]) -> None:
    """`winners` are those of the sample's rows, from a column that the user did not name."""
    sample = layout.sample
    for column in (c for role in ("coup", "game", "count") for c in claims.get(role, ())):
        if _spreads_coups([row[column] for row in sample.rows], winners):
            why = msg(
                "Each number in {column} has rows for both Player and Banker, so a row seems to "
                "be a hand or a card.",
                column=sample.label(column),
            )
            raise _not_coups(layout, why)
    if _never_repeat([winner for winner in winners if winner]):
        for column in layout.unused():
            lengths = sample.numbers(column) or [0]
            if min(lengths) == 1 < fmean(lengths) < 4 and not holds_still(sample, column):
                why = msg(
                    "The winner changes on every row, so a row seems to be a streak, with its "
                    "length in {column}.",
                    column=sample.label(column),
                )
                raise _not_coups(layout, why)


def _spreads_coups(numbers: list[str], winners: list[Winner | None]) -> bool:
    rows = groupby(zip(numbers, winners, strict=True), key=lambda row: row[0])
    coups = [[winner for _, winner in group] for _, group in rows]
    spread = sum(len(coup) <= 7 and {Winner.PLAYER, Winner.BANKER} <= {*coup} for coup in coups)
    return spread >= max(_FEWEST_COUPS, 0.9 * len(coups))


def _never_repeat(winners: list[Winner]) -> bool:
    """Four coups in ten repeat the last result. Streaks do so only from one shoe to the next."""
    repeats = sum(before is after for before, after in pairwise(winners))
    return len(winners) >= _FEWEST_STREAKS and repeats <= len(winners) // _FEWEST_STREAKS


def _not_coups(layout: Layout, why: Message) -> InputError:
    choice = use_column("winner", layout.winners[0])
    advice = msg("Write one coup a row; or if each row is one, say {choice}.", choice=choice)
    return InputError("ambiguous_layout", sentences(why, advice))
