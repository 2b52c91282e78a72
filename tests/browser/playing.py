"""Sitting at a Punto Banco table in a browser, for the tests and for scripts/screenshot.py."""

import re
from urllib.parse import urljoin

from playwright.sync_api import expect

from tests.browser.chromium import HOME_NETWORK_NAME
from tests.browser.pages import cards, press
from tests.browser.static_host import UNDER, in_page_client
from tests.web.serving import Caller, client

TABLE_ADDRESS = re.compile(r"/table(?:/|\.html\?id=)([\w-]+)")


def table_id(page):
    page.wait_for_url(TABLE_ADDRESS)
    return TABLE_ADDRESS.search(page.url)[1]


class SameBettor(Caller):
    """The bettor whose token a page holds, calling the routes behind its back."""

    def __init__(self, page):
        page.locator(".purse").wait_for()
        self.url = urljoin(page.url, "/").rstrip("/").replace(HOME_NETWORK_NAME, "127.0.0.1")
        api = f"{UNDER if UNDER in page.url else '/'}static/lib/api.js"
        self.token = page.evaluate("async (api) => (await import(api)).token()", api)
        self.http = in_page_client(page) if UNDER in page.url else client(self.url)
        self.http.headers["Authorization"] = f"Bearer {self.token}"


class Seat:
    """A page that is showing a table, at which its bettor has a seat."""

    def __init__(self, page):
        self.page = page
        self.balance = page.locator(".purse-balance")
        self.call = page.locator(".call")
        self.beads = page.locator(".bead_plate .mark:not(.asked)")
        self.progress = page.locator(".roads-title")
        self.staked = page.locator(".staked b")
        self.deal_button = page.locator(".deal")
        page.locator(".seat.you").wait_for()
        self.id = table_id(page)
        self.caller = SameBettor(page)

    @classmethod
    def at_new_table(cls, page, rules="punto-banco", clock=None):
        """From the lobby."""
        table = SameBettor(page).open_table(rules, clock)
        page.goto(urljoin(page.url, f"/table/{table}"))
        return cls(page)

    def spot(self, bet):
        return self.page.locator(f".spot[data-bet={bet}]")

    def press(self, name):
        press(self.page, name)

    def bet(self, *bets):
        for bet in bets:
            before = self.staked.text_content()
            self.spot(bet).click()
            expect(self.staked).not_to_have_text(before)

    def deal(self):
        """Deal a coup, and wait until the roads have it."""
        expect(self.progress).to_contain_text("Shoe")
        before = self.progress.text_content()
        self.page.keyboard.press("d")
        self.page.wait_for_function(
            """before => document.querySelector(".roads-title").textContent !== before
                && document.querySelector(".deal").textContent !== "Skip" """,
            arg=before,
        )

    def expect_coups(self, count):
        expect(self.progress).to_contain_text(f", {count} coup")

    def view(self):
        return self.caller.view(self.id)

    def cards(self, hand):
        return cards(self.page, hand)

    def change_settings(self, **settings):
        self.page.evaluate(
            "async changes => (await import('/static/lib/settings.js')).changeSettings(changes)",
            settings,
        )
