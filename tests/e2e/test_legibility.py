"""Numbers and narration can be read in embeds, in offline files and on a phone."""

from playwright.sync_api import expect

from engine.puzzles.rain_dance import RAIN_DANCE
from tests.support.inputs import SMALL_SHARK, SMALL_SNAKE, comparison_of, flooded, path_of
from tests.support.visitor import PHONE

NUMBERS = "#frame .labels text"


def embed_of(text, puzzle=None):
    return path_of(text, puzzle=puzzle).replace("/r/", "/embed/")


def test_an_embed_draws_numbers_where_there_is_room_and_zooms_where_there_is_none(visit):
    user = visit(embed_of(flooded(20), RAIN_DANCE), viewport={"width": 900, "height": 1000})
    expect(user(NUMBERS)).to_have_count(400)
    user.page.set_viewport_size({"width": 400, "height": 600})
    expect(user(NUMBERS)).to_have_count(0)
    user("#zoom-in").click()
    expect(user(NUMBERS).first).to_have_text("7")
    assert user.violations() == []


def test_an_offline_file_zooms_and_names_its_puzzle_and_step(visit, gridreplay, tmp_path):
    file = tmp_path / "replay.html"
    gridreplay("export", "rain-dance", "-o", file, "--every", 2, stdin=flooded(40))
    user = visit(file.as_uri())
    expect(user("h1")).to_have_text("Wizard Shark and Rain Dance")
    assert user("h1").bounding_box()["width"] > 100
    user.press("ArrowRight", "+", "+")
    expect(user(".compact-head p")).to_have_text("Step 2 / 5")
    expect(user(NUMBERS).first).to_have_text("7")


def test_the_error_page_in_an_embed_leads_out_of_the_frame(visit, server):
    for address in (embed_of(SMALL_SNAKE)[:-3], "/embed/snake/"):
        user = visit("/healthz", expecting=["404", "Content Security Policy", "favicon"])
        host = f"{server}/blog"
        page = f'<iframe src="{server}{address}" width="480" height="640"></iframe>'
        user.page.route(
            host, lambda route, *_, page=page: route.fulfill(body=page, content_type="text/html")
        )
        user.page.goto(host)
        links = user.page.frame_locator("iframe").locator("a")
        expect(links).to_have_count(1)
        with user.page.context.expect_page() as opened:
            links.click()
        expect(opened.value.locator("#input")).to_be_visible()


def test_inspecting_a_cell_on_a_phone_leaves_the_narration_in_view(visit):
    user = visit(path_of(SMALL_SHARK, 3), **PHONE)
    user.click_cell(2, 2)
    expect(user("#panel")).to_contain_text("(2, 2)")
    buttons, narration = user(".transport").bounding_box(), user("#narration").bounding_box()
    assert narration["y"] >= buttons["y"] + buttons["height"]
    assert user("#panel").bounding_box()["y"] < 844 - 120


def test_a_comparison_on_a_phone_has_boards_as_large_as_the_players(visit):
    user = visit(comparison_of(SMALL_SNAKE, "swap-ld"), **PHONE)
    assert [board.bounding_box()["width"] > 330 for board in user(".run .board").all()] == [
        True
    ] * 2
    expect(user("#forward")).to_be_in_viewport(ratio=1)
    assert user("html").evaluate("root => root.scrollWidth") == 390
