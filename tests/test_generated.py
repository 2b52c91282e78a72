"""What is generated from the source is up to date."""

import pytest

from scripts.generate import FOLDER, generate


@pytest.fixture(scope="module")
def fresh():
    return generate()


@pytest.mark.parametrize("name", ["openapi.json", "api.d.ts", "messages.pot"])
def test_it_is_not_stale(fresh, name):
    if (FOLDER / name).read_text("utf-8") != fresh[name]:
        pytest.fail(f"generated/{name} is stale. Run: python -m scripts.generate")
