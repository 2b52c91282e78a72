import os
import subprocess
import sys
import tracemalloc
from collections import Counter
from contextlib import redirect_stdout
from pathlib import Path

import pytest

import baccarat
from baccarat.cli.commands import deal


def test_given_cards(run):
    ran = run("deal", "4s,9h", "4d-kc", "A", "--bet", "banker=1.01", "--bet", "tie=5", "--json")
    assert ran.json == {
        "coups": [
            {
                "player": ["4S", "4D"],
                "banker": ["9H", "KC"],
                "winner": "banker",
                "player_total": 8,
                "banker_total": 9,
                "net": {"banker": "0.95", "tie": "-5.00"},
            }
        ],
        "burned": [],
        "unused": ["A"],
    }


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_standard_input(run, encoding):
    ran = run("deal", "-", "--json", stdin="4♠ 9 4 K\r\n2 2 3 2 K\r\n".encode(encoding))
    assert [coup["winner"] for coup in ran.json["coups"]] == ["banker", "player"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_cards_may_straddle_the_blocks_that_are_read(run, monkeypatch, encoding):
    cards = "10♠ 9h,4D-K♣\r\n2 2 3 2 K 10H"
    monkeypatch.setattr(deal, "_BLOCK_BYTES", 3)
    piped = run("deal", "A", "-", "7", "--json", stdin=cards.encode(encoding))
    assert piped.json == run("deal", f"A {cards} 7", "--json").json


def test_a_long_input_is_checked_first_and_totalled(run):
    cards = "4 9 4 K " * 1000
    lines = run("deal", "-", "--bet", "banker=20", "--why", stdin=f"{cards} 5").out.splitlines()
    assert lines[1000].split() == ["1000", "4", "4", "8", "9", "K", "9", "Banker", "+19"]
    assert lines[1001].split() == ["Total", "+19,000"]
    assert {"Unused: 5", "Coup 1000"} <= set(lines)
    assert len(run("deal", "-", "-", "--json", stdin=cards * 2).json["coups"]) == 2000
    assert run("deal", "-", "--json", stdin=f"{cards} XX").refused("'XX' is not a card")
    assert run("deal", "-", stdin="K" * 10**6).refused("is not a card")
    assert run("deal", "-", stdin=" " * (deal.MAX_INPUT_BYTES + 1)).refused("at most 32 MB")


@pytest.mark.parametrize("flags", [[], ["--json"]])
def test_memory_grows_by_only_a_few_bytes_a_card(run, monkeypatch, flags):
    def peak(coups):
        cards = b"4 9 4 K " * coups
        tracemalloc.start()
        assert run("deal", "-", *flags, stdin=cards).code == 0
        most = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        return most

    monkeypatch.setattr(deal, "_BLOCK_BYTES", 1000)
    with Path(os.devnull).open("w") as nowhere, redirect_stdout(nowhere):
        peak(1)
        assert peak(6_000) - peak(2_000) < 8 * 4 * 4_000


def test_a_whole_shoe(run):
    shoe = run("deal", "--seed", 1, "--decks", 6, "--json").json
    dealt = [card for coup in shoe["coups"] for card in coup["player"] + coup["banker"]]
    assert list(Counter(shoe["burned"] + dealt + shoe["unused"]).values()) == [6] * 52
    assert 8 <= len(shoe["unused"]) < 14
    assert shoe == run("deal", "--seed", 1, "--decks", 6, "--json").json


def test_an_unknown_result_is_said_to_be_unknown(run):
    arguments = ("deal", "4 9 4 K", "--bet", "perfect_pair=1")
    assert run(*arguments, "--json").json["coups"][0]["net"] == {"perfect_pair": None}
    assert "unknown" in run(*arguments).out


@pytest.mark.smoke
def test_for_people(run):
    out = run("deal", "--seed", 1, "--bet", "banker=25", "--why").out
    assert all(word in out for word in ("Burn:", "Total", "+23.75", "so Banker stands."))
    assert max(map(len, out.splitlines())) <= 80


@pytest.mark.parametrize(
    ("arguments", "mend"),
    [
        (["AS", "XX"], "Write a rank"),
        (["AS", "2S"], "four to six cards"),
        (["-"], "four to six cards"),
        (["--bet", "banker"], "--bet banker=25"),
        (["--bet", "bankr=5"], "Did you mean 'banker'?"),
        (["--bet", "banker=-5"], "negative"),
        (["--bet", "banker=0"], "at least 0.01"),
        (["--bet", "banker=nan"], "like 25"),
        (["--bet", "banker=1e999999"], "like 25"),
        (["--bet", "banker=1.005"], "two decimals"),
        (["--rules", "eze"], "Did you mean 'ez'?"),
        (["--rules", "banque"], "baccarat solve"),
        (["--decks", "0"], "1 to 12"),
        (["--seed", "x"], "--seed"),
    ],
)
def test_bad_input(run, arguments, mend):
    assert run("deal", *arguments, "--json").refused(mend)


def test_nothing_heavy_is_imported():
    command = [sys.executable, "-X", "importtime", "-m", "baccarat", "deal", "--json"]
    imports = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    packages = {line.split("|")[-1].strip() for line in imports.splitlines()}
    assert "baccarat.games" not in packages
    assert "typer" in packages
    assert not packages & {"numpy", "numba", "fastapi", "pydantic", "rich", "sqlite3"}


@pytest.mark.smoke
def test_version_and_help(run):
    assert run("--version").out == f"baccarat {baccarat.__version__}\n"
    listed = run("--help").out.partition("Commands:\n")[2]
    commands = [line.split()[0] for line in listed.splitlines()]
    assert {"deal", "play", "serve"} <= set(commands)
    for command in commands:
        assert f"  baccarat {command}" in run(command, "--help").out  # An example.
    assert run("dael").refused("Did you mean 'deal'?")
