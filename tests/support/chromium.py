"""Finds a browser for the tests. Run as a module, it fails unless one really starts."""

import os
import shutil
from pathlib import Path

from playwright.sync_api import sync_playwright

PLAIN_HOST = "study-room.test"
"""A name for loopback that, unlike localhost, is not a secure context and has no clipboard API."""

_NAMES = ("chromium", "chromium-browser", "google-chrome", "chrome", "msedge")
_PLACES = (
    r"%ProgramFiles%\Google\Chrome\Application\chrome.exe",
    r"%ProgramFiles(x86)%\Microsoft\Edge\Application\msedge.exe",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
)


def launch_options():
    """Returns Playwright's options for an installed browser, or for its own if none is found."""
    places = (os.path.expandvars(place) for place in _PLACES)
    candidates = [
        os.environ.get("GRIDREPLAY_CHROMIUM"),
        *map(shutil.which, _NAMES),
        *(place for place in places if Path(place).exists()),
    ]
    return {
        "executable_path": next(filter(None, candidates), None),
        "args": [f"--host-resolver-rules=MAP {PLAIN_HOST} 127.0.0.1", "--no-proxy-server"],
    }


if __name__ == "__main__":
    with sync_playwright() as playwright:
        playwright.chromium.launch(**launch_options()).close()
