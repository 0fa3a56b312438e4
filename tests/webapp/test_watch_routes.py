"""The route that draws what a browser saw of a program."""

import pytest

from tests.support.html import parse
from tests.support.inputs import SMALL_SNAKE


def sent(fact, differences, step=2):
    parting = ["differs", step, 1, differences, 7, [7, 3], [[0, []], [7, [[0, differences]]]]]
    choice = [fact, [], 0, True, [[1, []], [step, differences]], parting]
    return {"input": SMALL_SNAKE, "watch": [[choice], None], "chosen": None}


@pytest.mark.parametrize(
    ("fact", "differences", "sentence"),
    [
        ("head", [[0, -5]], "it gives (-5,\xa03), and should give (1,\xa03)."),
        ("heading", [[0, 9]], "it gives 9, 1, and should give right."),
        ("length", [[0, 9]], "it gives 9, and should give"),
        ("body", [[0, 1]], "it includes row 1, column 1, and should not."),
        ("body", [[2, 0]], "it should include row 1, column 3, and does not."),
        ("entered", [[2, 8]], "it is wrong at row 1, column 3."),
        ("body", None, "it holds something that can no longer be read that way."),
    ],
)
def test_any_value_is_drawn_and_worded(client, fact, differences, sentence):
    card = parse(client.post("/watch/snake", json=sent(fact, differences)))
    said = card.select_one("#watch-conclusion").text
    assert f"is right until second 1. After second 2, {sentence}" in said
    assert len(card.select("template[data-frame]")) == 2


@pytest.mark.parametrize(
    "body",
    [
        [],
        sent("tail", []),
        sent("body", [[10**6, 1]]),
        sent("body", [[0, "<b>"]]),
        sent("body", [], step=10**6),
        sent("body", []) | {"chosen": [1]},
    ],
)
def test_what_the_page_would_not_send_is_refused(client, body):
    assert client.post("/watch/snake", json=body).status_code == 400


@pytest.mark.parametrize(("cell", "is_plain"), [(2, True), (7, False)], ids=["head", "elsewhere"])
def test_a_difference_under_a_piece_is_drawn_as_plain_values(client, cell, is_plain):
    page = client.post("/watch/snake", json=sent("apples", [[cell, 1]])).text
    assert ('class="printed' in page) == is_plain


def test_a_plain_server_has_no_page_with_a_source(client):
    assert client.get("/watch/snake/key").status_code == 404
