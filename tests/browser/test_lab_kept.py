"""Work in the Lab outlasts a reload, a second tab and a lost connection."""

from playwright.sync_api import expect

from tests.browser.pages import press
from tests.browser.test_lab import bet_row


def test_two_tabs_share_the_work_of_every_page(visit):
    first = visit("/lab")
    expect(bet_row(first, "Banker")).to_contain_text("1.06%")
    second = first.context.new_page()
    second.goto("/lab")
    expect(bet_row(second, "Banker")).to_contain_text("1.06%")

    press(first, "Invent a bet")
    expect(bet_row(second, "My bet 1")).to_contain_text("%")
    second.get_by_label("Start from").select_option("super-6")
    first.reload()
    expect(bet_row(first, "Banker")).to_contain_text("1.46%")
    press(first, "Undo")
    expect(bet_row(second, "My bet 1")).to_be_visible()

    for page in first, second:
        page.get_by_role("link", name="Systems").click()
    first.get_by_label("Bankroll").fill("750")
    expect(second.get_by_label("Bankroll")).to_have_value("750")
    second.get_by_role("textbox", name="Sessions").fill("12")
    expect(first.get_by_role("textbox", name="Sessions")).to_have_value("12")
    expect(first.get_by_label("Bankroll")).to_have_value("750")

    for page in first, second:
        page.get_by_role("link", name="Scorecard", exact=True).click()
    press(first, "Banker")
    expect(second.get_by_role("heading", name="This shoe, 1 coup")).to_be_visible()
    press(second, "Player")
    expect(first.get_by_label("Bead plate, ending banker, player")).to_be_visible()
