import pytest
from playwright.sync_api import expect

from tests.support.inputs import HUGE_SHARK, LONGEST_SNAKE, path_of
from tests.support.visitor import PHONE

PLAYERS = {"snake": path_of(LONGEST_SNAKE, 10_000), "shark": path_of(HUGE_SHARK, 498)}
PAGES = PLAYERS | {"home": "/", "rules": "/puzzles/shark-duplication"}
OVERFLOW = "root => [root.scrollWidth - root.clientWidth, root.scrollHeight - root.clientHeight]"

in_both_languages = pytest.mark.parametrize("locale", ["en-US", "ko-KR"])


@in_both_languages
@pytest.mark.parametrize("address", PLAYERS.values(), ids=PLAYERS)
def test_the_player_fits_1280_by_720(visit, address, locale):
    user = visit(address, locale=locale)
    assert user("html").evaluate(OVERFLOW) == [0, 0]
    assert user(".board").bounding_box()["width"] > 500


@in_both_languages
@pytest.mark.parametrize("address", PLAYERS.values(), ids=PLAYERS)
def test_a_phone_has_the_board_and_controls_on_its_first_screen(visit, address, locale):
    user = visit(address, locale=locale, **PHONE)
    for part in ("#answer", ".board", ".controls", "#narration"):
        expect(user(part)).to_be_in_viewport(ratio=1)


@in_both_languages
@pytest.mark.parametrize("address", PAGES.values(), ids=PAGES)
def test_nothing_is_wider_than_a_phone(visit, address, locale):
    user = visit(address, locale=locale, **PHONE)
    assert user("html").evaluate("root => root.scrollWidth") == 390


def test_a_phone_on_its_side_shows_the_board_and_the_controls(visit):
    user = visit(PLAYERS["shark"], **PHONE | {"viewport": {"width": 844, "height": 390}})
    for part in ("#answer", ".board", ".controls"):
        expect(user(part)).to_be_in_viewport(ratio=1)


def test_on_a_phone_a_tapped_cell_is_shown_with_the_board_and_the_step_buttons(visit):
    user = visit(PLAYERS["shark"], **PHONE)
    user.click_cell(2, 2)
    for part in ("[data-announce]", ".board"):
        expect(user(part)).to_be_in_viewport(ratio=1)
    scrolled = user.page.evaluate("() => scrollY")
    box = user("#forward").bounding_box()
    user.page.touchscreen.tap(box["x"] + 20, box["y"] + 20)
    user.sees_step(499)
    assert user.page.evaluate("() => scrollY") == scrolled > 0
