"""Dealing, showing and settling a coup, alike for one side and for two."""

from dataclasses import replace

from baccarat.core.bank_coup import BANKER, PLAYER, BankCoup, most_cards_in_coup
from baccarat.core.bank_cut import cut_cents
from baccarat.core.bank_drawing import Play, usual_banker_play, usual_punter_play
from baccarat.core.cards import card_names
from baccarat.core.coup import Coup, Winner
from baccarat.core.money import format_amounts, format_money
from baccarat.core.roads import pair_marks
from baccarat.core.rules import BankRules
from baccarat.core.shoe import Shoe
from baccarat.games.bank.draft import Draft
from baccarat.games.bank.state import BankFelt, Phase, Stakes
from baccarat.games.bank.words import HAND_LABELS
from baccarat.games.shape import HOUSE, Event, purse, stake
from baccarat.games.shoe_events import burn_event, events_after_coup
from baccarat.wire.encoder import Json

BANK = "bank"
"""The label of the Banker's own stake and result."""

_PUNTERS_GAIN = {Winner.PLAYER: 1, Winner.TIE: 0, Winner.BANKER: -1}


def coup_in_hand(state: BankFelt) -> tuple[BankCoup, Shoe]:
    assert state.coup is not None
    assert state.shoe is not None
    return state.coup, state.shoe


def hands_seen(state: BankFelt, viewer: str | None) -> Json:
    """Each hand as one bettor, or a spectator, sees it: a hidden card is None."""
    if not (coup := state.coup):
        return {}
    seen = {}
    for hand in coup.names:
        visible = coup.face_up(hand) or _may_look(state, coup, hand, viewer)
        cards = card_names(coup.hands[hand])
        seen[hand] = {
            "cards": cards if visible else [None, None, *cards[2:]],
            "total": coup.total(hand) if visible else None,
            "face_up": coup.face_up(hand),
            "natural": coup.natural(hand),
            "choice": coup.choices[hand].value if hand in coup.choices else None,
        }
    return seen


def _may_look(state: BankFelt, coup: BankCoup, hand: str, viewer: str | None) -> bool:
    """Whoever holds both sides must decide the first before they see the second."""
    if viewer is None or state.holders.get(hand) != viewer:
        return False
    return hand in (coup.to_play, *coup.choices) or state.holders.get(coup.to_play or "") != viewer


def _show(draft: Draft, kind: str, text: str, **data: object) -> None:
    """An event with the hands as they now lie, each holder seeing their own."""
    state = draft.state
    private = {holder: {"hands": hands_seen(state, holder)} for holder in state.holders.values()}
    public = {**data, "hands": hands_seen(state, None), "text": text}
    draft.events.append(Event(kind, public, private))


def deal(draft: Draft, rules: BankRules, holders: dict[str, str]) -> None:
    shoe = draft.state.shoe
    if shoe is None:
        shoe = Shoe.stacked(rules, draft.room.shuffle())
        draft.events.append(burn_event(shoe))
    coup = BankCoup.dealt(rules.sides, shoe.unused)
    draft.begin(Phase.DRAWING, shoe=shoe, coup=coup, holders=holders, unplayed_banks=0)
    naturals = [
        f" {HAND_LABELS[hand]}: a natural {coup.total(hand)}."
        for hand in coup.names
        if coup.natural(hand)
    ]
    _show(draft, "deal", "The cards are dealt." + "".join(naturals), **_at_stake(draft.state))


def _at_stake(state: BankFelt) -> Json:
    """A call and a natural can come and go between two views, so the deal says how things stood."""
    numbers = {bettor: seat.number for bettor, seat in state.seats.items()}
    return {
        "bank": format_money(state.bank_cents),
        "holders": {hand: numbers[holder] for hand, holder in state.holders.items()},
        "seats": [
            {"seat": numbers[bettor], "stakes": format_amounts(state.stakes[bettor])}
            for bettor in state.in_order
            if bettor in state.stakes
        ],
    }


def play(draft: Draft, rules: BankRules, choice: Play) -> None:
    """Draw or stand for the hand that is to play."""
    coup, shoe = coup_in_hand(draft.state)
    hand = coup.to_play or BANKER
    draft.set(coup=coup.after(choice, rules.style, shoe.unused), turn=None)
    holder = draft.state.holders.get(hand)
    name = draft.room.names[holder] if holder else "The croupier"
    whose = f" for {HAND_LABELS[hand].lower()}" if hand not in (PLAYER, BANKER) else ""
    _show(draft, "choice", f"{name} {choice}s{whose}.", hand=hand, choice=choice.value)


