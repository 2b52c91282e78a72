"""The site, on loopback: its download, how soon it can be read and played, and an action.

It needs Chromium, and the folder that `make site` writes.
"""

import gzip
import time
from pathlib import Path
from statistics import median

from playwright.sync_api import sync_playwright

from benchmarks.measure import report
from tests.browser.chromium import launch, new_context
from tests.browser.pages import press
from tests.browser.playing import table_id
from tests.browser.static_host import UNDER, static_host
from tests.web.serving import server_thread

SITE = Path(__file__).parents[1] / "site"
TIME_ACTIONS = """async (table_id) => {
    const scripts = document.querySelector("script[src$='main.js']").src;
    const { call } = await import(new URL("../lib/api.js", scripts));
    const times = [];
    for (let n = 0; n < 200; n++) {
        const move = n % 2 ? { action: "ready" } : { action: "bet", bet: "banker", amount: "10" };
        const [body, start] = [{ request_id: crypto.randomUUID(), ...move }, performance.now()];
        await call("POST /api/tables/{table_id}/actions", { table_id, body });
        times.push(performance.now() - start);
        await new Promise((resolve) => setTimeout(resolve, 100));
    }
    return times.sort((a, b) => a - b);
}"""


def seconds_until(page, address, selector, button=None):
    page.goto("about:blank")
    start = time.perf_counter()
    page.goto(address, wait_until="commit")
    if button:
        press(page, button)
    page.wait_for_function("selector => document.querySelector(selector)", arg=selector)
    return time.perf_counter() - start


def measure(browser, lobby, school):
    guide = seconds_until(page := new_context(browser).new_page(), school, "main h1")
    page.context.close()
    page = new_context(browser).new_page()
    figures = {
        "Lobby, first visit": seconds_until(page, lobby, ".game"),
        "Guide, first visit": guide,
    }
    page.locator(".purse").wait_for()
    page.wait_for_timeout(5000)  # For the site to store itself.
    visits = [seconds_until(page, lobby, ".seat.you", "Play Punto Banco") for _ in range(5)]
    times = page.evaluate(TIME_ACTIONS, table_id(page))
    page.context.close()
    return figures | {
        "Seated from the lobby, a later visit": median(visits),
        "An action, median": times[100] / 1000,
        "An action, 95th percentile": times[190] / 1000,
    }


def main():
    if not SITE.exists():
        print("Run `make site` first.")
        return
    files = [f for f in SITE.rglob("*") if f.is_file() and SITE / "licences" not in f.parents]
    plain = sum(file.stat().st_size for file in files)
    packed = sum(len(gzip.compress(file.read_bytes())) for file in files)
    report("Download, compressed; as stored", f"{packed / 1e6:.1f} MB; {plain / 1e6:.1f} MB")
    with sync_playwright() as playwright, static_host(SITE) as host, server_thread(None) as server:
        browser = launch(playwright)
        site = measure(browser, host + UNDER, f"{host}{UNDER}school.html")
        served = measure(browser, server, f"{server}/school")
    for name, seconds in site.items():
        report(name, f"{seconds * 1000:,.0f} ms, {seconds / served[name]:.1f} × the server")


if __name__ == "__main__":
    main()
