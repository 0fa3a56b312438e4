import pytest
from playwright.sync_api import expect

from tests.support.inputs import LONGEST_SNAKE, path_of
from tests.support.visitor import PHONE

WHOLE = [0, 0, 10_000, 10_000]


def in_view(user):
    return list(map(float, user("#frame .field").get_attribute("viewBox").split()))


def middle_of_board(user):
    box = user("#stage").bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def test_keys_zoom_and_pan_and_a_new_frame_keeps_the_view(visit):
    user = visit(path_of(LONGEST_SNAKE))
    user.press("+")
    assert in_view(user) == [1875, 1875, 6250, 6250]
    user("#stage").focus()
    user.press("Shift+ArrowRight", ".")
    user.sees_step(1)
    assert in_view(user) == [3125, 1875, 6250, 6250]
    user.press("0")
    assert in_view(user) == WHOLE


def test_the_wheel_zooms_and_a_drag_pans(visit):
    user = visit(path_of(LONGEST_SNAKE))
    user("#stage").hover()
    user.page.mouse.wheel(0, -600)
    expect(user(".zoomed")).to_have_count(1)
    left, top, span, _ = in_view(user)
    assert span < 5000
    x, y = middle_of_board(user)
    user.page.mouse.move(x, y)
    user.page.mouse.down()
    user.page.mouse.move(x - 80, y, steps=4)
    user.page.mouse.up()
    assert in_view(user)[0] > left
    assert in_view(user)[1:3] == pytest.approx([top, span])
    expect(user("#cell-picker")).to_be_hidden()


def test_a_pinch_zooms(visit):
    user = visit(path_of(LONGEST_SNAKE), **PHONE)
    devtools = user.page.context.new_cdp_session(user.page)
    for kind, apart in [("touchStart", 30), *(("touchMove", gap) for gap in (45, 60, 90))]:
        fingers = [{"x": 200 + side * apart, "y": 300, "id": side + 1} for side in (-1, 1)]
        devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})
    devtools.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    expect(user(".zoomed")).to_have_count(1)
    assert in_view(user)[2] == pytest.approx(10_000 / 3, rel=0.1)


def test_following_keeps_the_head_in_view_and_is_remembered(visit):
    user = visit(path_of(LONGEST_SNAKE))
    user.press("f")
    user("#step").fill("150")
    user.press("Enter")
    user.sees_step(150)
    left, top, span, _ = in_view(user)
    # The head is on (52, 100).
    assert (left + span, span) == (10_000, 1600)
    assert top < 5150 < top + span
    user.page.reload()
    expect(user("#follow")).to_have_attribute("aria-pressed", "true")
