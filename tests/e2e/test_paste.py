import re

import pytest
from playwright.sync_api import expect

from tests.support.inputs import HUGE_ANSWER, HUGE_SHARK, SMALL_SNAKE, path_of

# Chromium reports the status of a refused form as a console error.
REFUSED = ["status of 422"]


@pytest.mark.parametrize(("text", "answer"), [(SMALL_SNAKE, "12"), (HUGE_SHARK, HUGE_ANSWER)])
def test_paste_and_edit_again(visit, text, answer):
    user = visit()
    user.paste(text)
    user.sees_step(0)
    expect(user("#answer")).to_have_text(f"{int(answer):,}")
    user("#edit").click()
    expect(user("#input")).to_have_value(text)


def test_an_example_opens_with_one_click(visit):
    user = visit()
    user("[data-puzzle=snake] a", has_text="Replay").click()
    expect(user("#narration")).to_contain_text("the tail has not left yet")


def test_bad_input_comes_back_with_its_line_in_view(visit):
    text = "\n60\n40\n" + "".join(f"2 {column}\n" for column in range(1, 41)) + "1\n3 R\n"
    user = visit(expecting=REFUSED)
    user.paste(text)
    expect(user("#refusal")).to_contain_text("Line 45: A left turn is written L")
    expect(user("#input")).to_have_value(text)
    expect(user(".gutter mark")).to_be_in_viewport()
    user.press("Backspace", "D", "Control+Enter")
    expect(user("#answer")).to_have_text("63")


def test_a_puzzle_can_be_chosen_by_hand(visit):
    user = visit(expecting=REFUSED)
    user("#puzzle").select_option("shark-duplication")
    user.paste(SMALL_SNAKE)
    expect(user("#refusal")).to_contain_text("the number of fish M")
    expect(user("#puzzle")).to_have_value("shark-duplication")


def test_switching_language_keeps_what_was_typed(visit):
    user = visit(locale="ko-KR")
    expect(user("#submit")).to_have_text("리플레이 보기")
    user("#input").fill("7\n3")
    user(".language").click()
    expect(user("#submit")).to_have_text("Show the replay")
    expect(user("#input")).to_have_value("7\n3")


def test_the_language_switch_keeps_the_step_and_reaches_fetched_frames(visit):
    user = visit(path_of(SMALL_SNAKE))
    user.press("ArrowRight")
    user.sees_step(1)
    user(".language").click()
    expect(user("html")).to_have_attribute("lang", "ko")
    user.sees_step(1)
    user("#forward").click()
    expect(user("#narration")).to_contain_text("사과를 먹습니다")
    user.page.goto("/puzzles/snake")
    expect(user("h1")).to_contain_text("뱀")


def test_without_javascript_links_and_forms_step_through(visit):
    user = visit(java_script_enabled=False)
    user.paste(SMALL_SNAKE)
    expect(user("#play")).to_be_hidden()
    for link, step in [("#forward", 1), ("#last", 12), ("#back", 11), ("#first", 0)]:
        user(link).click()
        user.sees_step(step)
    user("#step").fill("7")
    user("#step-form button").click()
    user.sees_step(7)
    expect(user.page).to_have_url(re.compile(r"\?step=7$"))
    expect(user(".board")).to_be_visible()


def test_the_back_button_keeps_the_paste(visit):
    user = visit()
    user.paste(SMALL_SNAKE)
    user.page.go_back()
    expect(user("#input")).to_have_value(SMALL_SNAKE)
