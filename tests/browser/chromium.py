"""Finding and starting Chromium, for the tests and for scripts/screenshot.py."""

import os
import shutil

NAMES = ("chromium", "chromium-browser", "google-chrome", "chrome")
HOME_NETWORK_NAME = "baccarat.test"
"""Resolves to this machine, but is not a secure context, like an address on a home network."""

DESKTOP, LAPTOP, PHONE = (1440, 900), (1280, 720), (390, 844)

# Each window would otherwise start renderers for an address bar that nobody sees, and a spare one.
_COSTLY = ["WebUIOmniboxPopup", "WebUIOmniboxAimPopup", "SpareRendererForSitePerProcess"]
# Chromium keeps only the last --disable-features, so ours repeats what we need of Playwright's.
_MEDDLING = [
    "AimEnabled",
    "DestroyProfileOnBrowserClose",
    "HttpsFirstBalancedModeAutoEnable",
    "HttpsUpgrades",
    "LensOverlay",
    "MediaRouter",
    "NetworkTimeServiceQuerying",
    "OptimizationHints",
    "PaintHolding",
    "PreconnectToSearch",
    "Translate",
]


def find_chromium():
    return os.environ.get("BACCARAT_CHROMIUM") or next(filter(None, map(shutil.which, NAMES)), None)


def launch(playwright):
    others = "MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost"  # It would call its makers.
    names = f"--host-resolver-rules=MAP {HOME_NETWORK_NAME} 127.0.0.1, {others}"
    features = f"--disable-features={','.join(_COSTLY + _MEDDLING)}"
    return playwright.chromium.launch(
        executable_path=find_chromium(), args=[names, features, "--no-proxy-server"]
    )


def new_context(browser, size=DESKTOP, **options):
    width, height = size
    touch = {"has_touch": True, "is_mobile": True} if size == PHONE else {}
    return browser.new_context(viewport={"width": width, "height": height}, **touch | options)
