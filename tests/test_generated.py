"""What is generated from the source is up to date."""

import json
import subprocess
import sys

import pytest

from scripts.generate import FOLDER, ROOT


@pytest.fixture(scope="module")
def fresh():
    """In a new Python, as the command does it, so that no earlier test has left its mark."""
    program = "import json, scripts.generate as g; print(json.dumps(g.generate()))"
    return json.loads(subprocess.check_output([sys.executable, "-c", program], cwd=ROOT))


@pytest.mark.parametrize("name", ["openapi.json", "api.d.ts", "messages.pot"])
def test_it_is_not_stale(fresh, name):
    if (FOLDER / name).read_text("utf-8") != fresh[name]:
        pytest.fail(f"generated/{name} is stale. Run: python -m scripts.generate")
