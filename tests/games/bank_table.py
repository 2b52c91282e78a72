"""A bank game's table with stacked cards, driven by short scripts. Sums are in whole units."""

from baccarat import IllegalActionError, Table, parse_cards, parse_money
from baccarat.games.accounts import HOUSE
from baccarat.rulebook.rules_file import rules_from_data


class BankTable(Table):
    def __init__(self, game, cards="", names="a b c d", filler=60, seed=1, **settings):
        shoe = parse_cards(f"A K {cards} {'K ' * filler}")
        super().__init__(rules_from_data({"base": game} | settings), shoes=[shoe], seed=seed)
        self.events = []
        for name in names.split():
            self.act(name, "sit")

    def do(self, script):
        """Actions such as `a stake 20 side1, b pass`. A bare name passes."""
        for line in script.split(","):
            name, action, *rest = line.split() if " " in line.strip() else (line.strip(), "pass")
            amount = next((parse_money(word) for word in rest if word[0].isdigit()), None)
            bet = next((word for word in rest if not word[0].isdigit()), None)
            self.events += self.act(name, action, amount=amount, bet=bet)
        return self

    def seen(self, viewer):
        """The view, as a typed value."""
        return self.game.view(self.state, viewer, self.context())

    def refusal(self, script):
        try:
            self.do(script)
        except IllegalActionError as error:
            return error.code
        return None

    @property
    def asked(self):
        return self.state.phase.value, self.state.turn

    @property
    def stakes(self):
        return {
            name: {side: cents / 100 for side, cents in sides.items()}
            for name, sides in self.state.stakes.items()
        }

    @property
    def bank(self):
        return self.state.banker, self.state.bank_cents / 100

    @property
    def cagnotte(self):
        return self.accounts[HOUSE] / 100

    def gain(self, name):
        """The change in what a bettor has free, so money on the table counts as spent."""
        return self.balance(name) / 100 - 5000

    def cards(self, viewer=None):
        hands = self.view(viewer)["hands"]
        return {
            name: "".join(card or "?" for card in hand["cards"]) for name, hand in hands.items()
        }

    def last(self, kind):
        return next(event for event in reversed(self.events) if event.kind == kind)

    def count(self, kind):
        return sum(event.kind == kind for event in self.events)
