"""Chemin de Fer and Banque at the keyboard: each speaks in turn, computer opponents included."""

import time
from collections.abc import Mapping
from functools import partial

from rich.text import Text

from baccarat.cli import output
from baccarat.cli.play.felt import ShownHand, felt
from baccarat.cli.play.sitting import Sitting
from baccarat.cli.play.terminal import Command, Terminal, definitions
from baccarat.cli.play.typing_moves import WORDS, read_move, usage
from baccarat.core.cards import parse_card
from baccarat.core.messages import show_money
from baccarat.core.money import signed_cents
from baccarat.core.rules import BankRules
from baccarat.games.bank.words import HAND_LABELS, HOW_TO_PLAY, TERMS
from baccarat.games.shape import Action, Event
from baccarat.house import company, hints
from baccarat.wire.encoder import Json

_PAUSE_SECONDS = 0.5
_RISK_NOTHING_MORE = ("pass", "keep_bank", "retire", "start")


class BankTerminal(Terminal):
    def __init__(self, sitting: Sitting, rules: BankRules, opponents: int, *, slowly: bool) -> None:
        super().__init__(sitting, slowly=slowly)
        self.rules, self._opponents = rules, opponents
        self.glossary = dict(sorted((self.glossary | TERMS[rules.game]).items()))

    def own_commands(self) -> list[Command]:
        return [
            Command("hint", "The best play, and what each choice is worth", self._hint),
            Command("table", "Who sits where, and with what", self._seats),
        ]

    def how_to_play(self) -> Mapping[str, str]:
        return {"Enter": "The choice in the prompt. Your turn lists all that you may type"}

    def is_move(self, line: str) -> bool:
        return line.lower().partition(" ")[0] in WORDS

    def may_still_move(self, bettor: str) -> bool:
        """A command such as `join` can hand the turn to someone else."""
        view = self.sitting.view(bettor)
        return super().may_still_move(bettor) and (bool(view["actions"]) or not view["turn"])

    def show_rules(self, bettor: str, rest: str) -> None:
        self.say("\n".join(HOW_TO_PLAY[self.rules.game]))
        self.say(f"The house takes {self.sitting.view()['house_cut']} of the Banker's gains.")

    def welcome(self) -> None:
        self.heading()
        self.show_rules("", "")
        self.say("`glossary` explains the French. See also `limit 500`, `help` and `quit`.\n")
        first = self.sitting.seated[0]
        for _ in range(self.rules.seats):
            view = self.sitting.view(first)
            spare = len(view["computers"]) - self._opponents
            change = company.ADD if spare < 0 else company.REMOVE
            if spare and change in view["legal_actions"]:
                self.sitting.act(first, Action(change))
        self._tell()

    def play_round(self) -> None:
        if self.sitting.opponent_plays():
            self._tell()
            time.sleep(_PAUSE_SECONDS if self.slowly and self.screen.is_terminal else 0)
            return
        views = {bettor: self.sitting.view(bettor) for bettor in self.sitting.seated}
        bettor = next((b for b, view in views.items() if view["actions"]), self.sitting.seated[0])
        view = views[bettor]
        if view["to_play"]:
            self._show_hands(view["hands"], "")
        self.say(view["status"], "bold")
        self.say(definitions((f"  {usage(each)}", each["help"]) for each in view["actions"]))
        default = _default(view)
        hint = f" [Enter: {usage(default)}]" if default else ""
        self.ask(bettor, hint, partial(self._move, bettor))
        self._tell()

    def finish(self) -> None:
        """Someone who leaves in mid-coup keeps their seat until the others have played it out."""
        while self.sitting.opponent_plays():
            self._tell()
        self._tell()

    def _move(self, bettor: str, line: str) -> None:
        view = self.sitting.view(bettor)
        action = read_move(line, view, _default(view))
        cost = hints.cost_of(hints.hint(self.rules, view), action.name)
        self.sitting.act(bettor, action)
        if cost:
            self.say(cost["text"], "yellow")

    def _tell(self) -> None:
        while events := self.sitting.news():
            for event in events:
                self.tell_of_shoe(event)
                if event.kind == "coup":
                    self._show_coup(event)
                elif event.kind != "turn" and "text" in event.data:
                    self.say(event.data["text"])
            self.sitting.reseat()

    def _show_coup(self, event: Event) -> None:
        coup = event.data
        hands = {
            hand: {"label": label, "cards": coup[hand], "total": coup[f"{hand}_total"]}
            for hand, label in HAND_LABELS.items()
            if hand in coup
        }
        self._show_hands(hands, coup["text"])
        for bettor in event.private.keys() & self.sitting.names.keys():
            net = sum(map(signed_cents, event.private[bettor]["net"].values()))
            self.say(
                Text.assemble((f"{self.sitting.names[bettor]}: ", "bold"), output.net_text(net))
            )
        if cut := signed_cents(coup["cagnotte"]):
            self.say(f"The house takes {show_money(cut)}.")

    def _show_hands(self, hands: Json, call: str) -> None:
        shown = [
            ShownHand(hand["label"], [c and parse_card(c) for c in hand["cards"]], hand["total"])
            for hand in hands.values()
        ]
        self.say(felt(shown, self.rules.title, ""))
        if call:
            self.say(call, "bold")

    def _hint(self, bettor: str, rest: str) -> None:
        hint = hints.hint(self.rules, self.sitting.view(bettor))
        self.say(hint["text"] if hint else "Ask for a hint when you are to draw or stand.")

    def _seats(self, bettor: str, rest: str) -> None:
        view = self.sitting.view(bettor)
        table = output.table(">Seat", "Bettor", "", ">On the table")
        for seat in view["seats"]:
            amounts = [view["bank"]["amount"]] if seat["banker"] else seat["stakes"].values()
            table.add_row(
                str(seat["seat"]),
                seat["name"] + " (computer)" * (seat["seat"] in view["computers"]),
                "Banker" if seat["banker"] else HAND_LABELS.get(seat["side"], ""),
                show_money(sum(map(signed_cents, amounts))),
            )
        self.say(table)


def _default(view: Json) -> Json | None:
    """What Enter does: the only choice there is, or one that risks nothing more."""
    offered = view["actions"]
    safe = [each for each in offered if each["action"] in _RISK_NOTHING_MORE]
    return next(iter(offered if len(offered) == 1 else safe), None)
