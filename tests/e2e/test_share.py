import re

import pytest
from playwright.sync_api import expect

from tests.support.chromium import PLAIN_HOST
from tests.support.inputs import LONGEST_SNAKE, SMALL_SHARK, SMALL_SNAKE, path_of
from tests.support.server import serving


def test_the_address_follows_the_step_without_filling_the_history(visit):
    user = visit(path_of(SMALL_SNAKE))
    entries = user.page.evaluate("() => history.length")
    user.press("End", "ArrowLeft")
    expect(user.page).to_have_url(re.compile(r"\?step=11$"))
    assert user.page.evaluate("() => history.length") == entries


def test_a_copied_link_opens_at_its_step_after_a_restart(visit):
    with serving() as address:
        user = visit(address)
        user.paste(LONGEST_SNAKE)
        step = user.drag_through(0, 0.8, 0.4)
        user("#share").click()
        expect(user("#toast")).to_have_text("Copied a link to this step")
        link = user.clipboard()
        user.page.close()
    with serving(port=address.rpartition(":")[2]):
        friend = visit(link)
        friend.sees_step(step)
        friend.page.close()


@pytest.mark.parametrize(
    ("path", "button", "copied"),
    [
        (path_of(SMALL_SHARK, 7), "#share", path_of(SMALL_SHARK, 7)),
        (path_of(SMALL_SHARK), "[data-copy='#input-text']", SMALL_SHARK),
        (
            "/puzzles/shark-duplication",
            "[data-copy='#example-input-2']",
            "3 4\n1 1 8\n4 1 6\n1 1 6\n3 1\n",
        ),
    ],
    ids=["link", "input", "sample"],
)
def test_copy_buttons_work_over_plain_http(visit, server, path, button, copied):
    host = server.replace("127.0.0.1", PLAIN_HOST)
    user = visit(host + path)
    assert user.page.evaluate("() => navigator.clipboard") is None
    user(button).click()
    expect(user("#toast")).to_contain_text("Copied")
    assert user.clipboard().removeprefix(host) == copied


def test_where_copying_is_forbidden_the_link_is_shown(visit, server):
    host = server.replace("127.0.0.1", PLAIN_HOST)
    user = visit(host + path_of(SMALL_SNAKE, 2))
    user.page.evaluate("() => { document.execCommand = () => false; }")
    user("#share").click()
    expect(user("#copy-by-hand-text")).to_be_visible()
    expect(user("#copy-by-hand-text")).to_have_value(host + path_of(SMALL_SNAKE, 2))
