"""The mode for presenting a replay to a room."""

import pytest
from playwright.sync_api import expect

from tests.support.inputs import SMALL_SHARK, SMALL_SNAKE, path_of
from tests.support.visitor import PHONE


def test_a_clicker_steps_and_the_answer_waits_to_be_asked_for(visit):
    user = visit(path_of(SMALL_SHARK, 17))
    answer = user("#answer").inner_text()
    user.press("ArrowRight")
    user("#present").click()
    user.page.wait_for_url("**/present/**")
    user.sees_step(18)
    user.press("PageDown", "PageDown")
    user.sees_step(20)
    expect(user(".the-end")).to_be_visible()
    expect(user("#announcer")).to_contain_text("Duplicate")
    assert "answer is" not in user("main").inner_text()
    expect(user("#answer")).to_be_hidden()
    user("#reveal summary").click()
    expect(user("#answer")).to_have_text(answer)
    assert f"answer is {answer}" in user("#narration").inner_text()
    user.press("a", "PageUp")
    user.sees_step(19)
    expect(user("#answer")).to_be_hidden()
    user("#leave").click()
    user.page.wait_for_url("**/r/**")
    user.sees_step(19)


@pytest.mark.parametrize(
    ("options", "pixels"),
    [
        ({}, 28),
        ({"viewport": {"width": 1024, "height": 768}, "color_scheme": "dark"}, 22),
        (PHONE, 18),
    ],
)
def test_it_fills_the_screen_and_does_not_tell_how_long_the_game_is(visit, options, pixels):
    user = visit(path_of(SMALL_SNAKE, 4).replace("/r/", "/present/"), locale="ko-KR", **options)
    for part in (".board", "#narration", "#forward", "#reveal"):
        expect(user(part)).to_be_in_viewport(ratio=1)
    size = user("#narration").evaluate("text => parseFloat(getComputedStyle(text).fontSize)")
    assert size >= pixels
    assert user("#answer").get_attribute("data-answer") not in user("main").inner_text()
    assert user.violations() == []
