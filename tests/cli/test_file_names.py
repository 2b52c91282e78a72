"""A file's name is text. No command lets the codes in one reach the terminal."""

import os
import shutil
from pathlib import Path

import pytest

NAME = "a\x1b]0;owned\x07\x1b[2J\x9b31m\rz"
SHOES = Path(__file__).parents[2] / "examples" / "shoes.csv"


@pytest.mark.skipif(os.name == "nt", reason="Windows allows no such name")
@pytest.mark.parametrize(
    "command",
    [
        *("audit N.csv", "audit N.txt", "audit N", "audit N.gone", "roads N.csv --shoe 1"),
        *("convert N.csv", "convert N.csv --to json", "convert N.csv --out N.txt"),
        *("verify N.txt", "verify N.txt N.csv", "rules N.txt", "odds --rules N.toml --csv"),
        *("odds --compare N.toml --bet tie", "system N.txt", "system N.py"),
        "system flat --replay N.csv --sessions 0 --report N.html",
        *("ledger --data N", "play --data N.txt", "restore N.txt", "backup N.txt"),
    ],
)
def test_no_code_is_printed(run, tmp_path, monkeypatch, command):
    monkeypatch.chdir(tmp_path)
    Path(NAME).mkdir()
    shutil.copy(SHOES, f"{NAME}.csv")
    Path(NAME, f"{NAME}.csv").write_text("player,banker,winner\n9 K,2 3,banker\n")
    for suffix, content in ("txt", "nonsense"), ("toml", "decks = 1"), ("py", "1 / 0"):
        Path(f"{NAME}.{suffix}").write_text(content)
    if command.startswith("backup"):
        run("play")
    ran = run(*(word.replace("N", NAME) for word in command.split()))
    assert not set("\x1b\x07\x9b") & set(ran.out + ran.err)
    assert "\rz" not in ran.out + ran.err
    assert "owned" in ran.out + ran.err
