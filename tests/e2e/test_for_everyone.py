import pytest
from playwright.sync_api import expect

from engine import catalog
from tests.support.inputs import (
    BOXED_IN,
    LONGEST_SNAKE,
    SMALL_SNAKE,
    TIED_HUNT,
    comparison_of,
    path_of,
)
from tests.support.visitor import PHONE

LIGHT, DARK = "rgb(248, 247, 243)", "rgb(20, 25, 27)"
PAGES = [
    "/",
    "/nowhere",
    *(f"/puzzles/{puzzle.slug}" for puzzle in catalog.PUZZLES),
    *(path_of(TIED_HUNT, query) for query in ("8", "8&tab=cell", "8&tab=table", "8&tab=legend")),
    *(f"/find/snake{way}" for way in ("", "/output", "/prints", "?passed=20")),
    f"/find/snake?seen={path_of(SMALL_SNAKE).rpartition('/')[2]}.11",
    comparison_of(TIED_HUNT, "tie-last"),
    *(f"/edit/{puzzle.slug}" for puzzle in catalog.PUZZLES if puzzle.editor),
    *(path_of(TIED_HUNT, 8).replace("/r/", place) for place in ("/embed/", "/share/")),
    path_of(BOXED_IN, 7),
    path_of(LONGEST_SNAKE, 99),
]


@pytest.mark.parametrize("theme", ["light", "dark"])
@pytest.mark.parametrize("locale", ["en-US", "ko-KR"])
def test_axe_finds_no_violation(visit, theme, locale):
    user = visit(locale=locale, color_scheme=theme, expecting=["status of 404", "status of 422"])
    found = []
    for text in ("7\nx", f"Test\n{SMALL_SNAKE}12\n2\n0\n0\n-> 9", "Test\n2\n0\n0\n-> 9"):
        user.paste(text)
        found += user.violations()
    user.page.goto("/find/snake/prints")
    user("#prints").fill("2 0\n0 0\n\n0 2\n0 0\n\n2 0\n0 0\n")
    user.paste("2\n0\n1\n1 D")
    assert user("#finding .boards").count()
    found += user.violations()
    for address in PAGES:
        user.page.goto(address)
        found += user.violations()
    for opener in ("#open-settings", "#show-keys"):
        user(opener).click()
        found += user.violations()
    user.press("Escape")
    user("#open-share").click()
    for kind in ("picture", "gif", "embed"):
        user(f"#kind-{kind}").check()
        user(f"#fields-{kind}").wait_for()
        found += user.violations()
    assert found == []


def test_the_theme_follows_the_system_until_one_is_chosen(visit):
    user = visit(path_of(SMALL_SNAKE, 3), color_scheme="dark")
    expect(user("body")).to_have_css("background-color", DARK)
    user.choose("theme=light")
    user.sees_step(3)
    user.page.goto("/")
    expect(user("body")).to_have_css("background-color", LIGHT)


def test_the_speed_is_remembered(visit):
    user = visit(path_of(LONGEST_SNAKE))
    user("#speed").select_option("60")
    user.page.reload()
    expect(user("#speed")).to_have_value("60")


@pytest.mark.parametrize(("motion", "glides"), [("no-preference", True), ("reduce", False)])
def test_reduced_motion_is_honoured(visit, motion, glides):
    user = visit(path_of(SMALL_SNAKE), reduced_motion=motion)
    user.settle()
    assert bool(user.motion_after("ArrowRight")) is glides
    user.sees_step(1)


def test_a_question_mark_lists_the_keys(visit):
    user = visit(path_of(SMALL_SNAKE))
    user.press("?")
    expect(user("#keys")).to_contain_text("Play or pause")
    user.press("ArrowRight", "Escape")
    expect(user("#keys")).to_be_hidden()
    assert user.step == 0


def test_keys_do_nothing_in_a_field(visit):
    user = visit(path_of(SMALL_SNAKE, 3))
    user.settle()
    user("#step").focus()
    user.press("End", "ArrowLeft", "n", "Space", "?")
    assert user.step == 3
    expect(user("#keys")).to_be_hidden()


def test_a_focused_list_keeps_its_keys(visit):
    user = visit(path_of(SMALL_SNAKE, 3))
    user("#speed").press("End")
    expect(user("#speed")).to_have_value("500")
    assert user.step == 3


def test_space_still_plays_after_a_click_on_a_button(visit):
    user = visit(path_of(SMALL_SNAKE))
    user("#share").click()
    user.press("Space")
    expect(user("#play")).to_have_accessible_name("Pause (Space)")


def test_a_screen_reader_hears_manual_steps_and_is_not_flooded_in_play(visit):
    user = visit(path_of(LONGEST_SNAKE))
    user.press("ArrowRight")
    expect(user("#announcer")).to_contain_text("Second 1. The head moves right to (1, 2)")
    user.press("Space")
    user.page.wait_for_function("() => document.querySelector('#frame').dataset.step >= 4")
    expect(user("#announcer")).to_contain_text("Second 1.")
    user.press("Space")
    expect(user("#announcer")).to_contain_text(f"Second {user.step}.")


def test_the_board_reads_as_a_table(visit):
    user = visit(path_of(SMALL_SNAKE, 1))
    user("#tab-table").click()
    user.press("ArrowRight")
    row = user.page.get_by_role("table").get_by_role("row").nth(1)
    expect(row.get_by_role("cell")).to_have_text(["", "tail", "head, facing right", *[""] * 4])


def test_touch_targets_are_comfortable(visit):
    user = visit(path_of(TIED_HUNT, "8&tab=cell"), **PHONE)
    sizes = user(":is(.button, select, input, .tabs a, .phases a):visible").evaluate_all(
        "all => all.map(each => [each.outerHTML, Math.min(each.offsetWidth, each.offsetHeight)])"
    )
    assert len(sizes) > 25
    assert [target for target, size in sizes if size < 44] == []
