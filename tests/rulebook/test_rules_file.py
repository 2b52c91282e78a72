from fractions import Fraction
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from baccarat import RulesError, load_rules
from baccarat.rulebook.rules_file import PRESETS, load_table_rules, rules_from_data, rules_to_data

FIXTURE = Path(__file__).parents[1] / "fixtures" / "rules-1.toml"
PAIRS = ["player_pair", "banker_pair"]


@pytest.mark.parametrize(
    ("name", "seats", "clock", "limits", "side_bets"),
    [
        ("punto-banco", 14, 30, (10, 5000, 1, 500), [*PAIRS, "big", "small"]),
        ("mini", 7, 15, (5, 500, 1, 100), [*PAIRS, "big", "small"]),
        ("ez", 14, 30, (10, 5000, 1, 500), ["dragon7", "panda8"]),
        ("super-6", 14, 30, (10, 5000, 1, 500), [*PAIRS, "super6"]),
        ("punto-banco-2000", 14, 30, (10, 5000, 1, 500), ["dragon7", "panda8"]),
    ],
)
def test_presets(name, seats, clock, limits, side_bets):
    rules = load_rules(name)
    assert (rules.decks, rules.cut_card, rules.last_coup) == (8, 14, "finish")
    assert (rules.seats, rules.clock) == (seats, clock)
    assert (*rules.limits("banker"), *rules.limits("tie")) == tuple(100 * n for n in limits)
    assert list(rules.bets) == ["player", "banker", "tie", *side_bets]


def test_format_1():
    rules = load_rules(FIXTURE)
    assert (rules.title, rules.decks, rules.cut_card, rules.seats) == ("Thursday club", 6, 26, 9)
    assert (*rules.limits("player"), *rules.limits("rout")) == (250, 1000_00, 50, 50_00)
    assert list(rules.bets) == ["player", "banker", "tie", "player_pair", "rout"]
    assert rules.bets["banker"] == load_rules("ez").bets["banker"]
    assert [line.multiple for line in rules.bets["rout"].pays] == [-1, Fraction(15, 2), 0]


@pytest.mark.parametrize("source", [*PRESETS, FIXTURE])
def test_rules_read_back_from_their_data(source):
    rules = load_table_rules(source)
    assert rules_from_data(rules_to_data(rules)) == rules


def test_a_new_bet_is_offered_unless_side_bets_leaves_it_out():
    mine = {"bets": {"mine": {"pays": [{"when": {"cards": 6}, "odds": "2:1"}]}}}
    assert list(rules_from_data(mine).bets)[-2:] == ["small", "mine"]
    unlisted = rules_from_data(mine | {"side_bets": []})
    assert list(unlisted.bets) == ["player", "banker", "tie"]
    assert unlisted.bet("mine").title == "Mine"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_files_saved_on_windows(tmp_path, encoding):
    path = tmp_path / "mine.toml"
    path.write_text(FIXTURE.read_text("utf-8"), encoding, newline="\r\n")
    assert load_rules(path) == load_rules(FIXTURE)


def pays(line):
    return f"[bets.x]\npays = [{line}]"


BAD_FILES = [
    ("dekcs = 6", "Did you mean 'decks'?"),
    ('base = "supr-6"', "Did you mean 'super-6'?"),
    ('base = "../bets"', "not known"),
    ("format = 2", "Upgrade baccarat"),
    ('format = "1"', "Write format = 1"),
    ("decks = 13", "1 to 12"),
    ("decks = true", "whole number"),
    ("decks = " + "9" * 5000, "not valid TOML"),
    ("cut_card = 5", "from 6"),
    ("decks = 1\ncut_card = 42", "Use 6 to 41"),
    ('last_coup = "one more"', "Did you mean 'one-more'?"),
    ("min_bet = 6000", "min_bet: this is above the maximum, 5,000"),
    ("min_bet = nan", "not an amount"),
    ("round_wins_down_to = 0", "from 0.01"),
    ('title = "\\u001b[2J"', "control character"),
    ('side_bets = ["dragon"]', "Did you mean 'dragon7'?"),
    ('side_bets = "big"', "must be a list"),
    ('[bets."<b>"]', "cannot name a bet"),
    ("[bets.x]", "bets.x.pays"),
    ("bets = 3", "must be a table"),
    (pays('{ when = { wimner = "tie" }, odds = "1:1" }'), "Did you mean 'winner'?"),
    (pays('{ when = { margin = true }, odds = "1:1" }'), "margin cannot be True"),
    (pays('{ when = { player_pair = 1 }, odds = "1:1" }'), "true, false"),
    (pays('{ when = { cards = [] }, odds = "1:1" }'), "4, 5, 6"),
    (pays('{ odds = "1:1" }'), "give both keys"),
    *[
        (pays(f"{{ when = {{}}, odds = {odds} }}"), "are not odds")
        for odds in ("8", '"1:0"', '"0:0"', '"0:1"', '"-1:1"', '"9999999:1"', '"1e9:1"')
    ],
    ("decks = ", "line 1|end of document"),
    ("a = " + "[" * 100_000, "nested too deeply"),
    ("a." * 100_000 + "a = 1", "nested too deeply"),
    ("[" + "a." * 900 + "a]", "nested too deeply"),
    ("#" * 300_000, "too large"),
    (b"title = '\xe9'", "Save it as UTF-8"),
]


@pytest.mark.parametrize(("content", "mend"), BAD_FILES, ids=range(len(BAD_FILES)))
def test_a_bad_file_is_refused_with_its_mend(tmp_path, content, mend):
    path = tmp_path / "mine.toml"
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    with pytest.raises(RulesError, match=mend) as refusal:
        load_rules(path)
    assert "mine.toml" in refusal.value.message


def test_what_is_not_a_file_is_refused(tmp_path):
    for source in (tmp_path, tmp_path / "none.toml", "x" * 5000, "", "a\0b.toml"):
        with pytest.raises(RulesError):
            load_rules(source)
    with pytest.raises(RulesError, match="Did you mean 'punto-banco'"):
        load_rules("puntobanco")


KEYS = st.sampled_from([*rules_to_data(load_rules()), "base", "pays", "when", "odds", "winner"])
ANYTHING = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=5) | KEYS,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(KEYS, inner, max_size=3),
    max_leaves=6,
)


@given(st.dictionaries(KEYS, ANYTHING, max_size=2), ANYTHING)
def test_any_data_is_read_or_refused(settings, value):
    lines = ({"when": value, "odds": "1:1"}, {"when": {"winner": value}, "odds": value}, value)
    for data in (settings, *({"bets": {"x": {"pays": [line]}}} for line in lines)):
        try:
            rules = rules_from_data(data)
        except RulesError:
            continue
        assert rules_from_data(rules_to_data(rules)) == rules
