from fractions import Fraction

import pytest

from baccarat import RulesError, load_rules
from baccarat.rulebook.rules_file import load_table_rules, rules_from_data, rules_to_data
from baccarat.rulebook.rules_text import rules_text


def test_the_presets():
    chemin, banque = load_table_rules("chemin-de-fer"), load_table_rules("banque", decks=8)
    assert (chemin.decks, chemin.cut_card, chemin.house_cut) == (6, 14, Fraction(1, 20))
    assert (banque.decks, banque.seats, banque.house_cut) == (8, 11, Fraction(1, 50))


@pytest.mark.parametrize(
    "data",
    [
        {"game": "chemin-de-fer", "style": "tableau", "house_cut": 0.025},
        {"game": "banque", "open_bank": True},
        {"base": "banque", "open_bank": True, "house_cut": "0.00000001%"},
        {"base": "banque", "house_cut": "0.12345678"},
    ],
)
def test_rules_read_back_as_they_were_written(data, tmp_path):
    rules = rules_from_data(data)
    (tmp_path / "club.toml").write_text(rules_text(rules), encoding="utf-8")
    assert (
        load_table_rules(tmp_path / "club.toml") == rules_from_data(rules_to_data(rules)) == rules
    )


@pytest.mark.parametrize(
    ("data", "words"),
    [
        ({"base": "banque", "style": "tableau"}, "style is a setting of chemin-de-fer"),
        ({"base": "banque", "side_bets": []}, "side_bets is a setting of punto-banco"),
        ({"house_cut": "5%"}, 'use base = "chemin-de-fer"'),
        ({"base": "ez", "game": "banque"}, "Remove one"),
        ({"base": "banque", "house_cut": 5}, "house_cut: 5 is not a cut"),
        ({"base": "banque", "house_cut": True}, "house_cut: True is not a cut"),
        ({"base": "banque", "house_cat": "5%"}, "Did you mean 'house_cut'"),
        ({"base": "banque", "open_bank": "yes"}, "true or false"),
        ({"base": "banque", "cut_card": 8}, "a coup can take 9 cards"),
        ({"base": "chemin-de-fer", "seats": 10}, "2 to 9"),
        ({"base": "chemin-de-fer", "style": "free"}, "classic, tableau"),
        ({"game": ["banque"]}, "game: "),
    ],
)
def test_bad_rules_are_refused_by_name(data, words):
    with pytest.raises(RulesError, match=words):
        rules_from_data(data)


def test_what_is_for_punto_banco_points_to_solve_and_play():
    with pytest.raises(RulesError, match=r"at a table.*baccarat solve banque"):
        load_rules("banque")
