"""Friends, second tabs, reloads and restarts."""

import pytest
from playwright.sync_api import expect

from tests.browser.pages import LOST_CONNECTION
from tests.browser.playing import Seat
from tests.web.serving import Caller, ServerProcess

pytestmark = pytest.mark.needs_server
MARKUP = "<img src=x onerror=alert(1)>"


def test_two_browsers_share_a_table_and_a_name_stays_text(visit, sit):
    ann = sit()
    ann.press("Invite")
    link = ann.page.get_by_label("Link to this table").input_value()
    ann.page.keyboard.press("Escape")
    bo = Seat(visit(link))
    bo.page.locator(".purse").click()
    bo.page.get_by_label("Your name").fill(MARKUP)
    bo.press("Rename")
    expect(bo.page.locator("dialog")).to_have_count(0)

    bo.bet("player")
    ann.bet("banker")
    expect(ann.page.locator(".seat:not(.you, .free)")).to_contain_text(f"{MARKUP}P\u202f10")
    ann.press("Deal")
    expect(ann.call).to_contain_text(f"Waiting for {MARKUP}")
    expect(bo.call).to_contain_text("Others are ready.")
    expect(bo.page.get_by_role("timer")).to_be_visible()
    expect(bo.page.locator(".seat.ready")).to_have_count(1)
    expect(ann.page.locator("img[src=x]")).to_have_count(0)

    bo.press("Deal")
    expect(ann.balance).to_have_text("5,009.50")
    expect(bo.balance).to_have_text("4,990")
    assert ann.cards("banker") == bo.cards("banker") == ["9 of clubs", *["2 of spades"] * 2]


def test_a_reload_in_mid_deal_and_a_second_tab_show_the_same_table(sit):
    seat = sit(settings={"squeeze": True})
    page = seat.page
    seat.bet("banker")
    seat.press("Deal")
    page.locator(".grip").wait_for()
    seat.change_settings(squeeze=False)
    page.reload()
    expect(seat.balance).to_have_text("5,009.50")
    expect(page.locator(".hand .card")).to_have_count(6)
    expect(seat.beads).to_have_text(["B"])

    tab = page.context.new_page()
    tab.goto(page.url)
    twin = Seat(tab)
    twin.bet("player")
    expect(seat.staked).to_have_text("10")
    twin.deal()
    expect(seat.beads).to_have_text(["B", "P"])
    expect(seat.balance).to_have_text("5,019.50")
    assert len(seat.view()["seats"]) == 1


def test_a_bet_whose_answer_is_lost_is_placed_once(sit):
    seat = sit(allow=["ERR_FAILED"])
    page = seat.page

    def lose_the_answer(route):
        route.fetch()
        route.abort()

    page.route("**/actions", lose_the_answer, times=1)
    with page.expect_response("**/actions"):
        seat.spot("banker").click()
    assert seat.view()["staked"] == "10.00"


def test_the_page_recovers_from_a_server_restart(sit, tmp_path):
    with ServerProcess(tmp_path, "--seed", 1) as server:
        seat = sit(at=server.url, allow=LOST_CONNECTION)
        page = seat.page
        seat.deal()
        seat.bet("player")
        server.kill()
        expect(page.locator(".banner[role=status]")).to_contain_text("Reconnecting")
        server.start()
        expect(page.locator(".banner[role=status]")).to_be_empty()
        expect(seat.staked).to_have_text("10")
        seat.deal()
        expect(seat.beads).to_have_text(["B", "P"])
        expect(seat.balance).to_have_text("5,010")


def test_a_visitor_to_a_full_table_watches(visit, site):
    host = Caller(site)
    table = host.open_table({"seats": 1})
    host.act(table, "sit")
    page = visit(f"/table/{table}")
    expect(page.locator(".call")).to_contain_text("You are watching.")
    host.act(table, "ready")
    expect(page.locator(".call")).to_contain_text("Banker wins, 3 over 0")
