"""A set of puzzles, which is held in its address."""

import pytest

from tests.support.html import KOREAN, parse, words_in


def slugs(page):
    return [card["data-puzzle"] for card in page.select(".exhibit")]


@pytest.mark.parametrize(
    "puzzles",
    ["21611,3190", "21611%2C+3190,21611", "blizzard,Snake", "21611,3190).", "21611,3190입니다"],
)
def test_a_set_keeps_its_order_and_links_to_rules_and_judging(client, puzzles):
    page = parse(client.get(f"/set?puzzles={puzzles}"))
    assert slugs(page) == ["blizzard", "snake"]
    assert {"/puzzles/snake", "/submit/snake"} < {link["href"] for link in page.select("a")}


def test_a_title_stays_text_and_outlives_a_change_of_language(client):
    title = '<b>3주차</b> & "more"'
    page = parse(client.get("/set", query_string={"puzzles": "3190,14503", "title": title}))
    assert words_in(page.h1) == title
    page = parse(client.get(page.select_one(".language")["href"], follow_redirects=True))
    assert (page.html["lang"], words_in(page.h1), len(slugs(page))) == ("ko", title, 2)


def test_the_form_leads_to_a_short_address(client):
    assert client.get("/set").status_code == 200
    assert (
        client.get("/set?puzzles=3190&puzzles=21611&title=").location == "/set?puzzles=3190,21611"
    )


@pytest.mark.parametrize(
    ("query", "cause", "ticked"),
    [
        ({"puzzles": "3190,1000", "title": "a"}, "“1000” 문제는 여기에 없습니다", ["3190"]),
        ({"title": "a"}, "문제를 하나 이상", []),
        ({"puzzles": "3190", "title": "a" * 81}, "80자까지", ["3190"]),
    ],
)
def test_a_refusal_names_its_cause_and_keeps_the_form(client, query, cause, ticked):
    page = parse(response := client.get("/set", query_string=query, headers=KOREAN))
    assert response.status_code == 422
    assert cause in words_in(page.select_one("#refusal"))
    assert page.select_one("#set-title")["value"] == query["title"]
    assert [box["value"] for box in page.select("[checked]")] == ticked


def test_a_set_on_this_computer_says_that_others_cannot_open_it(client):
    assert parse(client.get("/set?puzzles=3190")).select("#local-only")
    assert not parse(client.get("/set?puzzles=3190", base_url="http://a.example")).select(
        "#local-only"
    )
