"""What a client is shown of a bank game: enough to draw the table, knowing none of its rules."""

from collections.abc import Sequence

from baccarat.core.bank_cut import format_cut
from baccarat.core.messages import show_money
from baccarat.core.money import format_amounts, format_money
from baccarat.core.rules import BANQUE, BankRules, Limits
from baccarat.games import seats
from baccarat.games.bank import dealing
from baccarat.games.bank.draft import Draft
from baccarat.games.bank.sides import side_of
from baccarat.games.bank.state import BankFelt, Phase
from baccarat.games.bank.words import ACTIONS, BET_LABELS, HAND_LABELS, HOW_TO_PLAY, TASKS, TERMS
from baccarat.games.shoe_events import shoe_view
from baccarat.wire.encoder import Json


def table_view(draft: Draft, rules: BankRules, viewer: str | None) -> Json:
    state = draft.state
    you = None
    if viewer in state.seats:
        may_risk = format_money(draft.most_to_risk(viewer))
        you = seats.own_view(state.seats[viewer]) | {"may_risk": may_risk}
    return {
        "seats": [_seat_view(draft, rules, bettor, viewer) for bettor in state.after_seat(0)],
        "you": you,
        "shoe": _shoe_view(state),
        "phase": state.phase.value,
        "turn": _number(state, state.turn),
        "status": status(draft, viewer),
        "bank": _bank_view(state, rules),
        "on_offer": format_money(state.on_offer) if state.phase is Phase.TAKE_OVER else None,
        **_coup_view(state, viewer),
        "house_cut": format_cut(rules.house_cut),
        "terms": dict(TERMS[rules.game]),
        "how_to_play": list(HOW_TO_PLAY[rules.game]),
    }


def action_view(state: BankFelt, name: str, limits: Limits | None, bets: Sequence[str]) -> Json:
    """A legal action, and what must be sent with it."""
    suivi = name == "banco" and state.turn in state.lost_calls
    return {
        "action": name,
        "label": "Banco suivi" if suivi else ACTIONS[name].label,
        "help": ACTIONS[name].help,
        "least": format_money(limits.min_cents) if limits else None,
        "most": format_money(limits.max_cents) if limits else None,
        "bets": [{"bet": bet, "label": BET_LABELS[bet]} for bet in bets],
    }


def status(draft: Draft, viewer: str | None) -> str:
    """What is happening, in a sentence or two. It tells nothing of any hidden card."""
    state = draft.state
    if state.turn is None:
        if len(state.seats) < 2:
            return "The game starts when two bettors have sat down."
        return "There is no bank. Anyone at the table may start the game again."
    who = "You" if state.turn == viewer else draft.room.names[state.turn]
    return f"{_position(state)} {who} may {TASKS[state.phase]}.".lstrip()


def _position(state: BankFelt) -> str:
    if state.phase is Phase.DRAWING:
        return f"{HAND_LABELS[(state.coup and state.coup.to_play) or 'banker']} to play."
    if highest := max(state.bids.values(), default=0):
        return f"The highest bid is {show_money(highest)}."
    if state.on_offer:
        return f"A bank of {show_money(state.on_offer)} is on offer."
    if not state.bank_cents:
        return ""
    covered = f", with {show_money(state.covered)} staked against it" if state.covered else ""
    return f"The bank is {show_money(state.bank_cents)}{covered}."


def _number(state: BankFelt, bettor: str | None) -> int | None:
    return state.seats[bettor].number if bettor in state.seats else None


def _seat_view(draft: Draft, rules: BankRules, bettor: str, viewer: str | None) -> Json:
    state = draft.state
    seat = state.seats[bettor]
    calls = dict.fromkeys(state.banco, "banco") | {state.avec_la_table: "avec_la_table"}
    return seats.seat_view(seat, bettor, viewer, draft.room) | {
        "side": side_of(seat.number) if rules.game == BANQUE else None,
        "banker": bettor == state.banker,
        "stakes": format_amounts(state.stakes.get(bettor, {})),
        "bid": format_money(state.bids[bettor]) if bettor in state.bids else None,
        "call": calls.get(bettor),
        "suivi": bettor in state.lost_calls,
        "spoken": bettor in state.spoken and state.phase is not Phase.DRAWING,
        "leaving": bettor in state.leaving,
    }


def _shoe_view(state: BankFelt) -> Json | None:
    view = shoe_view(state.shoe)
    if view and state.coup and state.phase is Phase.DRAWING:
        view["cards_left"] -= state.coup.cards_used
    return view


def _bank_view(state: BankFelt, rules: BankRules) -> Json | None:
    if not (bank := state.bank):
        return None
    return {
        "seat": _number(state, bank.banker),
        "open": rules.open_bank,
        "amount": format_money(bank.cents),
        "opened_with": format_money(bank.opened_with),
        "coups": bank.coups,
        "staked": format_amounts({side: state.staked_on(side) for side in rules.sides}),
        "uncovered": None if rules.open_bank else format_money(bank.cents - state.covered),
    }


def _coup_view(state: BankFelt, viewer: str | None) -> Json:
    """The coup in hand, or the last one."""
    coup = state.coup
    settled = coup if state.phase is not Phase.DRAWING else None
    return {
        "hands": {
            hand: seen
            | {"label": HAND_LABELS[hand], "holder": _number(state, state.holders.get(hand))}
            for hand, seen in dealing.hands_seen(state, viewer).items()
        },
        "to_play": coup.to_play if coup else None,
        "result": settled
        and {"winner": settled.to_json()["winner"], "text": dealing.call_result(settled)},
    }
