"""Punto Banco: bettors stake against the house, and the rules play both hands."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace

from baccarat.core.bets import Settlement
from baccarat.core.coup import Coup
from baccarat.core.errors import IllegalActionError, quote, suggest
from baccarat.core.messages import show_money
from baccarat.core.money import format_amounts, format_money
from baccarat.core.roads import pair_marks
from baccarat.core.rules import Rules
from baccarat.core.shoe import Shoe
from baccarat.games import seats
from baccarat.games.seats import Seat, seat_event
from baccarat.games.shape import (
    HOUSE,
    Action,
    Event,
    Game,
    Room,
    Step,
    Transfer,
    Wait,
    purse,
    stake,
)
from baccarat.games.shoe_events import burn_event, events_after_coup, shoe_view
from baccarat.wire.encoder import Json

UNDO_STEPS = 20

Stakes = dict[str, int]


@dataclass(frozen=True, slots=True)
class Chips:
    """One bettor's stakes: those on the felt, those to `undo` to, and those to `rebet`."""

    stakes: Stakes = field(default_factory=dict)
    earlier: tuple[Stakes, ...] = ()
    last_coup: Stakes = field(default_factory=dict)
    ready: bool = False

    @property
    def total(self) -> int:
        return sum(self.stakes.values())


@dataclass(frozen=True, slots=True)
class Felt:
    """The table between coups. There is no shoe until the first coup of one is dealt."""

    seats: dict[str, Seat] = field(default_factory=dict)
    chips: dict[str, Chips] = field(default_factory=dict)
    shoe: Shoe | None = None
    coups_dealt: int = 0


