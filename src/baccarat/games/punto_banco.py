"""Punto Banco: bettors stake against the house, and the rules play both hands."""

from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass, field, replace

from baccarat.core.cards import Card
from baccarat.core.coup import Coup
from baccarat.core.errors import IllegalActionError
from baccarat.core.facts import Facts, possible_facts
from baccarat.core.messages import msg
from baccarat.core.rules import Rules
from baccarat.games.accounts import HOUSE, purse, stake
from baccarat.games.actions import Action, ActionName
from baccarat.games.draft import Draft
from baccarat.games.events import Event, SeatEvent, StakesEvent
from baccarat.games.game import Game, Wait, check_bet
from baccarat.games.receipts import PuntoBancoResult, Receipt
from baccarat.games.state import Context, Stakes, TableState, without
from baccarat.games.views import GameView, SeatView, any_seat, own_seat, shoe_view

UNDO_STEPS = 20
_OPENING_CARDS = 4


@dataclass(frozen=True, slots=True)
class Chips:
    """One bettor's stakes: those on the felt, those to `undo` to, and those to `rebet`."""

    stakes: Stakes = field(default_factory=dict)
    earlier: tuple[Stakes, ...] = ()
    last_coup: Stakes = field(default_factory=dict)
    ready: bool = False


@dataclass(frozen=True, slots=True)
class Felt(TableState):
    """While a deal is paused, `showing` has its cards so far, and it waits for the unready."""

    chips: dict[str, Chips] = field(default_factory=dict)
    coups_dealt: int = 0
    showing: tuple[Card, ...] = ()

    def on_table(self, bettor: str) -> int:
        return sum(self.chips[bettor].stakes.values())

    @property
    def cards_out(self) -> int:
        return len(self.showing)


class ReadyEvent(SeatEvent):
    kind = "ready"


@dataclass(frozen=True)
class PauseEvent(Event):
    kind = "pause"
    showing: tuple[Card, ...]


@dataclass(slots=True)
class PuntoBancoSeat(SeatView):
    ready: bool


@dataclass(slots=True)
class PuntoBancoView(GameView):
    seats: Sequence[PuntoBancoSeat]
    showing: tuple[Card, ...]


Step = Draft[Felt]
Pause = Callable[[Felt, tuple[Card, ...]], Collection[str]]
"""Who has something to decide, with these cards of an unfinished coup showing."""


