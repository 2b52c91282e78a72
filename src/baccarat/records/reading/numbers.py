"""Records that write cards as numbers give 0, 10 and totals more than one meaning."""

from collections import Counter

from baccarat.core.cards import Card
from baccarat.core.errors import InputError
from baccarat.core.messages import Setting, msg
from baccarat.records.hands import ZERO, drop_undrawn_zeros
from baccarat.records.options import ThirdZero
from baccarat.records.reading.layout import Layout
from baccarat.records.reading.sample import Sample
from baccarat.records.reading.sheet import Report
from baccarat.records.reading.unnamed_columns import CardColumns

_MEANINGS = {
    ThirdZero.CARD: msg("A third card of 0 is a card worth zero."),
    ThirdZero.NONE: msg("A third card of 0 is no card."),
    ThirdZero.RULES: msg(
        "A third card of 0 is a card only where the rules draw one, so such draws are not checked."
    ),
}


def third_zero(
    sample: Sample, cards: CardColumns, given: ThirdZero | None, report: Report
) -> ThirdZero:
    """What a third card of 0 is, as the user says or the rest of the file shows."""
    coups = list(filter(all, map(cards.hands, sample.rows)))
    hands = [hand for coup in coups for hand in coup]
    if not any(hand[2:3] == (ZERO,) for hand in hands):
        return given or ThirdZero.CARD
    openings = {card.rank for hand in hands for card in hand[:2]}
    padded = any(all(len(coup[side]) > 2 for coup in coups) for side in (0, 1))
    if given:
        meaning = given
    elif padded and None not in openings and openings & set("TJQK"):
        meaning = ThirdZero.NONE
    elif not padded or all(drop_undrawn_zeros(*coup) == coup for coup in coups):
        meaning = ThirdZero.CARD
    else:
        why = msg(
            "Every hand has a third card, so 0 seems to stand for both a ten and no card. Say "
            "{rules} to take it for a card only where the rules draw one, or else {card} or "
            "{none}.",
            **{each.value: Setting("third_zero", each.value) for each in ThirdZero},
        )
        raise InputError("ambiguous_zero", why)
    report.notes.append(_MEANINGS[meaning])
    return meaning


def tens_are_values(sample: Sample, cards: CardColumns, report: Report) -> bool:
    """Whether 10 stands for every card worth zero, as it must where no court is ever named."""
    seen = Counter(card for row in sample.rows for hand in cards.hands(row) for card in hand[:2])
    if seen[Card("T")] < 8 or any(card.rank in (None, "J", "Q", "K") for card in seen):
        return False
    report.notes.append(msg("No jack, queen or king is named, so 10 is any card worth zero."))
    return True


def totals_are_sums(layout: Layout, report: Report) -> bool:
    """Whether totals keep their tens digit as a habit, and not by a slip."""
    totals = [n for c in layout.totals if c is not None for n in layout.sample.numbers(c)]
    if sum(total > 9 for total in totals) < max(5, len(totals) / 5):
        return False
    report.notes.append(msg("Totals are given as whole sums, so their last digits are taken."))
    return True
