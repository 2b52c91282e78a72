"""Records that write cards as numbers give 0, 10 and totals more than one meaning."""

from collections import Counter
from dataclasses import replace

from baccarat.core.cards import Card
from baccarat.core.coup import Winner
from baccarat.records import questions
from baccarat.records.detection.sample import FEW_ROWS, Sample
from baccarat.records.following.coup_rows import CoupReader
from baccarat.records.hands import ZERO, Cards, drop_undrawn_zeros
from baccarat.records.headings import PAIRS, TOTALS
from baccarat.records.options import ThirdZero
from baccarat.records.plan import Plan
from baccarat.records.words import read_flag

_HABIT, _HABIT_SHARE = 5, 0.2  # Anything rarer is a slip, for the audit to report.


def settle_numbers(plan: Plan, sample: Sample) -> Plan:
    literal = CoupReader(replace(plan, options=replace(plan.options, third_zero=None)))
    coups = list(filter(None, map(literal.read_or_none, sample.rows)))
    dealt = [(c.player, c.banker) for each in coups if (c := each.coup) and c.player and c.banker]
    openings = Counter(card for coup in dealt for hand in coup for card in hand[:2])
    ranks = {card.rank for card in openings}
    totals = [n for role in TOTALS for c in plan.columns.get(role, ()) for n in sample.numbers(c)]
    marks = [column for role in PAIRS for column in plan.columns.get(role, ())]
    return replace(
        plan,
        options=replace(
            plan.options, third_zero=plan.options.third_zero or _third_zero(dealt, ranks)
        ),
        bare_tens=openings[Card("T")] >= FEW_ROWS and ranks.isdisjoint((None, "J", "Q", "K")),
        summed_totals=sum(n > 9 for n in totals) >= max(_HABIT, _HABIT_SHARE * len(totals)),
        unnoted_zeros=sum(c[3:5] == (0, 0) and c.winner is not Winner.TIE for c in coups) >= _HABIT,
        ticked=frozenset(c for c in marks if sample.mostly(c, read_flag, 1)),
    )


def _third_zero(dealt: list[tuple[Cards, Cards]], ranks: set[str | None]) -> ThirdZero | None:
    if not any(hand[2:3] == (ZERO,) for coup in dealt for hand in coup):
        return None
    padded = any(all(len(coup[side]) > 2 for coup in dealt) for side in (0, 1))
    if padded and None not in ranks and not ranks.isdisjoint("TJQK"):
        return ThirdZero.NONE
    if not padded or all(drop_undrawn_zeros(*coup) == coup for coup in dealt):
        return ThirdZero.CARD
    raise questions.what_zero_means()
