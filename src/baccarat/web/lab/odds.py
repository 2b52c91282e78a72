"""The Odds page's tasks: par sheets, and rules as a file."""

from baccarat.core.errors import RulesError
from baccarat.core.rules import Rules
from baccarat.odds.exact import exact_odds
from baccarat.rulebook.rules_text import rules_text
from baccarat.text.pay_lines import describe_line
from baccarat.web.lab.forms import OddsForm, RulesForm
from baccarat.web.routes.tables import read_rules
from baccarat.wire.encoder import Json


def rules_of(form: RulesForm) -> Rules:
    rules = read_rules(form.rules)
    if not isinstance(rules, Rules):
        raise RulesError(
            "bank_game",
            f"The Lab is for Punto Banco, and in {rules.title} people hold the bank and choose "
            "their draws. Choose other rules.",
        )
    return rules


def par_sheets(form: OddsForm) -> Json:
    """As `baccarat odds` gives them. Each bet also has its lines in words, and its fresh edge."""
    rules = rules_of(form)
    odds = exact_odds(rules, seen=form.seen)
    fresh = exact_odds(rules) if form.seen else odds
    data = odds.to_json()
    for name, bet in rules.bets.items():
        data["bets"][name] |= {
            "lines": [str(describe_line(line)) for line in bet.pays],
            "winning_odds": bet.winning_odds,
            "fresh_house_edge": float(fresh.bets[name].house_edge),
        }
    return data


def rules_file(form: RulesForm) -> Json:
    return {"text": rules_text(rules_of(form)) + "\n"}
