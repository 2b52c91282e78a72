"""Photograph the browser table, in real play on a seeded shoe.

python scripts/screenshot.py                 the pictures in docs/images
python scripts/screenshot.py --all FOLDER    every state at every size, to look over
"""

import argparse
import sys
import tempfile
from contextlib import ExitStack
from pathlib import Path

from playwright.sync_api import expect, sync_playwright

ROOT = Path(__file__).resolve().parent.parent
sys.path.insert(0, str(ROOT))

from tests.browser.chromium import DESKTOP, LAPTOP, PHONE, launch, new_context  # noqa: E402
from tests.browser.playing import SameBettor, Seat  # noqa: E402
from tests.web.serving import Caller, server_thread  # noqa: E402

SEED, COUPS_BEFORE = 13, 56
SIZES = {"desktop": DESKTOP, "laptop": LAPTOP, "phone": PHONE}
FRIENDS = {"Margaux": (4, "player", 100), "Kenji": (9, "banker", 225), "Ada": (11, "player", 60)}
IN_DOCS = {("desktop", "next-coup"): "table.jpg", ("phone", "next-coup"): "phone.jpg"}

# Stops the page's timers once a win has been paid, while the chips are still on the cloth.
HOLD_THE_PAYOUT = """() => {
    const plain = setTimeout;
    window.setTimeout = (work, delay, ...rest) => plain(() => {
        if (document.querySelector(".tag.gain") && !window.release) window.held.push(work);
        else work(...rest);
    }, delay);
    window.held = [];
}"""


def arrive(page):
    SameBettor(page).http.patch("/api/me", json={"name": "Vera"})
    page.reload()
    page.locator(".game").first.wait_for()
    yield "lobby"
    seat = Seat.at_new_table(page)
    yield "arrival"
    seat.change_settings(speed="relaxed")
    seat.bet("banker")
    page.keyboard.press("d")
    expect(seat.call).to_contain_text("burns")
    yield "burn"
    seat.change_settings(speed="instant")
    seat.expect_coups(1)
    address = page.url
    page.goto("about:blank")  # Nobody needs to watch these.
    for _ in range(COUPS_BEFORE - 1):
        seat.caller.act(seat.id, "bet", bet="banker", amount=50)
        seat.caller.act(seat.id, "ready")
    page.goto(address)
    seat.expect_coups(COUPS_BEFORE)
    return seat


def play_a_coup(page, seat):
    page.keyboard.press("1")
    seat.spot("banker").click()
    page.locator(".bubble").wait_for()
    yield "refusal"
    page.keyboard.press("5")
    seat.bet("banker")
    page.keyboard.press("4")
    seat.bet("banker", "banker")
    page.keyboard.press("2")
    seat.bet("tie")
    page.keyboard.press("3")
    seat.bet("banker_pair")
    yield "betting"
    seat.change_settings(speed="normal", squeeze=True)
    page.evaluate(HOLD_THE_PAYOUT)
    page.keyboard.press("d")
    page.locator(".grip").wait_for()
    for _ in range(4):
        page.keyboard.press("ArrowUp")
    yield "squeeze"
    seat.change_settings(squeeze=False)
    page.keyboard.press("Enter")
    page.wait_for_function("() => window.held.length")
    yield "paid"
    page.evaluate("() => { window.release = true; window.held.forEach(work => work()) }")
    seat.expect_coups(COUPS_BEFORE + 1)
    yield "result"


def dialogs(page, seat, *names):
    for name in names:
        seat.press(name)
        page.locator("dialog").wait_for()
        yield name.lower().strip("?").replace(" ", "-")
        page.keyboard.press("Escape")
    page.evaluate("scrollTo(0, 0)")


def tour(page, url):
    """Play a shoe, naming each state as it is reached."""
    seat = yield from arrive(page)
    friends = [Caller(url, name) for name in FRIENDS]
    with ExitStack() as connections:
        for friend, (number, bet, amount) in zip(friends, FRIENDS.values(), strict=True):
            connections.enter_context(friend.events(seat.id, max_queue=None))
            friend.act(seat.id, "sit", seat=number)
            friend.act(seat.id, "bet", bet=bet, amount=amount)
            friend.act(seat.id, "ready")
        yield from play_a_coup(page, seat)
        for friend in friends:
            friend.act(seat.id, "rebet")
        seat.press("Rebet")
        expect(seat.deal_button).to_have_text("Deal")
        page.mouse.move(0, 0)
        yield "next-coup"
        for friend in friends:
            friend.act(seat.id, "leave")
    yield from dialogs(page, seat, "Why?", "Your play", "Invite", "Settings", "Pay tables")
    seat.change_settings(speed="relaxed")
    while not seat.caller.act(seat.id, "ready")["finished_shoes"]:
        pass
    expect(seat.call).to_contain_text("The cut card")
    yield "cut-card"
    expect(seat.call).to_contain_text("has ended")
    yield "shoe-end"
    seat.call.get_by_role("button", name="Check shoe").click()
    page.locator(".verdict").wait_for()
    yield "check"


def in_chinese(browser, page, file):
    """The same seat, for README.zh.md."""
    context = new_context(browser, locale="zh-CN", storage_state=page.context.storage_state())
    (other := context.new_page()).goto(page.url)
    expect(Seat(other).beads).to_have_count(COUPS_BEFORE + 1)
    other.wait_for_timeout(1500)
    other.screenshot(path=file, quality=90)
    context.close()


def main():
    parser = argparse.ArgumentParser(description="Photograph the browser table.")
    parser.add_argument("--all", type=Path, metavar="FOLDER", help="save every state there")
    parser.add_argument("--size", choices=SIZES, action="append", help="only at this size")
    options = parser.parse_args()
    folder = options.all or ROOT / "docs" / "images"
    folder.mkdir(parents=True, exist_ok=True)
    expect.set_options(timeout=60_000)
    with (
        tempfile.TemporaryDirectory() as data,
        server_thread(Path(data), seed=SEED) as url,
        sync_playwright() as playwright,
    ):
        browser = launch(playwright)
        for size in options.size or (SIZES if options.all else dict(IN_DOCS.keys())):
            context = new_context(
                browser, SIZES[size], device_scale_factor=1 if options.all else 1.5
            )
            page = context.new_page()
            page.goto(url)
            for state in tour(page, url):
                if name := f"{size}-{state}.png" if options.all else IN_DOCS.get((size, state)):
                    page.wait_for_timeout(400)  # For fades to finish.
                    page.screenshot(path=folder / name, quality=None if options.all else 90)
                    print(folder / name)
                    if not options.all:
                        if size == "desktop":
                            in_chinese(browser, page, folder / "table.zh.jpg")
                        break
            context.close()


if __name__ == "__main__":
    main()
