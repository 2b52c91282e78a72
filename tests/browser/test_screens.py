"""On every page and at every size, the text is legible and the controls are in view.

BACCARAT_LANGUAGES lists the languages to check, which is otherwise English. To look at the pages,
name a folder for screenshots in BACCARAT_SCREENS.
"""

import os
import re
from pathlib import Path

import pytest

from tests.browser.chromium import DESKTOP
from tests.browser.pages import off_screen, resize
from tests.languages.page_tours import Tourist
from tests.languages.screens import SCREENS

SIZES = [(360, 640), (390, 844), (667, 375), (844, 390), (820, 1180), (1280, 800)]
LEGIBLE = Path(__file__).with_name("legible.js").read_text("utf-8")
COVERED = """all => all.filter(each => {
    if (!each.matches("a, button, label, .cards, .spot")) return false;
    const { x, y, width, height } = each.getBoundingClientRect();
    const top = document.elementFromPoint(x + width / 2, y + height / 2);
    return top && !each.contains(top);
}).map(each => each.textContent)"""
AT_REST = "() => { scrollTo(0, 0); for (const each of document.getAnimations()) each.finish() }"


def faults_at(page, size, controls):
    resize(page, size)
    page.evaluate(AT_REST)
    return [
        *page.evaluate(LEGIBLE),
        *(f"out of view: {each}" for each in off_screen(page, controls)),
        *(f"covered: {each}" for each in page.locator(controls).evaluate_all(COVERED)),
    ]


@pytest.mark.tour
@pytest.mark.parametrize("language", os.environ.get("BACCARAT_LANGUAGES", "en").split())
@pytest.mark.parametrize("screen", SCREENS)
def test_every_screen_is_legible(visit, site, screen, language):
    you, faults = Tourist(visit, site, language, has_touch=True), []
    for state, controls in screen(you):
        for size in SIZES:
            where = f"{screen.__name__} {state} {size[0]}x{size[1]}"
            faults += [f"{where}: {fault}" for fault in faults_at(you.page, size, controls)]
            if folder := os.environ.get("BACCARAT_SCREENS"):
                name = re.sub(r"\W+", "-", f"{language} {where}")
                you.page.screenshot(path=Path(folder, f"{name}.png"))
    assert not faults, "\n".join(faults)


def test_each_kind_of_fault_is_found(visit):
    page = visit("about:blank")
    page.set_content("""
        <p style="width: 20px; overflow: hidden">Hidden</p>
        <button style="width: 20px">Overflowing</button>
        <p style="font-size: 6px">Tiny</p>
        <p style="height: 0; margin: 0">Under</p><p style="margin: 0">Over</p>
        <p style="width: 20px; overflow: auto">Scrollable</p>
        <a style="position: absolute; top: 2000px">Far</a>
        <div style="position: relative"><a>Below</a>
        <i style="position: absolute; inset: 0"></i></div>
    """)
    assert faults_at(page, DESKTOP, "a") == [
        *("clipped: Hidden", "spills: Overflowing", "6.0 px: Tiny", "overlap: Under / Over"),
        'out of view: <a style="position: absolute; top: 2000px">Far</a>',
        "covered: Below",
    ]
