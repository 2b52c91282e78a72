"""Chemin de Fer: the bank goes round the table, and is held until it loses or is passed."""

from collections.abc import Collection, Mapping

from baccarat.core.bank_coup import PLAYER
from baccarat.core.coup import Winner
from baccarat.core.errors import IllegalActionError
from baccarat.core.messages import msg
from baccarat.core.rules import BankRules, Limits
from baccarat.games.actions import Action, ActionName
from baccarat.games.bank import events
from baccarat.games.bank.draft import BankDraft
from baccarat.games.bank.game import BankGame, Move
from baccarat.games.bank.state import BankFelt, Phase


class CheminDeFer(BankGame):
    give_up = "pass_bank"

    def __init__(self, rules: BankRules) -> None:
        moves: dict[ActionName, Move] = {
            "take_bank": Move(self._take_bank, (Phase.OFFER,)),
            "stake": Move(self._stake, (Phase.STAKING,)),
            "banco": Move(self._banco, (Phase.STAKING,)),
            "avec_la_table": Move(self._avec_la_table, (Phase.STAKING,)),
        }
        super().__init__(rules, moves)

    def limits(self, draft: BankDraft, bettor: str, name: ActionName) -> Limits | None:
        if name == "take_bank":
            return Limits(self.rules.min_bet, draft.most_to_risk(bettor))
        return super().limits(draft, bettor, name)

    def seek_banker(self, draft: BankDraft) -> None:
        draft.begin(Phase.OFFER)

    def prevailing(self, state: BankFelt, callers: Collection[str]) -> tuple[str, ...]:
        """Banco suivi, or failing that, banco prime."""
        in_order = [bettor for bettor in state.in_order if bettor in callers]
        return (min(in_order, key=lambda bettor: bettor not in state.lost_calls),)

    def holders(self, state: BankFelt) -> dict[str, str]:
        holder = state.avec_la_table or state.largest_backer(PLAYER)
        return {PLAYER: holder} if holder else {}

    def no_stakes(self, draft: BankDraft) -> None:
        draft.close_bank("no_takers")
        self.seek_banker(draft)

    def after_coup(self, draft: BankDraft, before: BankFelt, gains: Mapping[str, int]) -> None:
        winner = before.coup_in_hand.winner(PLAYER)
        if winner is Winner.PLAYER:
            draft.set(lost_calls={})
            draft.close_bank("lost")
            self.seek_banker(draft)
            return
        if winner is Winner.BANKER:
            draft.set(lost_calls=dict.fromkeys(before.banco, 1))
        draft.begin(Phase.KEEP_OR_PASS)

    def _take_bank(self, draft: BankDraft, bettor: str, action: Action) -> None:
        draft.open_bank(bettor, self.amount(draft, bettor, action))
        draft.set(opener_seat=draft.state.seats[bettor].number)

    def _stake(self, draft: BankDraft, bettor: str, action: Action) -> None:
        cents = self.accepted_stake(draft, bettor, action)
        stakes = {PLAYER: cents}
        draft.tell(events.BankStakesEvent, bettor, stakes, cents)
        draft.restake(draft.state.stakes | {bettor: stakes})

    def _banco(self, draft: BankDraft, bettor: str, action: Action) -> None:
        self.call_banco(draft, bettor)
        draft.restake({bettor: {PLAYER: draft.state.bank_cents}})

    def _avec_la_table(self, draft: BankDraft, bettor: str, action: Action) -> None:
        state = draft.state
        if state.banco or state.avec_la_table:
            raise IllegalActionError(
                "call_taken", msg("An earlier call prevails over avec la table.")
            )
        half, rest = self.halves(state.bank_cents)
        draft.check_risk(bettor, half)
        stakes = {bettor: {PLAYER: half}}
        for other in state.in_order:
            if kept := min(state.staked_by(other), rest):
                stakes[other] = {PLAYER: kept}
                rest -= kept
        draft.set(avec_la_table=bettor)
        draft.tell(events.AvecLaTableEvent, bettor, half)
        draft.restake(stakes)
