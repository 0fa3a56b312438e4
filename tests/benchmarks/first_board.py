"""Measures the time from submitting a paste to the first board, on a server new to the input."""

import statistics
import time

from playwright.sync_api import sync_playwright

from engine.catalog import PUZZLES
from tests.benchmarks.browser import NETWORK
from tests.benchmarks.figure import Figure
from tests.benchmarks.server import LARGEST
from tests.support.chromium import launch_options
from tests.support.server import serving

_SHORT_RUNS = [puzzle.slug for puzzle in PUZZLES[:7]]
"""The puzzles whose first board has one second. The others have longer runs, and two."""
_PAINTED = """() => new Promise((done) => new PerformanceObserver((list) => done(
    list.getEntries()[0].startTime)).observe({ type: "paint", buffered: true }))"""


def milliseconds_to_board(page, address, text):
    """Submits a paste and times the first board. The new page's clock starts at the submit."""
    page.goto(address)
    # Set the text without an input event, so that no preview warms the server up.
    page.evaluate("text => { document.querySelector('#input').value = text }", text)
    with page.expect_navigation():
        page.click("#submit")
    parsed = page.evaluate("() => performance.getEntriesByType('navigation')[0].domInteractive")
    assert page.locator("#frame .board").count()
    return max(parsed, page.evaluate(_PAINTED))


def cold_and_cached(browser, text):
    with serving() as address, browser.new_context(locale="ko-KR") as context:
        page = context.new_page()
        devtools = context.new_cdp_session(page)
        devtools.send("Network.enable")
        devtools.send("Network.emulateNetworkConditions", NETWORK)
        time.sleep(1)  # The server's picture worker is still starting.
        return [milliseconds_to_board(page, address, text) for _ in range(2)]


def first():
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(**launch_options())
        for name, (text, _) in LARGEST.items():
            runs = [cold_and_cached(browser, text) for _ in range(3)]
            cold, cached = map(statistics.median, zip(*runs, strict=True))
            what = f"Paste to first board, largest legal input: {name}"
            seconds = 1 if name in _SHORT_RUNS else 2
            again = f"{cached:.0f} ms, pasted again"
            yield Figure(what, f"{cold:.0f} ms", again, f"{seconds} s", cold <= 1000 * seconds)
