"""A drill's questions, and their marking. A topic and a seed always give the same question."""

from dataclasses import dataclass
from fractions import Fraction
from random import Random

from baccarat.app.school.topics import DrawTopic, Fits, PayTopic, Topic
from baccarat.core.cards import DECK, card_names
from baccarat.core.coup import Coup, Winner, deal_coup, deal_hands
from baccarat.core.drawing import MOST_CARDS_IN_COUP, Hand
from baccarat.core.errors import InputError, quote
from baccarat.core.facts import possible_facts
from baccarat.core.messages import show_money
from baccarat.core.money import format_money, parse_money
from baccarat.core.tableau import deciding_cell
from baccarat.text.calls import call_result, explain
from baccarat.text.pay_lines import describe_line
from baccarat.wire.encoder import Json, encode

NOBODY = "nobody"
_TIMES, _MINUS = "\N{MULTIPLICATION SIGN}", "\N{MINUS SIGN}"


@dataclass(frozen=True)
class Question:
    """With no `choices`, the answer is an amount. `reason` is the line that settles it."""

    shown: Json
    choices: tuple[str, ...]
    answer: str
    reason: str
    explanation: list[str]
    cell: Json | None = None

    def read(self, given: str) -> str:
        """An answer as `answer` is written, so that the two can be compared."""
        if not self.choices:
            return format_money(parse_money(given))
        if given not in self.choices:
            raise InputError(
                "bad_answer", f"{quote(given)} is no answer. Use {', '.join(self.choices)}."
            )
        return given


def ask(topic: Topic, seed: int) -> Question:
    chance = Random(seed)
    coup = find_coup(topic.fits, chance)
    if isinstance(topic, DrawTopic):
        return _who_draws(topic, coup)
    if isinstance(topic, PayTopic):
        return _what_pays(topic, coup, 100 * chance.choice(topic.stakes))
    steps = explain(coup)
    choices = (Winner.PLAYER, Winner.TIE, Winner.BANKER)
    return Question(_cards(coup), choices, coup.winner, str(call_result(coup)), steps)


def find_coup(fits: Fits, chance: Random) -> Coup:
    """Deal until a coup fits, so that no question can break the drawing rules."""
    while not fits(coup := deal_coup(chance.sample(DECK, MOST_CARDS_IN_COUP))):
        pass
    return coup


def _cards(coup: Coup) -> Json:
    return {"player": card_names(coup.player), "banker": card_names(coup.banker)}


def _who_draws(topic: DrawTopic, coup: Coup) -> Question:
    hands, owed = deal_hands(coup.cards[: topic.cards])
    steps = explain(hands) if owed else explain(hands)[:-1]  # Who won is another drill.
    cell = encode(deciding_cell(coup))
    if cell and owed is Hand.PLAYER:
        cell = {"player_total": cell["player_total"]}
    choices = (Hand.PLAYER, NOBODY, Hand.BANKER)
    return Question(_cards(hands), choices, owed or NOBODY, steps[-1], steps, cell)


def _what_pays(topic: PayTopic, coup: Coup, stake: int) -> Question:
    bet, settled = topic.rules.bet(topic.bet), topic.rules.settle(topic.bet, stake, coup)
    line = bet.line_for(*possible_facts(coup))
    assert line, "no topic asks about a losing bet"
    staked, won = show_money(stake), show_money(settled.net_cents)
    if not line.multiple:
        terms, sums = "pushes", ["The stake goes back, and nothing is paid."]
    elif settled.commission_cents:
        terms = f"pays even money less {float(1 - line.multiple):.0%} commission"
        sums = _commission(stake, settled.commission_cents)
    else:
        times, over = line.multiple.as_integer_ratio()
        working = f" {_TIMES} {times}" * (times > 1 or over == 1) + f" ÷ {over}" * (over > 1)
        terms, sums = f"pays {line.odds}", [f"{staked}{working} = {won}."]
    when = str(describe_line(line))
    rule = f"{when[0].upper()}{when[1:]}: a bet on {bet.title} {terms}."
    shown = coup.to_json() | {
        "table": topic.rules.title,
        "bet": bet.title,
        "stake": format_money(stake),
    }
    reason = sums[-1] if line.multiple else rule
    return Question(shown, (), format_money(settled.net_cents), reason, [rule, *sums])


def _commission(stake: int, kept: int) -> list[str]:
    """The sum as dealers do it in their heads."""
    staked, commission = show_money(stake), show_money(kept)
    working = f"The commission on {staked} is {commission}."
    if Fraction(kept, stake) == Fraction(1, 20):
        working = f"A tenth of {staked} is {show_money(2 * kept)}, and half that is {commission}."
    return [working, f"{staked} {_MINUS} {commission} = {show_money(stake - kept)}."]