class PuntoBanco(Game[Felt]):
    rules: Rules
    state_type = Felt

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.handlers = {
            "sit": self._sit,
            "bet": self._bet,
            "change": self._change,
            "undo": self._undo,
            "clear": self._clear,
            "rebet": self._rebet,
            "double": self._double,
            "ready": self._ready,
            "limit": self._limit,
            "rebuy": self._rebuy,
            "leave": self._leave,
        }

    def start(self) -> Felt:
        return Felt()

    def seated(self, state: Felt) -> Mapping[str, int]:
        return {bettor: seat.number for bettor, seat in state.seats.items()}

    def examples(self, state: Felt, bettor: str, name: str, room: Room) -> Iterable[Action]:
        if name == "change":
            return [Action(name, stakes={})]
        if name != "bet":
            return [seats.ANY_LIMIT if name == "limit" else Action(name)]
        placed = state.chips.get(bettor, Chips()).stakes
        return (
            Action(name, bet, 1 if bet in placed else self.rules.limits(bet).min_cents)
            for bet in self.rules.bets
        )

    def waiting(self, state: Felt, room: Room) -> Wait | None:
        if not any(chips.ready or chips.stakes for chips in state.chips.values()):
            return None
        awaited = tuple(bettor for bettor in state.seats if self._awaits(state, bettor, room))
        someone_ready = any(chips.ready for chips in state.chips.values())
        return Wait(f"coup {state.coups_dealt + 1}", awaited, holds_up_others=someone_ready)

    def advance(self, state: Felt, room: Room) -> Step[Felt] | None:
        wait = self.waiting(state, room)
        return self._deal(state, room) if wait and not wait.bettors else None

    def time_up(self, state: Felt, room: Room) -> Step[Felt]:
        return self._deal(state, room)

    def view(self, state: Felt, bettor: str | None, room: Room) -> Json:
        taken = sorted(state.seats.items(), key=lambda item: item[1].number)
        return {
            "seats": [
                seats.seat_view(seat, holder, bettor, room)
                | {
                    "stakes": format_amounts(state.chips[holder].stakes),
                    "ready": state.chips[holder].ready,
                }
                for holder, seat in taken
            ],
            "you": seats.own_view(state.seats[bettor]) if bettor in state.seats else None,
            "shoe": shoe_view(state.shoe),
        }

    def _awaits(self, state: Felt, bettor: str, room: Room) -> bool:
        """A bettor with nothing staked is waited for only if present and able to play."""
        chips = state.chips[bettor]
        funds = seats.most_to_risk(state.seats[bettor], room.balances[bettor])
        could_play = bettor in room.present and funds >= self.rules.min_bet
        return not chips.ready and (bool(chips.stakes) or could_play)

    # Coming and going.

    def _sit(self, state: Felt, bettor: str, action: Action, room: Room) -> Step[Felt]:
        seat = seats.take_seat(state.seats, self.rules.seats, bettor, action)
        state = replace(
            state, seats=state.seats | {bettor: seat}, chips=state.chips | {bettor: Chips()}
        )
        return Step(state, [seat_event("sit", seat, room.names[bettor])])

    def _leave(self, state: Felt, bettor: str, action: Action, room: Room) -> Step[Felt]:
        refund = _hold(bettor, -_chips_of(state, bettor).total)
        event = seat_event("leave", state.seats[bettor], room.names[bettor])
        state = replace(
            state,
            seats={other: seat for other, seat in state.seats.items() if other != bettor},
            chips={other: chips for other, chips in state.chips.items() if other != bettor},
        )
        return Step(state, [event], refund)

    def _limit(self, state: Felt, bettor: str, action: Action, room: Room) -> Step[Felt]:
        at_risk = _chips_of(state, bettor).total
        seat = seats.with_limit(state.seats[bettor], action, at_risk)
        return Step(replace(state, seats=state.seats | {bettor: seat}))

    def _rebuy(self, state: Felt, bettor: str, action: Action, room: Room) -> Step[Felt]:
        return seats.rebuy(state, seats.seat_of(state.seats, bettor), bettor, action, room)

    # Betting. Each action works out the stakes that it wants, and `_place` judges them.

    def _bet(self, state: Felt, bettor: str, action: Action, room: Room) -> Step[Felt]:
        stakes = _chips_of(state, bettor).stakes
        bet, cents = action.required("bet", action.bet), action.required("amount", action.amount)
        return self._place(state, bettor, stakes | {bet: stakes.get(bet, 0) + cents}, room)

    def _change(self, state: Felt, bettor: str, action: Action, room: Room) -> Step[Felt]:
        return self._place(state, bettor, dict(action.required("stakes", action.stakes)), room)

    def _clear(self, state: Felt, bettor: str, action: Action, room: Room) -> Step[Felt]:
        return self._place(state, bettor, {}, room)

    def _double(self, state: Felt, bettor: str, action: Action, room: Room) -> Step[Felt]:
        chips = _chips_of(state, bettor)
        stakes = chips.stakes or chips.last_coup
        if not stakes:
            raise IllegalActionError("nothing_staked", "There is nothing to double. Bet first.")
        return self._place(state, bettor, {bet: 2 * cents for bet, cents in stakes.items()}, room)

    def _rebet(self, state: Felt, bettor: str, action: Action, room: Room) -> Step[Felt]:
        stakes = _chips_of(state, bettor).last_coup
        if not stakes:
            raise IllegalActionError("nothing_staked", "There is no bet to repeat yet. Place one.")
        return self._place(state, bettor, stakes, room)

    def _undo(self, state: Felt, bettor: str, action: Action, room: Room) -> Step[Felt]:
        earlier = _chips_of(state, bettor).earlier
        if not earlier:
            raise IllegalActionError("nothing_to_undo", "There is nothing to undo on this coup.")
        return self._place(state, bettor, earlier[-1], room, earlier=earlier[:-1])

    def _ready(self, state: Felt, bettor: str, action: Action, room: Room) -> Step[Felt]:
        chips = replace(_chips_of(state, bettor), ready=True)
        event = seat_event("ready", state.seats[bettor], room.names[bettor])
        return Step(replace(state, chips=state.chips | {bettor: chips}), [event])

    def _place(
        self,
        state: Felt,
        bettor: str,
        stakes: Stakes,
        room: Room,
        earlier: tuple[Stakes, ...] | None = None,
    ) -> Step[Felt]:
        old, seat = _chips_of(state, bettor), state.seats[bettor]
        for bet, cents in stakes.items():
            self._check_stake(bet, cents)
        if earlier is None:
            earlier = old.earlier if stakes == old.stakes else (*old.earlier, old.stakes)
        new = Chips(stakes, earlier[-UNDO_STEPS:], old.last_coup)
        seats.check_risk(seat, funds=room.balances[bettor] + old.total, at_risk=new.total)
        return Step(
            replace(state, chips=state.chips | {bettor: new}),
            [seat_event("stakes", seat, room.names[bettor], stakes=format_amounts(stakes))],
            _hold(bettor, new.total - old.total),
        )

    def _check_stake(self, bet: str, cents: int) -> None:
        if bet not in self.rules.bets:
            raise IllegalActionError(
                "unknown_bet",
                f"This table has no bet {quote(bet)}. {suggest(bet, self.rules.bets)}",
            )
        least, most = self.rules.limits(bet)
        if not least <= cents <= most:
            raise IllegalActionError(
                "below_minimum" if cents < least else "above_maximum",
                f"{self.rules.bets[bet].title} takes {show_money(least)} to {show_money(most)}, "
                f"not {show_money(cents)}.",
            )

    # The coup.

    def _deal(self, state: Felt, room: Room) -> Step[Felt]:
        shoe = state.shoe or Shoe.stacked(self.rules, room.shuffle())
        coup, rest = shoe.deal()
        settled = {
            bettor: {
                bet: self.rules.settle(bet, cents, coup) for bet, cents in chips.stakes.items()
            }
            for bettor, chips in state.chips.items()
        }
        after = Felt(
            seats={
                bettor: replace(seat, net=seat.net + _net(settled[bettor]))
                for bettor, seat in state.seats.items()
            },
            chips={
                bettor: Chips(last_coup=chips.stakes or chips.last_coup)
                for bettor, chips in state.chips.items()
            },
            shoe=None if rest.finished else rest,
            coups_dealt=state.coups_dealt + 1,
        )
        events = [
            *([] if state.shoe else [burn_event(shoe)]),
            _coup_event(coup, state.seats, settled),
            *events_after_coup(shoe, rest),
        ]
        payments = [
            transfer
            for bettor, bets in settled.items()
            for settlement in bets.values()
            for transfer in _pay(bettor, settlement)
        ]
        return Step(after, events, payments)


