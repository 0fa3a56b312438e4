import pytest
from playwright.sync_api import expect

from tests.support.chromium import launch_options
from tests.support.server import serving
from tests.support.submitting import PATIENCE
from tests.support.visitor import Visitor


@pytest.fixture(scope="session")
def browser_type_launch_args(browser_type_launch_args):
    return browser_type_launch_args | launch_options()


@pytest.fixture(scope="session")
def server(runtimes):
    with serving() as address:
        yield address


@pytest.fixture
def visit(browser, server):
    """Opens an address in a new browser context. Any console error fails the test."""
    visitors = []

    def open_address(address="/", *, expecting=(), before=None, **options):
        defaults = {"locale": "en-US", "viewport": {"width": 1280, "height": 720}}
        context = browser.new_context(base_url=server, **defaults | options)
        context.set_default_timeout(10_000)
        visitor = Visitor(context.new_page(), expecting)
        visitors.append(visitor)
        if before:
            before(visitor.page)
        visitor.page.goto(address)
        return visitor

    yield open_address
    for visitor in visitors:
        visitor.page.context.close()
    assert [error for visitor in visitors for error in visitor.errors] == []


@pytest.fixture
def patience():
    """Lets assertions wait as long as a verdict may take, as judging keeps both cores busy."""
    expect.set_options(timeout=PATIENCE)
    yield
    expect.set_options(timeout=None)
