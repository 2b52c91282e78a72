import io
import json
import os
import sys
from dataclasses import dataclass

import pytest
from hypothesis import settings

from baccarat.cli.main import main

os.environ["LANGUAGE"] = "en"  # Whatever the language of the person who runs the tests.
settings.register_profile("quick", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("quick")


def pytest_addoption(parser):
    parser.addoption("--site", help="Run the browser's tests on this folder, from `make site`.")


@dataclass
class Ran:
    code: int
    out: str
    err: str

    @property
    def json(self):
        assert self.code in (0, 1), self.err
        return json.loads(self.out)

    def refused(self, *words):
        """Whether this was a clean refusal whose message has all the words."""
        message = " ".join(self.err.split())
        return self.code == 2 and not self.out and all(word in message for word in words)


@pytest.fixture(autouse=True)
def _own_data_folder(monkeypatch, tmp_path):
    """No test may touch the bankroll of the person who runs it."""
    monkeypatch.setenv("BACCARAT_DATA", str(tmp_path / "default-data"))


@pytest.fixture
def run(monkeypatch, capsys):
    """Runs the `baccarat` command in this process, at 80 columns."""

    def run(*arguments, stdin=""):
        content = stdin.encode() if isinstance(stdin, str) else stdin
        monkeypatch.setenv("COLUMNS", "80")
        monkeypatch.delenv("FORCE_COLOR", raising=False)
        monkeypatch.setattr(sys, "argv", ["baccarat", *map(str, arguments)])
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(content), encoding="utf-8"))
        with pytest.raises(SystemExit) as exit_:
            main()
        return Ran(exit_.value.code or 0, *capsys.readouterr())

    return run