def _chips_of(state: Felt, bettor: str) -> Chips:
    seats.seat_of(state.seats, bettor)
    return state.chips[bettor]


def _hold(bettor: str, cents: int) -> list[Transfer]:
    """Move money to the felt, or back from it when `cents` is negative."""
    if cents < 0:
        return [Transfer(stake(bettor), purse(bettor), -cents, "return")]
    return [Transfer(purse(bettor), stake(bettor), cents, "stake")] if cents else []


def _pay(bettor: str, settlement: Settlement) -> list[Transfer]:
    net, commission = settlement.net_cents, settlement.commission_cents
    if net < 0:
        return [Transfer(stake(bettor), HOUSE, -net, "loss")]
    winnings = [
        Transfer(HOUSE, purse(bettor), net + commission, "win"),
        Transfer(purse(bettor), HOUSE, commission, "commission"),
    ]
    return _hold(bettor, -settlement.stake_cents) + [move for move in winnings if move.cents]


def _net(bets: Mapping[str, Settlement]) -> int:
    return sum(settlement.net_cents for settlement in bets.values())


def _coup_event(
    coup: Coup, taken: Mapping[str, Seat], settled: Mapping[str, Mapping[str, Settlement]]
) -> Event:
    private = {bettor: _receipt(bets) for bettor, bets in settled.items() if bets}
    public = {
        **pair_marks(coup),
        "seats": [
            {"seat": taken[bettor].number, "stakes": receipt["stakes"], "net": receipt["net"]}
            for bettor, receipt in private.items()
        ],
    }
    return Event("coup", coup.to_json() | public | _receipt({}), private)


def _receipt(bets: Mapping[str, Settlement]) -> Json:
    return {
        "stakes": {bet: format_money(each.stake_cents) for bet, each in bets.items()},
        "net": {bet: format_money(each.net_cents) for bet, each in bets.items()},
        "commission": format_money(sum(each.commission_cents for each in bets.values())),
    }
