import pytest
from playwright.sync_api import expect

from tests.support.chromium import PLAIN_HOST
from tests.support.inputs import BOXED_IN, SMALL_SNAKE, TIED_HUNT, path_of

TAKEN, TIED = "M250,50 150,50 50,50 50,150", "M250,50 250,150 350,150 350,250"


def test_the_panel_follows_the_step(visit):
    user = visit(path_of(TIED_HUNT, 7))
    user.press("ArrowRight")
    expect(user("#panel")).to_contain_text("223 comes before 343")
    user.press("ArrowRight")
    expect(user("#panel")).to_contain_text("A smell disappears two rounds after")


def test_pointing_at_a_path_draws_it(visit):
    user = visit(path_of(TIED_HUNT, 8))
    user(".shark-duplication-paths .row").nth(1).hover()
    expect(user("#sketch .way")).to_have_attribute("d", TIED)
    user("#answer").hover()
    expect(user("#sketch *")).to_have_count(0)


def test_focusing_a_path_draws_it_until_the_step_changes(visit):
    user = visit(path_of(TIED_HUNT, 8))
    user("#panel").focus()
    user.press("Tab")
    expect(user("#sketch .way")).to_have_attribute("d", TAKEN)
    user.press("ArrowDown")
    expect(user("#sketch .way")).to_have_attribute("d", TIED)
    user.press("ArrowRight")
    expect(user("#sketch .way")).to_have_count(0)


def test_choosing_a_group_draws_each_barred_heading(visit):
    user = visit(path_of(BOXED_IN, 7))
    user(".shark-duplication-swims .row").first.click()
    expect(user("#sketch use[href='#barred']")).to_have_count(8)


def test_a_clicked_cell_leads_to_its_changes(visit):
    user = visit(path_of(SMALL_SNAKE))
    user.click_cell(3, 4)
    expect(user("[data-announce]")).to_have_text("(3, 4) apple")
    user("#change-forward").click()
    user.sees_step(5)
    expect(user("[data-announce]")).to_contain_text("head")
    user.press("]")
    user.sees_step(8)
    user.press("[")
    user.sees_step(5)


def test_the_arrows_choose_a_cell_until_escape(visit):
    user = visit(path_of(SMALL_SNAKE))
    user.press("i", "ArrowUp", "ArrowRight", "ArrowRight")
    expect(user("#announcer")).to_have_text("(1, 3) apple")
    user.sees_step(0)
    user.press("Escape", "ArrowRight")
    user.sees_step(1)


def test_the_input_marks_the_lines_in_effect(visit):
    user = visit(path_of(SMALL_SNAKE, 4))
    user.press("ArrowRight")
    expect(user("#input-text [aria-current]")).to_have_text(["3 4", "3 D"])


@pytest.mark.parametrize("host", ["127.0.0.1", PLAIN_HOST])
def test_copy_board_as_text(visit, server, host):
    user = visit(server.replace("127.0.0.1", host) + path_of("3\n2\n1 2\n3 3\n1\n9 D\n", 1))
    user.press("ArrowRight")
    user.sees_step(2)
    user("#copy-board").click()
    expect(user("#toast")).to_contain_text("Copied the board")
    assert user.clipboard() == "0 2 2\n0 0 0\n0 0 1\n"
