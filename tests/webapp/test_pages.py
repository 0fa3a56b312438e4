import gzip
from itertools import product
from urllib.parse import urljoin

import pytest

from engine import catalog
from tests.support.html import KOREAN, parse, pasted_text, words_in
from tests.support.inputs import (
    HUGE_ANSWER,
    HUGE_SHARK,
    SMALL_SHARK,
    SMALL_SNAKE,
    comparison_of,
    path_of,
)

PAGES = [
    "/",
    "/nowhere",
    "/find/snake",
    "/edit/snake",
    "/find/shark-duplication/prints",
    comparison_of(SMALL_SHARK, "clockwise"),
    path_of(SMALL_SNAKE, 12),
    path_of(SMALL_SHARK, 8),
    *(f"/puzzles/{puzzle.slug}" for puzzle in catalog.PUZZLES),
]


@pytest.mark.parametrize("puzzle", ["", "snake", "3190"])
def test_a_paste_redirects_to_its_replay(client, puzzle):
    response = client.post("/replays", data={"input": SMALL_SNAKE, "puzzle": puzzle})
    assert (response.status_code, response.location) == (303, path_of(SMALL_SNAKE))


def test_a_huge_answer_is_exact(client):
    answer = parse(client.get(path_of(HUGE_SHARK))).select_one("#answer")
    assert answer["data-answer"] == HUGE_ANSWER == answer.get_text().replace(",", "")


@pytest.mark.parametrize(
    ("asked", "shown"),
    [
        ("5", 5),
        ("-3", 0),
        ("13", 12),
        ("9" * 5000, 12),
        ("", 0),
        ("abc", 0),
        ("7).", 7),
        ("007", 7),
    ],
    ids=lambda value: str(value)[:8],
)
def test_a_step_out_of_range_goes_to_the_nearest_end(client, asked, shown):
    page = parse(client.get(path_of(SMALL_SNAKE), query_string={"step": asked}))
    assert page.select_one("#frame")["data-step"] == str(shown)
    scrubber = page.select_one("input#scrubber[type=range]")
    assert (scrubber["min"], scrubber["value"], scrubber["max"]) == ("0", str(shown), "12")


def test_edit_input_returns_to_the_form_with_the_text(client):
    edit = parse(client.get(path_of(SMALL_SHARK))).select_one("#edit")["href"]
    page = parse(client.get(edit))
    assert pasted_text(page) == SMALL_SHARK
    assert not page.select("#puzzle [selected]")


@pytest.mark.parametrize("address", PAGES)
def test_pages_have_a_strict_policy_and_keep_to_it(client, address):
    response = client.get(address)
    page = parse(response)
    policy = response.headers["Content-Security-Policy"]
    assert "default-src 'none'" in policy
    assert "unsafe" not in policy
    assert not page.select("style, [style], script:not([src])")
    assert not [name for tag in page.find_all() for name in tag.attrs if name.startswith("on")]


@pytest.mark.slow
@pytest.mark.parametrize("address", PAGES)
def test_every_address_on_a_page_is_ours_and_opens(client, address):
    page = parse(client.get(address))
    tags = page.select("a:not([data-switch]), link, script, img")
    for target in {tag.get("href") or tag["src"] for tag in tags}:
        assert target.startswith(("/", "?")) or page.find(id=target.removeprefix("#"))
        assert client.get(urljoin(address, target)).status_code == 200, target


@pytest.mark.parametrize("address", PAGES)
def test_ids_are_unique_and_every_sprite_is_there(client, address):
    page = parse(client.get(address))
    ids = [tag["id"] for tag in page.select("[id]")]
    assert len(ids) == len(set(ids))
    assert {use["href"][1:] for use in page.select("use")} <= set(ids)


def test_scripts_are_typed_compressed_and_cached(client):
    script = parse(client.get(path_of(SMALL_SNAKE))).select_one("script")["src"]
    response = client.get(script, headers={"Accept-Encoding": "gzip"})
    assert response.mimetype == "text/javascript"
    assert b"htmx" in gzip.decompress(response.data)
    assert "immutable" in response.headers["Cache-Control"]


def test_only_static_files_are_served(client):
    assert client.get("/static/x/../pyproject.toml").status_code == 404


def test_health(client):
    assert client.get("/healthz").status_code == 200


def test_our_own_fault_gets_a_page_without_a_traceback(client, monkeypatch):
    monkeypatch.setattr("webapp.drawing.frames.frame", lambda *_: 1 / 0)
    response = client.get(path_of(SMALL_SNAKE), headers=KOREAN)
    assert response.status_code == 500
    assert words_in(parse(response).h1) == "서버에서 오류가 났습니다"
    assert "ZeroDivision" not in response.text


@pytest.mark.parametrize("slug", ["snake", "shark-duplication"])
def test_no_number_breaks_an_action_of_the_editor(client, slug):
    editor = catalog.find(slug).editor
    for action, value in product(editor.actions, [-1, -(10**30), 10**30]):
        numbers = dict.fromkeys(["step", "number", "row", "column"], value)
        form = {"draft": editor.start.text(), "action": action, "direction": "DOWN", **numbers}
        assert client.post(f"/edit/{slug}", data=form).status_code == 200, form