def usual_play(state: BankFelt) -> Play:
    """Punto Banco's play. Of two sides, the Banker answers the one with more still at stake."""
    coup, _ = coup_in_hand(state)
    if coup.to_play in coup.sides:
        return usual_punter_play(coup.total(coup.to_play))
    side = max((side for side in coup.sides if not coup.natural(side)), key=state.staked_on)
    return usual_banker_play(coup.total(BANKER), coup.third_value(side))


def call_result(coup: BankCoup) -> str:
    """The croupier's call of a complete coup."""
    calls = []
    for side in coup.sides:
        own, bankers = coup.total(side), coup.total(BANKER)
        shown = f"a natural {own}" if coup.natural(side) else own
        call = {
            Winner.PLAYER: f"The punters win, {shown} against {bankers}.",
            Winner.BANKER: f"The Banker wins, {bankers} against {own}.",
            Winner.TIE: f"A tie, {own} all.",
        }[coup.winner(side)]
        calls.append(call if side == PLAYER else f"{HAND_LABELS[side]}: {call}")
    return " ".join(calls)


def settle(draft: Draft, rules: BankRules) -> dict[str, int]:
    """Pay a complete coup and clear the stakes. Returns what each who took part gained."""
    state = draft.state
    (coup, shoe), bank = coup_in_hand(state), state.bank
    assert bank is not None
    nets = {
        bettor: {
            side: cents * _PUNTERS_GAIN[coup.winner(side)]
            for side, cents in sorted(state.stakes[bettor].items())
        }
        for bettor in state.in_order
        if bettor in state.stakes
    }
    for bettor, sides in nets.items():
        _pay(draft, bank.banker, bettor, sides)
    gain = -sum(sum(sides.values()) for sides in nets.values())
    cut = cut_cents(gain, rules.house_cut, rules.round_wins_down_to)
    draft.move(stake(bank.banker), HOUSE, cut, "commission")
    nets[bank.banker] = {BANK: gain - cut}

    rest = shoe.after_coup(coup.cards_used, most_cards_in_coup(coup.sides))
    draft.events += [_coup_event(state, coup, nets, cut), *events_after_coup(shoe, rest)]
    gains = {bettor: sum(sides.values()) for bettor, sides in nets.items()}
    draft.set(
        seats={
            bettor: replace(seat, net=seat.net + gains.get(bettor, 0))
            for bettor, seat in state.seats.items()
        },
        bank=replace(bank, cents=bank.cents + gain - cut, coups=bank.coups + 1),
        stakes={},
        banco=(),
        avec_la_table=None,
        shoe=None if rest.finished else rest,
    )
    return gains


def _pay(draft: Draft, banker: str, punter: str, nets: Stakes) -> None:
    lost = -sum(net for net in nets.values() if net < 0)
    draft.move(stake(punter), stake(banker), lost, "loss")
    draft.hold(punter, lost - draft.state.staked_by(punter))
    draft.move(stake(banker), purse(punter), sum(net for net in nets.values() if net > 0), "win")


def _coup_event(state: BankFelt, coup: BankCoup, nets: dict[str, Stakes], cut: int) -> Event:
    private = {
        bettor: _receipt({BANK: state.covered}, net, cut)
        if bettor == state.banker
        else _receipt(state.stakes[bettor], net, 0)
        for bettor, net in nets.items()
    }
    public: Json = {
        "seats": [
            {"seat": state.seats[bettor].number, "stakes": receipt["stakes"], "net": receipt["net"]}
            for bettor, receipt in private.items()
        ],
        "cagnotte": format_money(cut),
        "text": call_result(coup),
    }
    if PLAYER in coup.sides:
        public |= pair_marks(Coup(coup.hands[PLAYER], coup.hands[BANKER]))
    return Event("coup", coup.to_json() | public | _receipt({}, {}, 0), private)


def _receipt(stakes: Stakes, net: Stakes, cut: int) -> Json:
    return {
        "stakes": format_amounts(stakes),
        "net": format_amounts(net),
        "commission": format_money(cut),
    }
