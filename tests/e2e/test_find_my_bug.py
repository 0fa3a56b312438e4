import re
import subprocess
import sys

import pytest
from playwright.sync_api import expect

from tests.support.inputs import MISTAKES, SMALL_SNAKE, SNAKE, comparison_of, path_of
from tests.support.kits import wrong_source
from tests.support.printing import snake_prints
from tests.support.visitor import PHONE

STARRED = [id for id, mistake in MISTAKES.items() if mistake.passes_samples]


def answer_until_settled(user, id):
    """Copies each test, runs the wrong program on it, and types in what it prints."""
    while user("#test-input").count():
        user("[data-copy='#test-input']").click()
        expect(user("#toast")).to_have_text("Copied")
        command = [sys.executable, "-c", wrong_source(id)]
        printed = subprocess.check_output(command, input=user.clipboard(), text=True)
        user("#output").fill(printed.strip())
        with user.page.expect_navigation():
            user("#output").press("Enter")
    expect(user("#diagnosis h2")).to_have_text("Your bug might be this mistake")
    expect(user("#diagnosis")).to_have_attribute("data-settled", "true")
    expect(user("[data-mistake]")).to_have_attribute("data-mistake", id)


@pytest.mark.parametrize("id", STARRED)
def test_each_starred_mistake_is_found_from_home_with_nothing_pasted(visit, id):
    user = visit()
    with user.page.expect_navigation():
        slug = "snake" if MISTAKES[id] in SNAKE.mistakes else "shark-duplication"
        user(f"[data-puzzle={slug}] a", has_text="Judge my code").click()
    with user.page.expect_navigation():
        user(".other-ways a").first.click()
    answer_until_settled(user, id)
    user.page.get_by_role("link", name="See it side by side").click()
    expect(user(".first-difference")).to_be_visible()


def test_my_program_printed_x_narrows_down(visit):
    user = visit("/find/snake/output?input=" + path_of("3\n0\n1\n1 D\n").rpartition("/")[2])
    expect(user("#input")).to_have_value("3\n0\n1\n1 D\n")
    user("#output").fill("3")
    with user.page.expect_navigation():
        user("#submit").click()
    expect(user("#diagnosis h2")).to_have_text("Your bug might be one of these 2")
    answer_until_settled(user, "turn-early")


def test_side_by_side_has_one_scrubber_and_a_lasting_link(visit):
    user = visit(comparison_of(SMALL_SNAKE, "turn-late"))
    user.sees_step(3)
    expect(user("#narration")).to_contain_text("(1, 4) should hold: head, facing down.")
    user.settle()
    heads = [frames for piece, frames in user.motion_after("ArrowRight") if piece == "head"]
    assert heads == [[[350, 50], [350, 150]], [[350, 50], [450, 50]]]
    expect(user(".run-wrong .differing rect")).to_have_count(2)
    step = user.drag_through(0.3, 0.8)
    user.sees_step(step)
    user("#share").click()
    visit(user.clipboard()).sees_step(step)
    user("#first-difference").click()
    user.sees_step(3)


def test_side_by_side_fits_the_screen_and_works_without_scripts(visit):
    address = comparison_of(MISTAKES["smell-accumulates"].example, "smell-accumulates")
    user = visit(address)
    for part in (".run-right", ".run-wrong", ".controls", "#narration"):
        expect(user(part)).to_be_in_viewport(ratio=1)
    # A phone stacks the boards, so that their numbers can be read. They fill its screen.
    user = visit(address, **PHONE)
    user(".run-right").evaluate("run => scrollBy(0, run.getBoundingClientRect().top)")
    for part in (".run-right", ".run-wrong", "#forward"):
        expect(user(part)).to_be_in_viewport(ratio=1)
    board = user(".run-wrong .board").bounding_box()
    assert board["y"] + board["height"] <= user("#forward").bounding_box()["y"]
    user = visit(address, java_script_enabled=False)
    user("#back").click()
    expect(user("#narration")).to_have_text("The boards are the same at this step.")


def test_debug_prints_show_the_first_wrong_board_and_the_reading_can_be_corrected(visit):
    wrong = SNAKE.play(SNAKE.read(SMALL_SNAKE), [MISTAKES["turn-late"]])
    user = visit("/find/snake")
    user("#by-prints").click()
    user("#input").fill(SMALL_SNAKE)
    user("#prints").fill(snake_prints(wrong, "brackets", first=1))
    user("#submit").click()
    expect(user("#finding")).to_have_attribute("data-step", "4")
    expect(user("#finding .run-wrong .differing rect")).to_have_count(2)
    expect(user("#reading")).to_contain_text("an apple is “-1”")
    user("#corrections summary").click()
    user("[name=steps]").select_option("start,second")
    user("#read-again").click()
    expect(user("#finding")).to_have_attribute("data-step", "0")
    user(".language").click()
    expect(user("#finding h2")).to_have_text("출력이 다릅니다")
    user("#open-step").click()
    expect(user.page).to_have_url(re.compile(r"/r/snake/"))