class PuntoBanco(Game[Felt, Step]):
    """With a `pause`, the deal stops before each third card for those whom that names."""

    rules: Rules
    state_type = Felt

    def __init__(self, rules: Rules, pause: Pause | None = None) -> None:
        self.rules, self._pause = rules, pause
        super().__init__(
            {
                "sit": self.sit,
                "bet": self._bet,
                "change": self._change,
                "undo": self._undo,
                "clear": self._clear,
                "rebet": self._rebet,
                "double": self._double,
                "ready": self._ready,
            }
        )

    def draft(self, state: Felt, context: Context) -> Step:
        return Draft(self.rules, state, context)

    def examples(
        self, state: Felt, bettor: str, name: ActionName, context: Context
    ) -> Iterable[Action]:
        if name == "change":
            return [Action(name, stakes={})]
        if name != "bet" or bettor not in state.seats:
            return super().examples(state, bettor, name, context)
        placed = state.chips[bettor].stakes
        return (
            Action(name, bet, 1 if bet in placed else self.rules.limits(bet).min_cents)
            for bet in self.rules.bets
        )

    def waiting(self, state: Felt, context: Context) -> Wait | None:
        if not any(chips.ready or chips.stakes for chips in state.chips.values()):
            return None
        awaited = tuple(bettor for bettor in state.seats if self._awaits(state, bettor, context))
        someone_ready = any(chips.ready for chips in state.chips.values())
        return Wait((state.coups_dealt, state.cards_out), awaited, holds_up_others=someone_ready)

    def view(self, state: Felt, viewer: str | None, context: Context) -> PuntoBancoView:
        seats = [
            PuntoBancoSeat(*any_seat(state, bettor, viewer, context), chips.stakes, chips.ready)
            for bettor, chips in state.chips.items()
        ]
        seats.sort(key=lambda seat: seat.seat)
        return PuntoBancoView(
            seats, own_seat(state, viewer, context), shoe_view(state), state.showing
        )

    def croupier(self, draft: Step) -> bool:
        wait = self.waiting(draft.state, draft.context)
        due = wait is not None and not wait.bettors
        if due:
            self._deal(draft)
        return due

    def go_on_without(self, draft: Step, awaited: tuple[str, ...]) -> None:
        self._deal(draft)

    def sit(self, draft: Step, bettor: str, action: Action) -> None:
        super().sit(draft, bettor, action)
        draft.set(chips=draft.state.chips | {bettor: Chips(ready=bool(draft.state.showing))})

    def release(self, draft: Step, bettor: str) -> None:
        draft.hold(bettor, -draft.state.on_table(bettor))
        draft.set(chips=without(draft.state.chips, bettor))

    def _awaits(self, state: Felt, bettor: str, context: Context) -> bool:
        """A bettor with nothing staked is waited for only if present and able to play."""
        chips = state.chips[bettor]
        if chips.ready or bettor in state.leaving:
            return False
        return bool(chips.stakes) or (
            bettor in context.present and context.most_to_risk(state, bettor) >= self.rules.min_bet
        )

    # Betting. Each action works out the stakes that it wants, and `_place` judges them.

    def _bet(self, draft: Step, bettor: str, action: Action) -> None:
        stakes = draft.state.chips[bettor].stakes
        bet, cents = action.required("bet", action.bet), action.required("amount", action.amount)
        self._place(draft, bettor, stakes | {bet: stakes.get(bet, 0) + cents})

    def _change(self, draft: Step, bettor: str, action: Action) -> None:
        self._place(draft, bettor, dict(action.required("stakes", action.stakes)))

    def _clear(self, draft: Step, bettor: str, action: Action) -> None:
        self._place(draft, bettor, {})

    def _double(self, draft: Step, bettor: str, action: Action) -> None:
        chips = draft.state.chips[bettor]
        if not (stakes := chips.stakes or chips.last_coup):
            raise IllegalActionError(
                "nothing_staked", msg("There is nothing to double. Bet first.")
            )
        self._place(draft, bettor, {bet: 2 * cents for bet, cents in stakes.items()})

    def _rebet(self, draft: Step, bettor: str, action: Action) -> None:
        if not (stakes := draft.state.chips[bettor].last_coup):
            why = msg("There is no bet to repeat yet. Place one.")
            raise IllegalActionError("nothing_staked", why)
        self._place(draft, bettor, stakes)

    def _undo(self, draft: Step, bettor: str, action: Action) -> None:
        if not (earlier := draft.state.chips[bettor].earlier):
            why = msg("There is nothing to undo on this coup.")
            raise IllegalActionError("nothing_to_undo", why)
        self._place(draft, bettor, earlier[-1], earlier[:-1])

    def _ready(self, draft: Step, bettor: str, action: Action) -> None:
        chips = draft.state.chips
        draft.set(chips=chips | {bettor: replace(chips[bettor], ready=True)})
        draft.tell(ReadyEvent, bettor)

    def _place(
        self, draft: Step, bettor: str, stakes: Stakes, earlier: tuple[Stakes, ...] | None = None
    ) -> None:
        if draft.state.showing:
            raise IllegalActionError("not_now", msg("No more bets until this coup is over."))
        for bet, cents in stakes.items():
            self._check_stake(bet, cents)
        old, total = draft.state.chips[bettor], sum(stakes.values())
        draft.check_risk(bettor, total)
        draft.hold(bettor, total - draft.state.on_table(bettor))
        if earlier is None:
            earlier = old.earlier if stakes == old.stakes else (*old.earlier, old.stakes)
        draft.set(
            chips=draft.state.chips | {bettor: Chips(stakes, earlier[-UNDO_STEPS:], old.last_coup)}
        )
        draft.tell(StakesEvent, bettor, stakes)

    def _check_stake(self, bet: str, cents: int) -> None:
        check_bet(bet, self.rules.bets)
        least, most = self.rules.limits(bet)
        if not least <= cents <= most:
            title = self.rules.bets[bet].title
            why = msg(
                "{bet:title} takes {least:money} to {most:money}, not {stake:money}.",
                bet=title,
                least=least,
                most=most,
                stake=cents,
            )
            raise IllegalActionError(
                "below_minimum" if cents < least else "above_maximum", why, "amount"
            )

    # The coup.

    def _deal(self, draft: Step) -> None:
        """Turn cards until someone has something to decide, or the coup is over."""
        coup, rest = draft.shoe().deal()
        if self._pauses(draft, coup):
            return
        chips, facts = draft.state.chips, possible_facts(coup)
        receipts = {
            b: self._pay(draft, b, each.stakes, facts) for b, each in chips.items() if each.stakes
        }
        draft.end_coup(PuntoBancoResult(coup), receipts, rest)
        cleared = {b: Chips(last_coup=each.stakes or each.last_coup) for b, each in chips.items()}
        draft.set(chips=cleared, coups_dealt=draft.state.coups_dealt + 1, showing=())

    def _pauses(self, draft: Step, coup: Coup) -> bool:
        state, cards = draft.state, coup.cards
        for turned in range(max(state.cards_out + 1, _OPENING_CARDS), len(cards)):
            if self._pause and (asked := self._pause(state, cards[:turned])):
                chips = {b: replace(each, ready=b not in asked) for b, each in state.chips.items()}
                draft.set(chips=chips, showing=cards[:turned])
                draft.events.append(PauseEvent(cards[:turned]))
                return True
        return False

    def _pay(self, draft: Step, bettor: str, stakes: Stakes, facts: Iterable[Facts]) -> Receipt:
        nets, commission = {}, 0
        for bet, cents in stakes.items():
            settled = self.rules.bets[bet].settle(cents, facts, self.rules.round_wins_down_to)
            nets[bet], kept = settled.net_cents, settled.commission_cents
            if nets[bet] < 0:
                draft.move(stake(bettor), HOUSE, cents, "loss")
            else:
                draft.hold(bettor, -cents)
                draft.move(HOUSE, purse(bettor), nets[bet] + kept, "win")
                draft.move(purse(bettor), HOUSE, kept, "commission")
            commission += kept
        return Receipt(stakes, nets, commission)
