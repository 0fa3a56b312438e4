"""What a visitor has typed or set up outlives a lost request, a reload and a change of language."""

import pytest
from playwright.sync_api import expect

from tests.support.inputs import LONGEST_SNAKE, SMALL_SNAKE, TAIL_FIRST, path_of

LOST = ["Failed to", "Failed to fetch", "ERR_FAILED"]
EDITS = "**/edit/snake?build=*"
EMPTY = "6\n0\n1\n10000 D\n"


def test_text_typed_while_the_server_is_away_is_kept_and_then_used(visit):
    user = visit("/edit/snake", expecting=LOST)
    user.page.route(EDITS, lambda route: route.abort())
    user("#input").fill(SMALL_SNAKE)
    expect(user(".unsent-remark")).to_be_visible()
    user.click_cell(6, 6)
    user("#copy").click()
    expect(user("#toast")).to_have_text("Copied")
    assert user.clipboard() == SMALL_SNAKE
    user("#play").click()
    expect(user("#input")).to_be_focused()
    expect(user("#input")).to_have_value(SMALL_SNAKE)

    user.page.unroute(EDITS)
    expect(user("#answer")).to_have_text("12")
    user("#undo").click()
    expect(user("#input")).to_have_value(EMPTY)
    user("#redo").click()
    user("#play").click()
    expect(user("#scrubber")).to_have_attribute("max", "12")


def test_a_text_with_an_error_plays_nothing_and_is_never_lost(visit):
    user, typed = visit("/edit/snake"), "6\n1\n9 9"
    user.click_cell(2, 2)
    user("#input").fill(typed)
    expect(user("#remark")).to_contain_text("Line 3")
    user("#play").click()
    expect(user("#input")).to_be_focused()
    for leave in (user.page.reload, user(".language").click):
        with user.page.expect_navigation():
            leave()
        expect(user("#remark")).to_contain_text("9")
        expect(user("#input")).to_have_value(typed)
    user(".brand").click()
    user.page.go_back()
    expect(user("#input")).to_have_value(typed)
    user("#undo").click()
    expect(user("#input")).to_have_value("6\n1\n2 2\n1\n10000 D\n")


@pytest.mark.parametrize("answered", [True, False], ids=["answered", "on its way"])
def test_a_reload_right_after_an_edit_keeps_it(visit, answered):
    user = visit("/edit/snake", expecting=[*LOST, "abort"])
    user.page.clock.install()
    user.page.clock.pause_at(2**41)
    if not answered:
        user.page.route(EDITS, lambda route: None, times=1)
    user.click_cell(2, 2)
    expect(user("#slot")).to_have_attribute("aria-busy", str(not answered).lower())
    user.page.reload()
    user.page.clock.resume()
    expect(user("#input")).to_have_value("6\n1\n2 2\n1\n10000 D\n")


def test_a_reload_in_the_middle_of_typing_keeps_the_text(visit):
    user = visit("/edit/snake")
    user("#input").fill("6\n0\n1\n3")
    user.page.reload()
    expect(user("#input")).to_have_value("6\n0\n1\n3")


def test_undo_in_the_size_field_undoes_the_board_too(visit):
    user = visit("/edit/snake")
    user("#size").select_text()
    user.press("9", "Enter")
    expect(user("#draft")).to_have_attribute("data-size", "9")
    user.press("Control+Z")
    expect(user("#draft")).to_have_attribute("data-size", "6")
    expect(user("#size")).to_have_value("6")


def test_back_to_a_table_of_tests_after_a_change_of_theme(visit):
    user = visit()
    user.paste(SMALL_SNAKE + TAIL_FIRST)
    user("#tests a").first.click()
    user.choose("theme=dark")
    user.page.go_back()
    user.page.go_back()
    expect(user("#tests [data-answer]")).to_have_text(["12", "4"])
    expect(user("#input")).to_have_value(SMALL_SNAKE + TAIL_FIRST)


def test_back_to_a_refusal_after_a_change_of_language(visit):
    user = visit(expecting=["422"])
    user.paste("7\n0\n1\n3 R")
    with user.page.expect_navigation():
        user(".language").click()
    user.page.go_back()
    expect(user("#refusal")).to_contain_text("4")
    expect(user("#input")).to_have_value("7\n0\n1\n3 R")


def test_share_tells_of_a_lost_request_and_saves_what_its_fields_say(visit):
    user = visit(path_of(SMALL_SNAKE), expecting=LOST)
    user("#open-share").click()
    user("#kind-gif").click()
    expect(user("#share-to")).to_have_value("12")
    user.page.route("**/share/**", lambda route: route.abort(), times=1)
    user("#share-to").fill("3")
    user.press("Tab")
    expect(user("#share-lost")).to_be_visible()
    with user.page.expect_download() as download:
        user("#save-gif").click()
    assert download.value.suggested_filename == "snake-0-3.gif"
    expect(user("#share-lost")).to_be_hidden()


def test_a_change_of_preference_keeps_the_notices_the_zoom_and_the_loop(visit):
    user = visit()
    user.paste(f"{LONGEST_SNAKE}정답: 7")
    user.press("ArrowRight", "ArrowRight", "L", "+", "+")
    user.sees_step(2)
    view = user("#stage .field").get_attribute("viewBox")
    for setting in ("theme=dark", "coordinates=0", "lang=ko"):
        if setting == "lang=ko":
            with user.page.expect_navigation():
                user(".language").click()
        else:
            user.choose(setting)
        expect(user("[data-notice=mismatch]")).to_contain_text("7")
        expect(user("#loop-to")).to_have_value("12")
        expect(user("#frame .field")).to_have_attribute("viewBox", view)
        user.sees_step(2)
    user("#close-notices").click()
    user.choose("theme=light")
    expect(user("#notices")).to_have_count(0)


def test_what_an_earlier_release_kept_for_a_reload_still_opens(visit):
    address = path_of(SMALL_SNAKE)
    kept = f"sessionStorage.setItem('resume {address}', '[5,4,false]')"
    user = visit(address, before=lambda page: page.add_init_script(kept))
    user.sees_step(5)
    expect(user("#speed")).to_have_value("4")


def test_space_plays_after_the_list_of_keys_is_closed(visit):
    user = visit(path_of(LONGEST_SNAKE))
    user("#show-keys").click()
    user.press("Escape", "Space")
    expect(user("#play")).to_have_attribute("title", "Pause (Space)")
    expect(user("#keys")).to_be_hidden()


def test_typed_text_can_be_copied_while_the_server_hangs(visit):
    user = visit("/edit/snake", expecting=[*LOST, "abort"])
    user.page.route(EDITS, lambda route: None)
    user("#input").fill("6\n0\n1\n3 ")
    expect(user("#slot")).to_have_attribute("aria-busy", "true")
    user("#input").press_sequentially("D")
    user("#copy").click()
    expect(user("#toast")).to_have_text("Copied", timeout=2000)
    assert user.clipboard() == "6\n0\n1\n3 D"


def test_a_half_typed_line_stays_when_the_box_is_left(visit):
    user = visit("/edit/snake")
    user("#input").fill("6\n0\n1\n3 D\n15")
    expect(user("#answer")).to_have_text("9")
    user("h1").click()
    expect(user("#input")).to_have_value("6\n0\n1\n3 D\n15")
