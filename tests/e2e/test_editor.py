from pathlib import Path

from playwright.sync_api import expect

from tests.support.inputs import SMALL_SNAKE, SNAKE, TAIL_FIRST, path_of
from tests.support.visitor import PHONE


def test_the_tail_first_input_is_built_on_the_board(visit):
    user = visit("/puzzles/snake")
    user.page.get_by_role("link", name="Make a test").click()
    expect(user("#size")).to_have_value("6")
    user("#size").fill("2")
    user.press("Enter")
    expect(user("#draft")).to_have_attribute("data-size", "2")
    for cell in [(1, 2), (2, 1), (2, 2)]:
        user.click_cell(*cell)
    user("#tool-steer").click()
    expect(user("#stage")).to_be_focused()
    user.press("ArrowRight", "ArrowDown", "ArrowLeft", "ArrowUp")
    expect(user("#input")).to_have_value(TAIL_FIRST)
    expect(user("#answer")).to_have_text("4")
    user("#copy").click()
    assert user.clipboard() == TAIL_FIRST
    with user.page.expect_download() as download:
        user("#download").click()
    assert Path(download.value.path()).read_text() == TAIL_FIRST
    user("#play").click()
    expect(user("#scrubber")).to_have_attribute("max", "4")


def test_text_and_board_stay_in_step_with_undo_and_redo(visit):
    user = visit(path_of(SMALL_SNAKE))
    user("#open-editor").click()
    expect(user("#size")).to_have_value("7")
    user("#input").fill("3\n1\n9 9\n")
    expect(user("#remark")).to_contain_text("Line 3: The row must be from 1 to 3")
    expect(user("#input")).to_have_value("3\n1\n9 9\n")
    user("#input").fill("3 0 1 1 d")
    expect(user("#answer")).to_have_text("4")
    expect(user("#size")).to_have_value("3")
    user("#undo").click()
    expect(user("#input")).to_have_value(SMALL_SNAKE)
    user.press("Control+Y")
    expect(user("#input")).to_have_value("3\n0\n1\n1 D\n")
    user(".language").click()
    expect(user("#input")).to_have_value("3\n0\n1\n1 D\n")


def test_fish_and_shark_from_the_keyboard(visit):
    user = visit("/edit/shark-duplication")
    user("#stage").focus()
    user.press("ArrowDown", "ArrowRight", "3")
    expect(user("#input")).to_have_value("2 3\n1 1 5\n2 2 3\n4 4\n")
    expect(user("#announcer")).to_contain_text("(2, 2) fish ↑")
    for tool, text in [
        ("turn", "2 3\n1 1 5\n2 2 4\n4 4\n"),
        ("shark", "2 3\n1 1 5\n2 2 4\n2 2\n"),
        ("remove", "1 3\n1 1 5\n2 2\n"),
    ]:
        user(f"#tool-{tool}").press("Space")
        user("#stage").press("Space")
        expect(user("#input")).to_have_value(text)
    user.press("ArrowUp", "ArrowLeft", "Space")
    expect(user("#remark")).to_contain_text("An input needs a fish")


def test_steering_by_touch(visit):
    user = visit("/edit/snake", **PHONE)
    for way in ("RIGHT", "RIGHT", "DOWN"):
        user(f"[data-direction={way}]").tap()
    expect(user("#input")).to_have_value("6\n0\n1\n2 D\n")
    assert user("html").evaluate("root => root.scrollWidth") == 390


def test_random_makes_a_legal_input_of_the_chosen_size(visit):
    user = visit("/edit/snake")
    user("#scale").select_option("large")
    user("#random").click()
    expect(user("#undo")).to_have_attribute("aria-disabled", "false")
    setup = SNAKE.read(user("#input").input_value())
    assert (setup.size > 90, SNAKE.warnings(setup)) == (True, [])


def test_refused_text_comes_back_with_undo_and_steering_outlives_a_click(visit):
    user = visit("/edit/snake")
    user("#input").fill("6\n0\nx")
    expect(user("#copy")).to_be_disabled()
    user.click_cell(3, 3)
    expect(user("#input")).to_have_value("6\n1\n3 3\n1\n10000 D\n")
    user("#undo").click()
    expect(user("#input")).to_have_value("6\n0\nx")
    user("#tool-steer").click()
    user("#redo").click()
    user.press("ArrowRight", "ArrowDown")
    expect(user("#input")).to_have_value("6\n1\n3 3\n1\n1 D\n")


def test_the_result_waits_for_edits_that_are_on_their_way(visit):
    user = visit("/edit/snake")
    network = user.page.context.new_cdp_session(user.page)
    slow = {"offline": False, "latency": 150, "downloadThroughput": -1, "uploadThroughput": -1}
    network.send("Network.enable")
    network.send("Network.emulateNetworkConditions", slow)
    expect(user("#size")).to_have_value("6")
    for _ in range(10):
        user("#size").press("ArrowUp", delay=60)
    user("#copy").click()
    expect(user("#toast")).not_to_be_empty()
    assert user.clipboard() == "16\n0\n1\n10000 D\n"
    user("#random").click()
    expect(user("#input")).not_to_have_value("16\n0\n1\n10000 D\n")
    expect(user("#draft")).to_have_attribute("data-size", "16")
    user("#input").fill(SMALL_SNAKE)
    user("#play").click()
    expect(user("#scrubber")).to_have_attribute("max", "12")
    user.page.go_back()
    expect(user("#input")).to_have_value(SMALL_SNAKE)
