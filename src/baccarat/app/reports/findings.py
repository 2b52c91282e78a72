"""The parts of a report. The terminal prints the same, without the charts."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from baccarat.app.reports.charts import Chart
from baccarat.core.messages import Message, msg, plural, sentences
from baccarat.core.rules import Rules

Text = Message | str


class FigureTable(NamedTuple):
    """Columns align right, except those numbered in `word_columns`."""

    headings: Sequence[Text]
    rows: Sequence[Sequence[Text]]
    title: Text = ""
    word_columns: Collection[int] = (0,)


class Verdict(NamedTuple):
    """What was found of one thing, and the charts that show it."""

    sentence: Message | None
    charts: Sequence[Chart]


class Run(NamedTuple):
    coups: int
    seconds: float
    seed: int

    def describe(self) -> Message:
        return plural(
            "{count:,} coup in {seconds:.2f} s, from seed {seed}.",
            "{count:,} coups in {seconds:.2f} s, from seed {seed}.",
            count=self.coups,
            seconds=self.seconds,
            seed=self.seed,
        )


@dataclass(frozen=True, kw_only=True)
class Findings:
    """`advice` is on how to run it again, so a report, which is for others, leaves it out."""

    title: Message
    terms: Message
    tables: Sequence[FigureTable]
    verdicts: Sequence[Verdict]
    run: Run | None
    notes: Sequence[Message] = ()
    advice: Sequence[Message] = ()

    @property
    def footnotes(self) -> list[Message]:
        return [*self.notes, self.run.describe()] if self.run else [*self.notes]


_LAST_COUPS = {
    "finish": msg("Last coup"),
    "one-more": msg("One more"),
    "one-more-unless-first": msg("One more, unless first"),
}


def describe_table(rules: Rules) -> Message:
    table = plural(
        "{table:title}, {count} deck, cut card {cut} ({last_coup}).",
        "{table:title}, {count} decks, cut card {cut} ({last_coup}).",
        count=rules.decks,
        table=rules.title,
        cut=rules.cut_card,
        last_coup=_LAST_COUPS[rules.last_coup].in_english(rules.last_coup),
    )
    return sentences(table, msg("Insurance is never taken.") if rules.insurance else None)


def describe_shoe(rules: Rules) -> Message:
    """For figures that the cut card does not change."""
    return plural(
        "{table:title}, {count} deck.",
        "{table:title}, {count} decks.",
        count=rules.decks,
        table=rules.title,
    )
