import re

import pytest

from tests.support.html import KOREAN, parse, pasted_text, words_in
from tests.support.inputs import SMALL_SHARK

REFUSALS = [
    ("snake", "7 1\n", 1, "Expected the board size N alone on its line, but found “7 1”."),
    ("snake", "0\n", 1, "The board size N must be from 2 to 100, but it is “0”."),
    ("snake", "9" * 5000, 1, f"is “{'9' * 40}…”, which is over our limit of 320."),
    ("snake", "4\n-1\n", 2, "The number of apples K must be from 0 to 100"),
    ("snake", "4\n0\n1\n-1 D\n", 4, "The second X must be from 1 to 10,000"),
    ("snake", "4\n1\n0 2\n", 3, "The input counts from 1, even if your program counts from 0."),
    ("snake", "4\n0\n3\n2 D\n3 D\n2 D\n", 6, "There are two turns at second 2."),
    ("snake", "\nimport sys\n", 2, "This looks like source code: “import sys”."),
    ("snake", "1_0\n", 1, "The board size N must be a whole number, but it is “1_0”."),
    ("snake", "7\n2\n1 3\n1\n3 D\n", 4, "an apple’s row and column (2 of 2), but found “1”."),
    ("snake", "7\n1\n1 3\n3 4\n1\n3 D\n", 4, "K is 1, so the number of turns L should come next"),
    ("snake", "6\n1\n2 2\n3 D\n", 4, "the number of turns L alone on its line, but found “3 D”."),
    ("snake", "\n\n4\n1\n\n5 2\n", 6, "The row must be from 1 to 4, but it is “5”."),
    ("snake", "4\r\n1\r\n2 -1\r\n", 3, "The column must be from 1 to 4, but it is “-1”."),
    ("snake", "4\n1\n1 1\n", 3, "An apple cannot be on “1 1”"),
    ("snake", "4\n0\n1\n3 R\n", 4, "a right turn is written D, but this is “R”."),
    ("snake", "4\n0\n2\n2 D\n2 L\n", 5, "There are two turns at second 2."),
    ("snake", "4\n0\n2\n2 D\n", 5, "a turn’s second X and letter C (2 of 2), but the input ends."),
    ("snake", "4\n0\n1\n2 D\n3 D\n", 5, "L is 1, so the input should end here"),
    ("snake", SMALL_SHARK, 1, "valid input for another puzzle: Wizard Shark and Duplication."),
    ("23290", "1 4\n2 2 0\n4 3\n", 2, "The heading must be from 1 to 8, but it is “0”."),
    ("23290", "1 4\n2 2.5 1\n4 3\n", 2, "The column must be a whole number, but it is “2.5”."),
    ("23290", "1 4\n2 2 1\n", 3, "Expected the shark’s row and column, but the input ends."),
    ("23290", "1 4\n2 2 1\n3 3 3\n4 3\n", 3, "“3 3 3” looks like one more fish."),
    ("23290", "1 4\n2 2 1\n4 3\n1 1\n", 4, "Expected the end of the input, but found “1 1”."),
    ("23290", "1 4\n2 2 \x1bc\n", 2, "but it is “<U+001B>c”."),
    ("23290", "1 4\n</textarea><script>\n", 2, "but found “</textarea><script>”."),
]
every_refusal = pytest.mark.parametrize(
    ("puzzle", "text", "line", "cause"), REFUSALS, ids=[row[3][:50] for row in REFUSALS]
)


@every_refusal
def test_the_form_keeps_the_text_marks_the_line_and_names_the_cause(
    client, puzzle, text, line, cause
):
    response = client.post("/replays", data={"input": text, "puzzle": puzzle})
    page = parse(response)
    assert response.status_code == 422
    assert pasted_text(page) == text
    assert page.select_one(".gutter mark").get_text() == str(line)
    assert words_in(page.select_one("#refusal")).startswith(f"Line {line}: ")
    assert cause in words_in(page.select_one("#refusal"))
    assert page.select_one("#puzzle [selected]")


@every_refusal
def test_the_command_line_says_the_same(gridreplay, puzzle, text, line, cause):
    result = gridreplay("solve", puzzle, stdin=text)
    assert (result.status, result.out) == (2, "")
    assert result.err.startswith(f"Line {line}: ")
    assert cause in result.err


@pytest.mark.slow
@every_refusal
def test_korean_has_no_english_left(client, puzzle, text, line, cause):
    page = parse(client.post("/replays", data={"input": text, "puzzle": puzzle}, headers=KOREAN))
    message = words_in(page.select_one("#refusal"))
    assert message.startswith(f"{line}번째 줄: ")
    assert not re.search("[a-z]{2}", re.sub("“.*?”", "", message))


@pytest.mark.parametrize(
    ("form", "cause"),
    [
        ({}, "There is no input."),
        ({"input": " \n"}, "There is no input."),
        ({"input": "hello"}, "Expected the first line of a puzzle’s input, but found “hello”."),
        ({"input": SMALL_SHARK, "puzzle": "chess"}, "There is no puzzle called “chess”."),
    ],
)
def test_text_that_names_no_puzzle(client, form, cause):
    response = client.post("/replays", data=form)
    assert response.status_code == 422
    assert cause in words_in(parse(response).select_one("#refusal"))


def test_an_oversized_paste_gets_a_page(client):
    response = client.post("/replays", data={"input": "1" * 20_000_000})
    assert response.status_code == 413
    assert parse(response).select_one("[data-error=too-large]")
