"""The home page's gallery, and texts that fit several puzzles."""

import pytest

from engine.catalog import PUZZLES
from tests.support.html import KOREAN, parse, words_in

BOTH = "3 1\n0 0 0\n2 0 0\n1 1 0\n1 1\n"
"""A Blizzard input, and so a Rain Dance input too."""


def cards(response):
    return [card["data-puzzle"] for card in parse(response).select(".exhibit")]


def test_the_paste_box_comes_before_a_picture_of_every_puzzle(client):
    page = parse(response := client.get("/"))
    assert sorted(cards(response)) == sorted(puzzle.slug for puzzle in PUZZLES)
    assert len(page.select_one("#paste").find_all_next(class_="exhibit")) == len(PUZZLES)
    assert len(page.select(".exhibit .picture")) == len(PUZZLES)


def test_the_easiest_puzzles_come_first(client):
    tiers = [words_in(each) for each in parse(client.get("/")).select(".exhibit .tier")]
    assert list(dict.fromkeys(tiers)) == ["Gold V", "Gold IV", "Gold III", "Gold II", "Gold I"]
    assert tiers == sorted(tiers, key=tiers.index)


@pytest.mark.parametrize(
    ("query", "slugs"),
    [
        ("14503", ["robot-vacuum"]),
        ("2161", ["rain-dance", "blizzard"]),
        ("16236번", ["baby-shark"]),
        ("문제 16236", ["baby-shark"]),
        ("Wizard Shark and the Blizzard", ["blizzard"]),
        ("아기상어", ["baby-shark"]),
        ("악", ["baby-shark"]),
        ("상어 비바", ["rain-dance"]),
        ("SHARK adult", ["adult-shark"]),
        ("<baby>", ["baby-shark"]),
        ("팩맨", ["shark-duplication"]),
        ("코드트리 나무타이쿤", ["rain-dance"]),
        ("백준 아기 상어", ["baby-shark"]),
        ("백준아기상어", ["baby-shark"]),
        ("[BOJ] 낚시왕 파이썬 풀이", ["fishing-king"]),
        ("삼성 SW 역량 테스트 기출 tornado", ["tornado"]),
        ("boj3190", ["snake"]),
        ("백준 1000번", []),
        ("골드 2", ["fishing-king"]),
        ("gold ii", ["fishing-king"]),
        ("tomato", []),
    ],
)
def test_the_search_takes_a_number_or_a_name_in_either_language(client, query, slugs):
    for path, headers in (("/", {}), ("/puzzles", KOREAN)):
        assert cards(client.get(path, query_string={"q": query}, headers=headers)) == slugs


def test_the_form_and_the_player_offer_every_puzzle_that_fits(client):
    for chosen, shown, other in (
        ("", "blizzard", "rain-dance"),
        ("21610", "rain-dance", "blizzard"),
    ):
        preview = parse(client.post("/preview", data={"input": BOTH, "puzzle": chosen}))
        assert preview.figure["data-puzzle"] == shown
        assert [each["data-read-as"] for each in preview.select("[data-read-as]")] == [other]
    player = parse(client.post("/replays", data={"input": f"{BOTH}-> 14"}, follow_redirects=True))
    offer = player.select_one("[data-notice=also] a")
    assert words_in(offer) == "This also reads as Wizard Shark and Rain Dance"
    rain = client.get(offer["href"], follow_redirects=True)
    assert rain.request.path.startswith("/r/rain-dance/")
    assert "expects 14" in words_in(parse(rain).select_one("#notices"))


def test_a_chosen_puzzle_gets_no_offer(client):
    assert "also" not in client.post("/replays", data={"input": BOTH, "puzzle": "21611"}).location


def test_a_legal_reading_wins_over_an_earlier_one_with_a_warning(client):
    with_a_gap = "3 1\n1 0 0\n0 0 0\n0 0 0\n1 1\n"
    assert client.post("/replays", data={"input": with_a_gap}).location.startswith("/r/rain-dance/")


def test_one_bad_value_is_put_down_to_the_puzzle_that_otherwise_fits(client):
    text = "4 5\n1 1 4\n1 1 1 1 1\n1 0 0 0 1\n1 0 0 0 1\n1 1 1 1 1"
    said = words_in(parse(client.post("/replays", data={"input": text})).select_one("#refusal"))
    assert said.startswith("Line 2: The heading must be from 0 to 3")
    assert said.endswith("(Read as input for Robot Vacuum.)")
