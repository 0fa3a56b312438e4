import os
import shutil

import pytest
from selenium import webdriver
from selenium.webdriver.webkitgtk.options import Options as WebKitOptions
from selenium.webdriver.webkitgtk.service import Service as WebKitService

from tests.support.server import serving


def program(*names):
    found = next(filter(None, map(shutil.which, names)), None)
    return found or pytest.fail(f"{names[0]} is not installed. See .ci/run for what is needed.")


def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox-esr", "firefox")
    options.add_argument("--headless")
    options.set_preference("intl.accept_languages", "en")
    return webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver")))


def webkit():
    if not os.environ.get("DISPLAY"):
        pytest.fail("WebKitGTK needs a display. Run this under xvfb-run.")
    service = WebKitService(program("WebKitWebDriver"))
    return webdriver.WebKitGTK(WebKitOptions(), service)


@pytest.fixture(scope="session")
def server(runtimes):
    with serving() as address:
        yield address


@pytest.fixture(scope="session", params=[firefox, webkit], ids=lambda start: start.__name__)
def driver(request):
    with request.param() as started:
        started.set_window_size(1280, 900)
        started.implicitly_wait(20)
        yield started
