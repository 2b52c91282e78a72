"""What the two bank games share: rounds of speaking in turn, the croupier, and the clock."""

from abc import abstractmethod
from collections.abc import Collection, Iterable, Mapping
from fractions import Fraction
from typing import ClassVar, NamedTuple

from baccarat.core.bank_coup import BANKER
from baccarat.core.bank_drawing import Play
from baccarat.core.errors import IllegalActionError
from baccarat.core.money import round_down
from baccarat.core.rules import BankRules, Limits
from baccarat.games import seats
from baccarat.games.bank import dealing, views
from baccarat.games.bank.door import Door
from baccarat.games.bank.draft import Apply, Draft, handler
from baccarat.games.bank.state import BankFelt, Phase
from baccarat.games.bank.words import ACTIONS, TASKS
from baccarat.games.shape import Action, Game, Room, Step, Wait
from baccarat.wire.encoder import Json


class Move(NamedTuple):
    """An action that is taken in turn, in one of these phases."""

    apply: Apply
    phases: tuple[Phase, ...]


class BankGame(Game[BankFelt]):
    rules: BankRules
    state_type = BankFelt
    needs_opponents = True
    give_up: ClassVar[str]
    """The name of the action by which the Banker gives up the bank."""
    bets: ClassVar[tuple[str, ...]] = ()
    """What a stake or a call of banco must choose between, if anything."""

    def __init__(self, rules: BankRules, own_moves: Mapping[str, Move]) -> None:
        self.rules = rules
        asked = (Phase.OFFER, Phase.AUCTION, Phase.TAKE_OVER, Phase.STAKING)
        self.moves = {
            **own_moves,
            "take_over": Move(self._take_over, (Phase.TAKE_OVER,)),
            "pass": Move(self._pass, asked),
            "draw": Move(self._play, (Phase.DRAWING,)),
            "stand": Move(self._play, (Phase.DRAWING,)),
            "keep_bank": Move(self._keep_bank, (Phase.KEEP_OR_PASS,)),
            self.give_up: Move(self._give_up, (Phase.KEEP_OR_PASS, Phase.BROKEN)),
        }
        self._door = Door(rules.seats, self.seek_banker, self.pass_bank)
        self.handlers = {**dict.fromkeys(self.moves, handler(self._in_turn)), **self._door.handlers}

    # What each game settles for itself.

    @abstractmethod
    def seek_banker(self, draft: Draft) -> None:
        """Begin the round that finds a Banker for a new bank."""

    @abstractmethod
    def prevailing(self, state: BankFelt, callers: Collection[str]) -> tuple[str, ...]:
        """Whose calls of banco stand, when these have called."""

    @abstractmethod
    def holders(self, state: BankFelt) -> dict[str, str]:
        """Who holds the cards of each side that anyone backs."""

    @abstractmethod
    def no_stakes(self, draft: Draft) -> None:
        """Nobody would bet against the bank."""

    @abstractmethod
    def after_coup(self, draft: Draft, before: BankFelt, gains: Mapping[str, int]) -> None:
        """Go on from a settled coup."""

    def seat_banker(self, draft: Draft, bettor: str, cents: int) -> None:
        draft.open_bank(bettor, cents)

    def close_offers(self, draft: Draft) -> None:
        """Everyone has answered the offer of a new bank, and it still has no Banker."""
        self.rest(draft, "Nobody takes the bank.")

    def limits(self, draft: Draft, bettor: str, name: str) -> Limits | None:
        """The least and most of the amount that an action takes, or None if it takes none."""
        if name != "stake":
            return None
        least, most = self.rules.min_bet, draft.most_to_risk(bettor)
        if self.rules.open_bank:
            return Limits(least, most)
        return Limits(least, min(most, max(least, draft.state.bank_cents - draft.state.covered)))

    # The shape of every game.

    def start(self) -> BankFelt:
        return BankFelt()

    def seated(self, state: BankFelt) -> Mapping[str, int]:
        return {bettor: seat.number for bettor, seat in state.seats.items()}

    def examples(self, state: BankFelt, bettor: str, name: str, room: Room) -> Iterable[Action]:
        if name not in self.moves:
            return [seats.ANY_LIMIT if name == "limit" else Action(name)]
        if state.turn != bettor or state.phase not in self.moves[name].phases:
            return []
        return [self._cheapest(Draft(state, room), bettor, name)]

    def waiting(self, state: BankFelt, room: Room) -> Wait | None:
        if state.turn is None:
            return None
        others = any(bettor != state.turn and bettor in room.present for bettor in state.seats)
        holds_up_others = others or bool(state.leaving)  # A leaver's money waits for the coup.
        return Wait(f"turn {state.turns_taken}", (state.turn,), holds_up_others)

    def time_up(self, state: BankFelt, room: Room) -> Step[BankFelt]:
        draft = Draft(state, room)
        if state.turn is not None:
            draft.tell("time_up", state.turn, "has run out of time")
            self._in_turn(draft, state.turn, Action(self._safe_action(state)))
        return draft.step()

    def advance(self, state: BankFelt, room: Room) -> Step[BankFelt] | None:
        draft = Draft(state, room)
        if state.phase is Phase.DRAWING:
            if state.turn is not None:
                return None
            self._next_hand(draft)
        elif state.leaving:
            self._door.depart(draft, state.leaving[0])
        elif state.phase is not Phase.IDLE and len(state.seats) < 2:
            self.rest(draft, "The game needs two bettors.")
        elif state.phase is Phase.IDLE or state.turn is not None:
            return None
        elif speaker := self._next_speaker(draft):
            self._ask(draft, speaker)
        else:
            self._close_round(draft)
        return draft.step()

    def view(self, state: BankFelt, bettor: str | None, room: Room) -> Json:
        draft, actions = Draft(state, room), []
        if bettor in state.seats:
            actions = [
                views.action_view(state, name, self.limits(draft, bettor, name), self._bets(name))
                for name in self.legal_actions(state, bettor, room)
                if name in ACTIONS
            ]
        return views.table_view(draft, self.rules, bettor) | {"actions": actions}

    # The croupier.

    def _next_speaker(self, draft: Draft) -> str | None:
        state = draft.state
        match state.phase:
            case Phase.KEEP_OR_PASS | Phase.BROKEN:
                return state.banker
            case Phase.OFFER | Phase.AUCTION:
                # Even those with no money are asked, which gives them the time to rebuy.
                order = state.after_seat(state.opener_seat)
                return next((bettor for bettor in order if bettor not in state.spoken), None)
        unheard = (bettor for bettor in state.in_order if bettor not in state.spoken)
        return next((bettor for bettor in unheard if self._has_a_choice(draft, bettor)), None)

    def _has_a_choice(self, draft: Draft, bettor: str) -> bool:
        trial = Draft(draft.state, draft.room)
        trial.set(turn=bettor)
        return any(
            self.accepts(trial.state, bettor, action, draft.room)
            for name in self.moves
            if name != "pass"
            for action in self.examples(trial.state, bettor, name, draft.room)
        )

    def _ask(self, draft: Draft, bettor: str) -> None:
        phase = draft.state.phase
        draft.set(turn=bettor, turns_taken=draft.state.turns_taken + 1)
        draft.tell("turn", bettor, f"may {TASKS[phase]}", phase=phase.value)

    def _close_round(self, draft: Draft) -> None:
        state = draft.state
        if state.phase is Phase.TAKE_OVER:
            draft.set(on_offer=0)
            self.seek_banker(draft)
        elif state.phase is not Phase.STAKING:
            self.close_offers(draft)
        elif state.stakes:
            self.close_stakes(draft)
        elif state.unplayed_banks + 1 < len(state.seats):
            draft.set(unplayed_banks=state.unplayed_banks + 1)
            self.no_stakes(draft)
        else:
            self.rest(draft, "Nobody is betting.")

    def close_stakes(self, draft: Draft) -> None:
        state = draft.state
        dealing.deal(draft, self.rules, self.holders(state) | {BANKER: state.banker or ""})

    def _next_hand(self, draft: Draft) -> None:
        state = draft.state
        hand = dealing.coup_in_hand(state)[0].to_play
        if hand is None:
            self.after_coup(draft, state, dealing.settle(draft, self.rules))
        elif hand not in state.holders or state.holders[hand] in state.leaving:
            dealing.play(draft, self.rules, dealing.usual_play(state))
        else:
            # A forced play is asked for too: if only a 5 were, the wait would give it away.
            self._ask(draft, state.holders[hand])

    def rest(self, draft: Draft, why: str) -> None:
        """Hand back all money, and wait for someone to start the game again."""
        draft.close_bank("gives up the bank")
        draft.rebid({})
        draft.begin(Phase.IDLE, on_offer=0, unplayed_banks=0)
        draft.announce("idle", why)

    def pass_bank(self, draft: Draft, why: str) -> None:
        """Pay the Banker off, and offer the others the bank at the same sum."""
        state = draft.state
        draft.close_bank(why)
        if state.phase is Phase.BROKEN:
            self.seek_banker(draft)
        else:
            draft.begin(Phase.TAKE_OVER, on_offer=state.bank_cents, spoken=(state.banker,))

    def halves(self, cents: int) -> tuple[int, int]:
        """A sum in two parts, the odd chip in the first."""
        smaller = round_down(Fraction(cents, 2), self.rules.round_wins_down_to)
        return cents - smaller, smaller

    # Actions in turn.

    def _in_turn(self, draft: Draft, bettor: str, action: Action) -> None:
        state, move = draft.state, self.moves[action.name]
        seats.seat_of(state.seats, bettor)
        if state.turn != bettor:
            raise IllegalActionError(
                "not_your_turn", f"It is not your turn. {views.status(draft, bettor)}"
            )
        if state.phase not in move.phases:
            raise IllegalActionError(
                "not_now", f"You cannot do that now. You may {TASKS[state.phase]}."
            )
        draft.set(turn=None, spoken=(*state.spoken, bettor))
        move.apply(draft, bettor, action)

    def _bets(self, name: str) -> tuple[str, ...]:
        return self.bets if name in ("stake", "banco") else ()

    def _cheapest(self, draft: Draft, bettor: str, name: str) -> Action:
        limits = self.limits(draft, bettor, name)
        bet = next(iter(self._bets(name)), None)
        return Action(name, bet, limits.min_cents if limits else None)

    def _safe_action(self, state: BankFelt) -> str:
        """The action that puts no more money at risk."""
        if state.phase is Phase.DRAWING:
            return dealing.usual_play(state)
        return self.give_up if state.turn == state.banker else "pass"

    def amount(self, draft: Draft, bettor: str, action: Action) -> int:
        """An action's amount, if it reaches the minimum and the bettor can risk it."""
        cents = action.required("amount", action.amount)
        limits = self.limits(draft, bettor, action.name)
        draft.check_risk(bettor, cents, limits.min_cents if limits else 0)
        return cents

    def accepted_stake(self, draft: Draft, bettor: str, action: Action) -> int:
        """As much of a stake as the bank has room for."""
        cents, state = self.amount(draft, bettor, action), draft.state
        if self.rules.open_bank:
            return cents
        if state.covered == state.bank_cents:
            raise IllegalActionError("bank_covered", "The bank is covered. Call banco, or pass.")
        return min(cents, state.bank_cents - state.covered)

    def call_banco(self, draft: Draft, bettor: str) -> None:
        """Record the call, if it prevails. The game then places the stakes."""
        state = draft.state
        callers = self.prevailing(state, (*state.banco, bettor))
        if bettor not in callers:
            raise IllegalActionError("banco_taken", "An earlier call of banco prevails. Pass.")
        draft.check_risk(bettor, state.bank_cents)
        draft.set(banco=callers, avec_la_table=None)
        suivi = bettor in state.lost_calls
        draft.tell("banco", bettor, "calls banco suivi" if suivi else "calls banco", suivi=suivi)

    def _pass(self, draft: Draft, bettor: str, action: Action) -> None:
        draft.tell("pass", bettor, "passes")

    def _play(self, draft: Draft, bettor: str, action: Action) -> None:
        dealing.play(draft, self.rules, Play(action.name))

    def _take_over(self, draft: Draft, bettor: str, action: Action) -> None:
        draft.check_risk(bettor, max(draft.state.on_offer, self.rules.min_bet))
        self.seat_banker(draft, bettor, draft.state.on_offer)

    def _keep_bank(self, draft: Draft, bettor: str, action: Action) -> None:
        draft.tell("keep_bank", bettor, "keeps the bank")
        draft.begin(Phase.STAKING)

    def _give_up(self, draft: Draft, bettor: str, action: Action) -> None:
        self.pass_bank(draft, "gives up the bank")
