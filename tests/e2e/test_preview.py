import pytest
from playwright.sync_api import expect

from tests.support.inputs import SMALL_SHARK, SMALL_SNAKE, path_of


def choose(user, name, data):
    user("#file").set_input_files({"name": name, "mimeType": "text/plain", "buffer": data})


def test_typing_shows_the_puzzle_and_its_board_or_the_error(visit):
    user = visit()
    user("#input").fill("7\n1\n9 9")
    expect(user("#preview")).to_contain_text("Line 3: The row must be from 1 to 7")
    expect(user(".gutter mark")).to_have_text("3")
    user("#input").fill(SMALL_SHARK)
    expect(user("#preview")).to_contain_text("Wizard Shark and Duplication")
    expect(user("#preview .shark-duplication-fish > g")).to_have_count(3)
    expect(user(".gutter mark")).to_have_count(0)
    expect(user(".gutter")).to_have_text("1 2 3 4 5 6")
    user("#puzzle").select_option("snake")
    expect(user("#preview")).to_contain_text("valid input for another puzzle")
    user("#input").fill("")
    expect(user("#pick")).to_be_visible()


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp949"])
def test_a_chosen_file_fills_the_box(visit, encoding):
    user, text = visit(), f"예제 입력 1\n{SMALL_SNAKE}"
    choose(user, "예제.txt", text.replace("\n", "\r\n").encode(encoding))
    expect(user("#input")).to_have_value(text)
    user("#submit").click()
    expect(user("#answer")).to_have_text("12")


def test_a_dropped_file_can_be_undone(visit):
    user = visit()
    user("#input").fill("mine")
    dragged = user.page.evaluate_handle(
        """text => {
            const dragged = new DataTransfer();
            dragged.items.add(new File([text], "in.txt"));
            return dragged;
        }""",
        SMALL_SNAKE,
    )
    user("body").dispatch_event("drop", {"dataTransfer": dragged})
    expect(user("#input")).to_have_value(SMALL_SNAKE)
    user.press("Control+Z")
    expect(user("#input")).to_have_value("mine")


@pytest.mark.parametrize(
    ("data", "cause"),
    [(b"%PDF-1.7", "not plain text"), (b"1\n" * 10**6, "over our limit")],
    ids=["binary", "huge"],
)
def test_a_wrong_file_is_named_and_leaves_the_text(visit, data, cause):
    user = visit()
    user("#input").fill("mine")
    expect(user("#preview")).to_contain_text("mine")
    choose(user, "wrong.bin", data)
    expect(user("#preview")).to_contain_text("“wrong.bin”")
    expect(user("#preview")).to_contain_text(cause)
    expect(user("#input")).to_have_value("mine")


def test_an_oversized_paste_stays_in_the_box(visit):
    user = visit()
    user.paste("1" * 2_000_000)
    expect(user("#preview")).to_contain_text("over our limit")
    assert len(user("#input").input_value()) == 2_000_000


def test_notices_show_once_and_stay_out_of_the_copied_link(visit, server):
    user = visit()
    user.paste(f"{SMALL_SNAKE}ans: 99")
    expect(user("#notices")).to_have_text("Your paste expects 99; the answer is 12.")
    user("#share").click()
    assert user.clipboard() == server + path_of(SMALL_SNAKE, 0)
    user("#close-notices").click()
    expect(user("#notices")).to_have_count(0)


def test_a_table_of_tests_leads_to_each_replay(visit):
    user = visit()
    user.paste(f"{SMALL_SNAKE}\n4\n0\n1\n2 D")
    user.page.get_by_role("link", name="Replay test 2").click()
    expect(user("#answer")).to_have_text("6")


def test_a_replay_of_step_0_alone(visit):
    user = visit(path_of("1 0\n1 1 1\n4 4\n"))
    user.press("Space", "ArrowRight", "l", "End")
    user.settle()
    assert user.step == 0
    expect(user("#play")).to_have_accessible_name("Play (Space)")
