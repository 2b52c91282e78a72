from playwright.sync_api import expect

from tests.browser.chromium import PHONE
from tests.browser.pages import off_screen, resize


def play_until_offered(seat):
    while not seat.view()["insurance"]:
        seat.caller.act(seat.id, "bet", bet="banker", amount=100)
        seat.caller.act(seat.id, "ready")
    expect(seat.page.locator(".insurance")).to_be_visible()
    return seat.view()


def test_insure_a_hand_across_a_reload_and_decline_another(sit, axe):
    seat = sit("insurance", allow=["409"])
    page, view = seat.page, play_until_offered(seat)
    for _ in range(2):
        expect(page.locator(".insurance")).to_contain_text(view["insurance"][0]["text"])
        expect(page.locator(".hand .card")).to_have_count(len(view["showing"]))
        page.keyboard.press("d")
        page.reload()
    assert seat.view()["insurance"] == view["insurance"], "the key that skips declines nothing"
    page.get_by_label("Insurance, up to").fill("500")
    assert axe(page) == []
    seat.press("Insure · 500")
    expect(page.get_by_text("Your stake allows at most").first).to_be_visible()
    page.get_by_label("Insurance, up to").fill("12.5")
    seat.press("Insure · 12.50")
    seat.expect_coups(len(view["coups"]) + 1)
    coup = seat.view()["last_coup"]
    assert coup["stakes"] == {"banker": "100.00", "insurance": "12.50"}
    expect(page.locator(".hand .card")).to_have_count(len(coup["player"] + coup["banker"]))

    view = play_until_offered(seat)
    resize(page, PHONE)
    assert off_screen(page, ".insurance *:is(p, input, button), .hand .card") == []
    seat.press("No insurance")
    seat.expect_coups(len(view["coups"]) + 1)
    assert seat.view()["last_coup"]["stakes"] == {"banker": "100.00"}
