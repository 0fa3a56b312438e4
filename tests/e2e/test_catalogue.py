"""Every puzzle in a real browser, and what only the larger boards do."""

import pytest
from playwright.sync_api import expect

from engine import catalog
from tests.e2e.test_layout import OVERFLOW
from tests.support.inputs import path_of
from tests.support.kits import each_puzzle, kit
from tests.support.visitor import PHONE
from tests.webapp.test_gallery import BOTH
from webapp.presentation.puzzle import presentation

ROBOT, BLIZZARD, RAIN = map(catalog.find, ("robot-vacuum", "blizzard", "rain-dance"))


def example(puzzle, number=0, step=None):
    chosen = presentation(puzzle).examples[number]
    return path_of(chosen.text, chosen.step if step is None else step, puzzle)


@pytest.mark.parametrize(("locale", "theme"), [("en-US", "light"), ("ko-KR", "dark")])
@each_puzzle
def test_stepping_fits_a_desktop_and_a_phone(visit, puzzle, locale, theme):
    first = max(presentation(puzzle).examples[0].step - 5, 0)
    desktop, phone = (
        visit(example(puzzle, step=first), locale=locale, color_scheme=theme, **device)
        for device in ({}, PHONE)
    )
    for step in range(first + 1, first + 6):
        for user in (desktop, phone):
            user("#forward").click()
            user.sees_step(step)
        assert desktop("html").evaluate(OVERFLOW) == [0, 0]
        assert phone("html").evaluate(OVERFLOW)[0] == phone(".story").evaluate(OVERFLOW)[0] == 0
        for part in (".board", ".controls", "#narration"):
            expect(phone(part)).to_be_in_viewport(ratio=1)
    expect(desktop("#panel")).to_have_attribute("aria-busy", "false")
    assert desktop.violations() == []


def test_the_gallery_narrows_while_someone_types(visit):
    user = visit()
    user("#input").fill("kept")
    user("#search").fill("어른")
    expect(user(".exhibit")).to_have_count(1)
    user.press("Enter")
    expect(user("#input")).to_have_value("kept")
    user(".exhibit-link").click()
    expect(user("h1")).to_have_text("Adult Shark 19237", use_inner_text=True)


def test_another_reading_is_one_click_away(visit):
    user = visit()
    user("#input").fill(BOTH)
    user("[data-read-as=rain-dance]").click()
    expect(user(".preview-board")).to_have_attribute("data-puzzle", "rain-dance")
    user("#submit").click()
    expect(user("h1")).to_contain_text("Rain Dance")


def test_clouds_glide_out_at_one_edge_and_in_at_the_other(visit):
    user = visit(example(RAIN, step=0))
    user.settle()

    def routes(key):
        return sorted(frames for _, frames in user.motion_after(key))

    # Three cells to the left, on a board of five.
    assert routes("ArrowRight") == [[[-200, 0], [-500, 0]], [[300, 0], [0, 0]]]
    assert routes("ArrowLeft") == [[[-300, 0], [0, 0]], [[200, 0], [500, 0]]]
    expect(user("[data-wraps]")).to_have_count(1)


def test_a_large_boards_numbers_appear_with_a_zoom_and_follow_the_step(visit):
    text = kit(RAIN).largest
    timeline, user = RAIN.play(RAIN.read(text)), visit(path_of(text, 9, RAIN))
    expect(user(".labels text")).to_have_count(0)
    user.press("+", "+", "+")
    for step in (9, 10):
        water = timeline.grid(step)[24][25]
        expect(user(".labels text[x='2550'][y='2450']")).to_have_text(str(water))
        user.press("ArrowRight")
    assert user(".labels text").count() < 250


def test_the_phase_bar_counts_waves_and_leads_to_them(visit):
    user = visit(example(BLIZZARD, step=3))
    expect(user(".phases [aria-current]")).to_have_text("Burst 1/3")
    user(".phases a", has_text="Regroup").click()
    user.sees_step(9)


def test_a_room_that_is_not_square_counts_from_0_and_keeps_the_cursor_inside(visit):
    user = visit(example(ROBOT, 1, step=0))
    expect(user("#narration")).to_contain_text("(2, 3)")
    expect(user("#rulers text")).to_have_count(7 + 5)
    user.click_cell(7, 7)
    expect(user(".cell-summary p")).to_have_text("(4, 6) wall")
    user.choose("coordinates=1")
    expect(user("#narration")).to_contain_text("(3, 4)")


def test_a_very_large_board_has_exact_numbers_wherever_one_zooms(visit):
    tornado, user = catalog.find("tornado"), visit()
    text = kit(tornado).largest
    timeline = tornado.play(tornado.read(text))
    user.paste(text)
    user("#step").fill("200000")
    user.press("Enter")
    user.sees_step(200_000)
    user("#step").blur()
    user.press(*"+" * 8)
    for step in (200_000, 200_001):
        sand = timeline.grid(step)[249][249]
        expect(user("[data-detail] text[x='24950'][y='24950']")).to_have_text(str(sand))
        expect(user("[data-detail]")).to_have_css("visibility", "visible")
        user.press("ArrowRight")


def test_the_round_buttons_work_over_the_longest_run(visit):
    belt = catalog.find("conveyor-belt")
    user = visit(path_of(kit(belt).largest, 599_396, belt))
    for button, step in [("forward", 599_397), ("forward", 599_400), ("back", 599_397)]:
        user(f"#round-{button}").click()
        user.sees_step(step)
    assert user("#step").evaluate("field => field.scrollWidth <= field.clientWidth")


def test_the_faces_of_the_unfolded_die_glide_with_a_tip(visit):
    user = visit(example(catalog.find("rolling-die"), step=0))
    user.settle()
    moving = {piece for piece, _ in user.motion_after("ArrowRight")}
    assert moving == {"die", "top", "east", "bottom", "west"}


def test_the_table_shows_and_copies_the_chosen_array(visit):
    user, chosen = visit(example(BLIZZARD)), presentation(BLIZZARD).examples[0]
    line = BLIZZARD.play(BLIZZARD.read(chosen.text)).state(chosen.step + 1).line
    user("#tab-table").click()
    user("#array").select_option("line")
    user("#forward").click()
    expect(user("#panel td")).to_have_text(list(map(str, line)))
    user("#copy-board").click()
    expect(user("#toast")).to_have_text("Copied: The line of marbles")
    assert user.clipboard() == " ".join(map(str, line)) + "\n"
