"""Best play at a bank game's table, worked out from one seat's own view and nothing else."""

from fractions import Fraction

from baccarat.core.bank_coup import BANKER, PLAYER, SIDES
from baccarat.core.bank_drawing import PUNTERS_CHOICE, Play
from baccarat.core.cards import parse_card
from baccarat.core.messages import show_money
from baccarat.core.money import format_money, parse_money
from baccarat.core.rules import CHEMIN_DE_FER, BankRules, TableRules
from baccarat.solver.banque import reply_values, solve_banque
from baccarat.solver.banque_ways import NATURAL, STOOD, Seen
from baccarat.solver.chemin_de_fer import solve_chemin_de_fer
from baccarat.solver.equilibrium import Decision
from baccarat.wire.encoder import Json

SPLIT_STEPS = 10
"""Banque's sides play the mix for the nearest tenth of the split, so few need solving."""

_DOING = {"draw": "drawing", "stand": "standing"}


def solve_ahead(rules: BankRules) -> None:
    """Solve all that a table can need, so that no decision waits for the solver."""
    if rules.game == CHEMIN_DE_FER:
        solve_chemin_de_fer(rules.decks, style=rules.style, cut=rules.house_cut)
    else:
        for step in range(SPLIT_STEPS + 1):
            solve_banque(Fraction(step, SPLIT_STEPS))


def decision(rules: BankRules, view: Json) -> Decision:
    """The solved strategy for the hand that is to play, from its holder's view."""
    if rules.game == CHEMIN_DE_FER:
        return _chemin_decision(rules, view["to_play"], view["hands"])
    staked = [parse_money(view["bank"]["staked"][side]) for side in SIDES]
    return _banque_decision(Fraction(staked[0], sum(staked)), view["to_play"], view["hands"])


def hint(rules: TableRules, view: Json) -> Json | None:
    """The best play and the worth of each legal one, when the viewer is to draw or stand."""
    if not isinstance(rules, BankRules) or not view.get("to_play") or not view["you"]:
        return None
    if view["turn"] != view["you"]["seat"]:
        return None
    hand, solved = view["to_play"], decision(rules, view)
    usual = Play.DRAW if 2 * solved.draws >= 1 else Play.STAND
    best = max(solved.values, key=lambda play: (solved.values[play], play is usual))
    return {
        "hand": hand,
        "best": best.value,
        "ev": {play.value: float(value) for play, value in solved.values.items()},
        "staked": format_money(_at_stake(view, hand)),
        "text": _advice(solved, best, view["hands"][hand]["total"]),
    }


def cost_of(hint: Json | None, action_name: str) -> Json | None:
    """What an action gave up, on average, beside the hint's best. None if it was no mistake."""
    if hint is None or action_name not in hint["ev"]:
        return None
    per_unit = hint["ev"][hint["best"]] - hint["ev"][action_name]
    if per_unit <= 0:
        return None
    cents = round(per_unit * parse_money(hint["staked"]))
    return {
        "played": action_name,
        "best": hint["best"],
        "cost": per_unit,
        "amount": format_money(cents),
        "text": f"{_DOING[hint['best']].capitalize()} was better. On average, "
        f"{_DOING[action_name]} costs {per_unit:.2%} of the stake: "
        f"{show_money(cents) if cents else 'under 0.01'} here.",
    }


def _chemin_decision(rules: BankRules, hand: str, hands: Json) -> Decision:
    solution = solve_chemin_de_fer(rules.decks, style=rules.style, cut=rules.house_cut)
    own = tuple(sorted(parse_card(card).value for card in hands[hand]["cards"]))
    if hand == PLAYER:
        return solution.punter[own]
    return solution.banker[own, _third_value(hands[PLAYER])]


def _banque_decision(split: Fraction, hand: str, hands: Json) -> Decision:
    solution = solve_banque(Fraction(round(split * SPLIT_STEPS), SPLIT_STEPS))
    total = hands[hand]["total"]
    if hand == BANKER:
        at = (total, _seen(hands[SIDES[0]]), _seen(hands[SIDES[1]]))
        values = reply_values(split, solution.mix, at)
        lead = values[Play.DRAW] - values[Play.STAND]
        return Decision(Fraction(lead > 0) if lead else solution.banker[at].draws, values)
    side = SIDES.index(hand)
    other = hands[SIDES[1 - side]]
    shown = _seen(other) if other["natural"] or other["choice"] else None
    values = solution.side_values(side, total, shown)
    if total == PUNTERS_CHOICE:
        return Decision(solution.draws_on_five(side), values)
    return Decision(Fraction(Play.DRAW in values), values)


def _third_value(hand: Json) -> int | None:
    return parse_card(hand["cards"][2]).value if len(hand["cards"]) == 3 else None


def _seen(hand: Json) -> Seen:
    third = _third_value(hand)
    return NATURAL if hand["natural"] else STOOD if third is None else third


def _at_stake(view: Json, hand: str) -> int:
    if hand == BANKER:
        return sum(map(parse_money, view["bank"]["staked"].values()))
    return parse_money(next(seat for seat in view["seats"] if seat["you"])["stakes"][hand])


def _advice(solved: Decision, best: Play, total: int) -> str:
    worth = {play: f"{float(value):+.2%}" for play, value in solved.values.items()}
    if len(worth) == 1:
        return f"On {total} you must {best}. On average that is worth {worth[best]} of the stake."
    if len(set(solved.values.values())) == 1:
        mixed = f" Best play draws {float(solved.draws):.0%} of the time." * (0 < solved.draws < 1)
        return f"Draw or stand: on average each is worth {worth[best]} of the stake.{mixed}"
    return (
        f"{best.capitalize()}. On average, drawing is worth {worth[Play.DRAW]} of the stake, "
        f"and standing {worth[Play.STAND]}."
    )
