"""Pages tell a slow or a busy server from a lost one, and keep what was typed."""

import re

from playwright.sync_api import expect

from engine.puzzles.rain_dance import RAIN_DANCE
from tests.support.inputs import LONGEST_SNAKE, SMALL_SNAKE, path_of
from tests.support.kits import kit
from webapp.app import create_app
from webapp.work.errors import BusyError

BUSY = ["503"]


def refuse(user, pattern, times=1):
    """Answers the next matching requests as a server with no room does."""
    app = create_app()

    def no_room(_view):
        raise BusyError

    app.dispatcher.run = no_room

    def answer(route):
        sent = route.request
        path = re.sub("^http://[^/]+", "", sent.url)
        body = {"data": sent.post_data_buffer, "content_type": sent.headers.get("content-type")}
        reply = app.test_client().open(path, method=sent.method, **body)
        route.fulfill(status=reply.status_code, headers=dict(reply.headers), body=reply.data)

    user.page.route(re.compile(pattern), answer, times=times)


def test_a_slow_frame_shows_progress_and_is_asked_for_once(visit):
    user = visit(path_of(LONGEST_SNAKE))
    user.settle()
    held, asked = [], []
    user.page.route(re.compile("/frames/.*/window"), lambda route: held.append(route))
    running = {"state": "running", "share": 0.4}
    user.page.route("**/progress/**", lambda r: (asked.append(r), r.fulfill(json=running)))
    user("#step").fill("5001")
    user.press("Enter")
    expect(user("#working progress")).to_have_attribute("value", "0.4")
    assert user.violations() == []
    while len(asked) < 11:
        user.page.wait_for_timeout(100)
    expect(user("#offline")).to_be_empty()
    (frame,) = held
    frame.continue_()
    user.sees_step(5001)
    expect(user("#working")).to_be_hidden()


def test_a_server_that_hangs_is_called_unreachable(visit):
    user = visit(path_of(LONGEST_SNAKE), expecting=["abort", "htmx"])
    user.settle()
    user.page.route(re.compile("/frames/|/progress/"), lambda route: None)
    user("#step").fill("5001")
    user.press("Enter")
    expect(user("#offline")).to_contain_text("cannot be reached", timeout=30_000)


def test_a_busy_server_is_called_busy_and_asked_again(visit):
    user = visit(path_of(LONGEST_SNAKE), expecting=BUSY)
    user.settle()
    refuse(user, "/frames/", times=None)
    user("#step").fill("5001")
    user.press("Enter")
    expect(user("#offline")).to_have_text("The server is busy")
    user.page.unroute_all(behavior="wait")
    user.sees_step(5001, timeout=15_000)


def test_a_refused_paste_and_its_preview_try_again_by_themselves(visit):
    user = visit(expecting=BUSY)
    refuse(user, "/preview$")
    user("#input").fill(SMALL_SNAKE)
    expect(user("#preview")).to_contain_text("The server is busy")
    expect(user(".preview-board")).to_be_visible(timeout=15_000)
    refuse(user, "/replays$")
    user("#submit").click()
    expect(user("#resend textarea")).to_have_value(SMALL_SNAKE)
    expect(user("#answer")).to_have_text("12", timeout=15_000)


def test_a_refused_link_and_a_refused_edit_try_again_by_themselves(visit):
    user = visit(expecting=BUSY)
    refuse(user, "/edit/snake$")
    user.page.goto("/edit/snake")
    expect(user("#retrying")).to_be_visible()
    assert user.violations() == []
    expect(user("#size")).to_have_value("6", timeout=15_000)
    refuse(user, "/edit/snake.build")
    user.click_cell(2, 2)
    expect(user("#working")).to_contain_text("The server is busy")
    expect(user("#input")).to_have_value("6\n1\n2 2\n1\n10000 D\n", timeout=15_000)


def test_a_long_runs_preview_gets_its_answer_after_its_board(visit):
    user = visit()
    user("#input").evaluate(
        "(box, text) => { box.value = text; box.dispatchEvent(new InputEvent('input')) }",
        f"{kit(RAIN_DANCE).largest}-> 7",
    )
    expect(user("#preview [data-notice=mismatch]")).to_contain_text("expects 7", timeout=15_000)


def test_a_long_gif_shows_how_far_it_has_got(visit):
    user = visit(path_of(kit(RAIN_DANCE).largest, puzzle=RAIN_DANCE))
    user("#open-share").click()
    user("#kind-gif").click()
    user("#share-to").fill("250")
    user("#save-gif").click()
    expect(user("#sharing #working progress")).to_have_attribute(
        "value", re.compile(r"0\.\d"), timeout=60_000
    )
