"""Punto Banco at the keyboard: everyone bets in turn, and then the coup is dealt."""

from collections.abc import Iterator, Mapping
from functools import partial

from rich.panel import Panel
from rich.text import Text

from baccarat.cli.play import guide
from baccarat.cli.play.felt import ShownHand, felt, show_in_turn
from baccarat.cli.play.interrupts import uninterrupted
from baccarat.cli.play.sitting import Sitting
from baccarat.cli.play.terminal import Command, Terminal
from baccarat.cli.play.typing_bets import read_stakes, spellings
from baccarat.cli.scoreboard import scoreboard
from baccarat.core.coup import Coup, deal_hands
from baccarat.core.drawing import is_natural, total
from baccarat.core.messages import show_money
from baccarat.core.money import signed_cents
from baccarat.core.roads import draw_roads
from baccarat.core.rules import Rules
from baccarat.games.shape import Action, Event
from baccarat.text.calls import call_result, explain

_FREE = ("f", "free")


class PuntoBancoTerminal(Terminal):
    def __init__(self, sitting: Sitting, rules: Rules, *, slowly: bool) -> None:
        super().__init__(sitting, slowly=slowly)
        self.rules = rules
        self._again: dict[str, dict[str, int]] = {}

    def own_commands(self) -> list[Command]:
        return [
            Command("why", "Explain the last coup", self._why),
            Command("odds", "Each bet's exact edge, for the cards not yet seen", self._odds),
            Command("bets", "This table's bets, what they pay, and their limits", self._bets),
            Command("roads", "The five roads, full size", self._roads),
        ]

    def how_to_play(self) -> Mapping[str, str]:
        return {
            "b 25": "Bet 25 on Banker. p is Player and t is Tie",
            "p 10 t 5": "Several bets at once",
            "Enter": "The same bets again",
            "f": "A free coup: watch without betting",
        }

    def is_move(self, line: str) -> bool:
        word, _, rest = line.lower().partition(" ")
        return word in spellings(self.rules) and (bool(rest) or word not in self.commands)

    def show_rules(self, bettor: str, rest: str) -> None:
        self.say(guide.rules_page(self.rules))

    def welcome(self) -> None:
        view = self.sitting.view()
        self.heading()
        self.say(guide.bets_table(self.rules, briefly=True))
        self.say("\nType `b 25` or `p 10 t 5`. Enter repeats a bet, and `f` deals a free coup.")
        self.say("Coups are quick: `limit 500` sets a loss limit. See also `help` and `quit`.")
        if view["coups"]:
            self.say(f"Shoe {view['shoe_number']} carries on after coup {len(view['coups'])}.")
            self._show_roads(view["shoe_number"])
        for bettor in self.sitting.seated:
            self._again[bettor] = self._stakes(bettor)

    def play_round(self) -> None:
        for bettor in self.sitting.seated:  # Whoever joins meanwhile is asked too.
            again = self._again.get(bettor)
            hint = f" [Enter: {self._in_words(again)}]" if again else ""
            self.ask(bettor, hint, partial(self._bet, bettor))
            if bettor not in self.sitting.seated:
                return
        shoe_number = self.sitting.view()["shoe_number"]
        staking = [bettor for bettor in self.sitting.seated if self._stakes(bettor)]
        with uninterrupted(), self.sitting.house.together():
            for bettor in staking or self.sitting.seated[:1]:
                self.sitting.act(bettor, Action("ready"))
        for event in self.sitting.news():
            self.tell_of_shoe(event)
            if event.kind == "coup":
                self._show_coup(event, shoe_number)

    def _bet(self, bettor: str, line: str) -> None:
        if line.lower() in _FREE:
            stakes = {}
        else:
            stakes = read_stakes(line, self.rules) if line else self._again.get(bettor, {})
        self.sitting.act(bettor, Action("change", stakes=stakes))
        if stakes:
            self._again[bettor] = stakes

    def _stakes(self, bettor: str) -> dict[str, int]:
        seat = next(seat for seat in self.sitting.view(bettor)["seats"] if seat["you"])
        return {bet: signed_cents(amount) for bet, amount in seat["stakes"].items()}

    def _in_words(self, stakes: Mapping[str, int]) -> str:
        bets = self.rules.bets
        return ", ".join(f"{bets[bet].title} {show_money(cents)}" for bet, cents in stakes.items())

    def _show_coup(self, event: Event, shoe_number: int) -> None:
        number = len(self.sitting.house.shoe_so_far(self.sitting.table_id, shoe_number).coups)
        frames = _frames(Coup.from_json(event.data), f"Shoe {shoe_number} · Coup {number}")
        show_in_turn(self.screen, frames, slowly=self.slowly)
        self._show_roads(shoe_number)
        for bettor, receipt in event.private.items():
            results = [
                self._result(bet, signed_cents(receipt["stakes"][bet]), signed_cents(net))
                for bet, net in receipt["net"].items()
            ]
            name = Text(f"{self.sitting.names[bettor]}: ", "bold")
            self.say(Text.assemble(name, Text(", ").join(results), "."))
            commission = signed_cents(receipt["commission"])
            bankroll = show_money(signed_cents(self.sitting.view(bettor)["balance"]))
            kept = f"Commission {show_money(commission)}. " if commission else ""
            self.say(f"{' ' * name.cell_len}{kept}Bankroll {bankroll}.")

    def _result(self, bet: str, stake: int, net: int) -> Text:
        staked = f"{self.rules.bets[bet].title} {show_money(stake)}"
        if net > 0:
            return Text(f"{staked} wins {show_money(net)}", "green3")
        return Text(f"{staked} loses", "red1") if net else Text(f"{staked} pushes")

    def _show_roads(self, shoe_number: int | None, *, compact: bool = True) -> None:
        coups = self.sitting.house.shoe_so_far(self.sitting.table_id, shoe_number).coups
        roads = draw_roads(coup["winner"] for coup in coups)
        self.say(scoreboard(roads, self.screen.width, compact=compact))

    def _why(self, bettor: str, rest: str) -> None:
        last = self.sitting.view()["last_coup"]
        self.say(
            "\n".join(explain(Coup.from_json(last))) if last else "No coup has been dealt yet."
        )

    def _odds(self, bettor: str, rest: str) -> None:
        seen = self.sitting.house.shoe_so_far(self.sitting.table_id).seen()
        self.say(guide.live_odds(self.rules, seen))

    def _bets(self, bettor: str, rest: str) -> None:
        self.say(guide.bets_table(self.rules))

    def _roads(self, bettor: str, rest: str) -> None:
        self._show_roads(None, compact=False)


def _frames(coup: Coup, title: str) -> Iterator[Panel]:
    """The felt after each card, with the croupier's call."""
    for dealt in range(1, len(coup.cards) + 1):
        so_far, owed = deal_hands(coup.cards[:dealt])
        hands = [
            ShownHand(
                name, cards, total(cards) if cards else None, not owed and coup.winner == name
            )
            for name, cards in (("player", so_far.player), ("banker", so_far.banker))
        ]
        if owed:
            call = f"A card for {owed.title()}." if dealt >= 4 else "No more bets."
        else:
            natural = is_natural(max(coup.player_total, coup.banker_total), len(coup.cards) - 2)
            call = ("A natural. " if natural else "") + str(call_result(coup))
        yield felt(hands, title, call)
