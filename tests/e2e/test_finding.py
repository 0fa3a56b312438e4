import pytest
from playwright.sync_api import expect

from tests.support.inputs import HEAVY_SHARK, SMALL_SHARK, SMALL_SNAKE, path_of


def test_marks_and_event_keys(visit):
    user = visit(path_of(SMALL_SNAKE))
    for key, step in [("n", 2), ("n", 3), ("n", 5), ("p", 3), ("End", 12), ("p", 9)]:
        user.press(key)
        user.sees_step(step)
    user(".mark-turn use").nth(1).click()
    user.sees_step(7)


def test_stepping_by_round_and_by_phase(visit):
    user = visit(path_of(SMALL_SHARK, 2))
    for key, step in [("Shift+ArrowRight", 5), ("Shift+ArrowRight", 10), ("Shift+ArrowLeft", 5)]:
        user.press(key)
        user.sees_step(step)
    user(".phases a", has_text="Hunt").click()
    user.sees_step(3)


def test_a_loop_repeats_its_range(visit):
    user = visit(path_of(SMALL_SNAKE, 4))
    user("#speed").select_option("15")
    user("#scrubber").focus()
    user.press("a", "ArrowRight", "ArrowRight", "b")
    expect(user("#loop-to")).to_have_value("6")
    user.record_steps()
    user.press("Space")
    user.page.wait_for_function("() => stepsShown.length > 7")
    assert user.steps_shown[:7] == [4, 5, 6, 4, 5, 6, 4]
    user.press("l")
    user.sees_step(12)


def test_playing_backwards(visit):
    user = visit(path_of(SMALL_SNAKE, 5))
    user("#speed").select_option("15")
    user.record_steps()
    user("#rewind").click()
    user.sees_step(0)
    assert user.steps_shown == [4, 3, 2, 1, 0]


def test_the_chart_seeks(visit):
    user = visit(path_of(HEAVY_SHARK))
    user("#chart").click(position={"x": user("#chart").bounding_box()["width"] * 0.6, "y": 10})
    user.settle()
    assert user.step == pytest.approx(90, abs=1)


def test_zero_based_coordinates_reach_every_part(visit):
    user = visit(path_of(SMALL_SNAKE, 1))
    user.choose("coordinates=0")
    user.press("ArrowRight")
    expect(user("#narration")).to_contain_text("to (0, 2) and eats")
    expect(user("#panel")).to_contain_text("the cell ahead is (0, 2)")
    expect(user("#rulers text").first).to_have_text("0")
    user.click_cell(3, 4)
    expect(user("[data-announce]")).to_have_text("(2, 3) apple")
    user("#tab-table").click()
    expect(user("th[scope=col]")).to_have_text(list("0123456"))
