"""Exports of a comparison, and exports without captions."""

import io

import pytest
from PIL import Image

from tests.support.html import parse
from tests.support.inputs import SMALL_SNAKE, SNAKE, comparison_of, path_of
from webapp.presentation.puzzle import presentation

LINK = comparison_of(SMALL_SNAKE, "turn-late")
EXPORT = LINK.replace("/compare/", "/export/")


@pytest.mark.parametrize(
    ("query", "heading"), [("", "Second 3 · First difference"), ("?step=1", "Second 1")]
)
def test_the_command_draws_both_runs_at_the_links_step(gridreplay, tmp_path, query, heading):
    result = gridreplay(
        "export", "snake", f"https://a.example{LINK}{query}", "-o", tmp_path / "a.svg"
    )
    picture = (tmp_path / "a.svg").read_text(encoding="utf-8")
    assert result.status == 0
    assert f">The mistake: {presentation(SNAKE).mistakes['turn-late'].title}<" in picture
    assert all(f">{text}<" in picture for text in (heading, "The right run", "With the mistake"))


def test_an_html_file_says_that_it_has_one_run(gridreplay, tmp_path):
    result = gridreplay("export", "snake", LINK, "-o", tmp_path / "a.html")
    assert (result.status, (tmp_path / "a.html").exists()) == (0, True)
    assert "only the right run" in result.err


def test_an_altered_mistake_is_refused(gridreplay, client, tmp_path):
    result = gridreplay("export", "snake", LINK[:-1], "-o", tmp_path / "a.png")
    assert (result.status, "cut short" in result.err) == (2, True)
    assert client.get(f"{EXPORT[:-1]}.png").status_code == 404


@pytest.mark.parametrize("query", ["", "&size=1400"])
def test_the_route_makes_a_gif(client, query):
    gif = Image.open(io.BytesIO(client.get(f"{EXPORT}.gif?from=2&to=4{query}").data))
    assert gif.n_frames == 3
    assert gif.width > 1.4 * gif.height


def test_its_share_page_offers_what_a_comparison_has(client):
    page = parse(client.get(LINK.replace("/compare/", "/share/") + "?kind=embed"))
    assert [each["value"] for each in page.select("[name=kind]")] == ["link", "picture", "gif"]
    assert page.select_one("#share-link").text.endswith(f"{LINK}?step=3")


@pytest.mark.parametrize("format", ["png", "gif"])
def test_without_captions_the_board_alone_is_drawn(client, format):
    address = path_of(SMALL_SNAKE).replace("/r/", "/export/")
    picture = Image.open(io.BytesIO(client.get(f"{address}.{format}?captions=0&size=300").data))
    assert picture.size == (300, 300)
    assert "The head moves" not in client.get(f"{address}.svg?captions=0&step=1").text
