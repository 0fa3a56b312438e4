import io

import pytest

from tests.support.html import KOREAN, parse, pasted_text, words_in
from tests.support.inputs import HUGE_SHARK, SMALL_SHARK, SMALL_SNAKE, path_of
from webapp.drawing.panels import TABS

ODD = [
    ("5\n1\n1 3\n0\n", "5", "Line 4: The number of turns L is “0”, outside the statement’s 1 to"),
    ("5\n3\n1 3\n1 3\n1 3\n1\n3 D\n", "8", "already on line 3. It counts once. Likewise line 5."),
    ("6\n0\n2\n5 D\n2 D\n", "8", "Line 5: Second 2 is listed after second 5."),
    ("5\n0\n2\n0 D\n2 L\n", "7", "The second X is “0”"),
    ("5\n0\n1\n0 L\n", "1", "The second X is “0”"),
    ("5\n0\n1\n999999 L\n", "5", "The second X is “999999”"),
    ("1\n0\n1\n1 D\n", "1", "The board size N is “1”"),
    ("150\n0\n1\n120 D\n", "270", "The board size N is “150”"),
    ("1 0\n1 1 1\n4 4\n", "1", "The number of rounds S is “0”"),
    ("0 2\n4 4\n", "0", "The number of fish M is “0”"),
    (HUGE_SHARK, "1004987780897992865318", "more than 1,000,000 fish after round"),
]


def submit(client, text, **options):
    return parse(client.post("/replays", data={"input": text}, follow_redirects=True, **options))


@pytest.mark.slow
@pytest.mark.parametrize(("text", "answer", "warning"), ODD, ids=range(len(ODD)))
def test_odd_input_plays_with_a_warning_for_everyone_with_the_link(client, text, answer, warning):
    for query in (f"{step}&tab={tab}" for step in (0, 1, 2, 3, 999) for tab in TABS):
        page = parse(client.get(path_of(text, query)))
        assert page.select_one("#answer")["data-answer"] == answer
        assert warning in words_in(page.select_one("[data-notice=warning]"))


def test_a_wrong_expectation_is_told_and_solve_still_succeeds(client, gridreplay):
    text, told = f"{SMALL_SNAKE}ans: 99", "Your paste expects 99; the answer is 12."
    result = gridreplay("solve", "snake", stdin=text)
    assert (result.status, result.out, result.err) == (0, "12\n", told + "\n")
    assert words_in(submit(client, text).select_one("[data-notice=mismatch]")) == told


def test_changes_are_told_but_left_out_of_the_shared_link(client):
    page = submit(client, f"Test 1\n{SMALL_SNAKE.lower()}good luck")
    assert words_in(page.select_one("#notices")) == (
        "To read your paste, we ignored headings and other text (lines 1, 11), "
        "read small letters as capitals."
    )
    assert page.select_one("#permalink")["href"] == "?step=0"


@pytest.mark.parametrize("query", ["notes=<b>_text.x_.", "expected=<b>", "expected=" + "9" * 5000])
def test_made_up_notices_are_dropped(client, query):
    response = client.get(f"{path_of(SMALL_SNAKE)}?{query}")
    assert (response.status_code, parse(response).select("#notices")) == (200, [])


def test_several_tests_give_a_table_and_keep_the_text(client, gridreplay):
    text = f"{SMALL_SNAKE}-> 12\n---\n4\n0\n1\n2 D\n-> 7\n"
    page = submit(client, text)
    rows = page.select("#tests tbody tr")
    assert [row.a["href"] for row in rows] == [path_of(SMALL_SNAKE), path_of("4\n0\n1\n2 D\n")]
    assert [row.li["data-notice"] for row in rows] == ["match", "mismatch"]
    assert pasted_text(page) == text
    links = gridreplay("link", "snake", stdin=text)
    assert links.out.split() == [f"http://127.0.0.1:8000{row.a['href']}" for row in rows]
    assert "Test 2: Your paste expects 7; the answer is 6." in links.err
    assert parse(client.post("/?lang=ko", data={"input": text, "submitted": 1})).select("#tests")


def test_a_file_is_read_without_scripts(client):
    file = (io.BytesIO(SMALL_SHARK.encode("utf-16")), "예제.txt")
    assert client.post("/replays", data={"file": file}).location == path_of(SMALL_SHARK)


def test_a_file_never_replaces_typed_text_unasked(client):
    form = {"input": "7\n3", "file": (io.BytesIO(SMALL_SHARK.encode()), "a.txt")}
    page = parse(client.post("/replays", data=form))
    assert pasted_text(page) == "7\n3"
    assert "both text and a file" in words_in(page.select_one("#refusal"))


@pytest.mark.parametrize("address", ["/replays", "/preview"])
def test_a_files_name_stays_text(client, address):
    file = (io.BytesIO(b"%PDF-1.7"), "<img src=x>\u202e.pdf")
    alert = parse(client.post(address, data={"file": file}, headers=KOREAN)).select_one(".alert")
    assert words_in(alert).startswith("“<img src=x><U+202E>.pdf”: 일반 텍스트가 아닙니다.")


def test_a_files_name_stays_text_in_a_terminal(gridreplay):
    assert gridreplay("solve", "snake", "\x1b[2J").err == "There is no such file: <U+001B>[2J\n"


NEAR_BLIZZARD = "반례\n3 1\n0 0 0\n4 0 0\n0 0 0\n1 1\n"


def test_a_near_miss_is_told_with_the_line_as_each_page_numbers_it(client):
    def told(response):
        return words_in(parse(response).select_one("[data-notice=near]"))

    form = {"input": NEAR_BLIZZARD}
    said = "Did you mean Wizard Shark and Blizzard? This fits it but for line"
    assert told(client.post("/preview", data=form)).startswith(f"{said} 4: ")
    assert told(client.post("/replays", data=form, follow_redirects=True)).startswith(f"{said} 3: ")
    assert told(
        client.post("/replays", data={"input": NEAR_BLIZZARD.replace("4", "1") + NEAR_BLIZZARD})
    )
    chosen = client.post("/replays", data=form | {"puzzle": "rain-dance"}, follow_redirects=True)
    assert not parse(chosen).select("[data-notice=near]")


def test_a_number_that_was_not_taken_for_an_answer_is_told(client, gridreplay):
    text = "4\n0\n1\n2 D\n돌려 보면 결과가 7이네요"
    page = parse(client.post("/replays", data={"input": text}, follow_redirects=True))
    told = words_in(page.select_one("[data-notice=unused]"))
    assert told.startswith("We did not take the number on line 5 for an expected answer.")
    assert told in gridreplay("solve", "snake", stdin=text).err
