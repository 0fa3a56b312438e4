"""Answers of several lines, or of none."""

from dataclasses import replace

import pytest

from engine import catalog
from engine.diagnosis.cases import Case
from engine.diagnosis.jobs import ProcessResult
from engine.diagnosis.verdicts import judge
from engine.paste.reading import read_paste
from tests.support.html import parse, words_in
from tests.support.inputs import SMALL_SNAKE, SNAKE, path_of
from webapp.wording.answers import first_difference
from webapp.wording.languages import translations


@pytest.mark.parametrize(
    ("answer", "solved", "shown"),
    [("1200\n-3", "1200\n-3\n", "1,200 / -3"), ("", "", "no output")],
)
def test_solve_and_the_player_give_the_text(client, gridreplay, monkeypatch, answer, solved, shown):
    rules = type("Rules", (SNAKE.rules,), {"answer": lambda self, game: answer})
    monkeypatch.setattr(catalog, "PUZZLES", (replace(SNAKE, rules=rules),))
    page = parse(client.get(path_of(SMALL_SNAKE))).select_one("#answer")
    assert (page["data-answer"], words_in(page)) == (answer, shown)
    linked = "http://localhost" + path_of(SMALL_SNAKE)
    monkeypatch.setattr("engine.paste.reading.PUZZLES", catalog.PUZZLES)
    assert gridreplay("solve", "snake", linked).out == solved
    assert gridreplay("solve", "snake", stdin=SMALL_SNAKE).out == solved


@pytest.mark.parametrize(
    ("expected", "printed", "verdict", "actual"),
    [
        ("5\n0", "5\n0\n", "accepted", "5\n0"),
        ("5\n0", "5 \r\n0\r\n\r\n", "accepted", "5\n0"),
        ("5\n0", "0\n5\n", "wrong-answer", "0\n5"),
        ("5\n0", "5\n", "wrong-answer", "5"),
        ("5\n0", "5\n0\n0\n", "wrong-answer", "5\n0\n0"),
        ("5\n0", "5 0\n", "wrong-answer", "5 0"),
        ("5\n0", "round 1\n5\n1 2 3\n0\n", "extra-output", "5\n0"),
        ("0", "0\n0\n", "wrong-answer", "0\n0"),
        ("", "\n", "accepted", ""),
        ("", "0\n", "wrong-answer", "0"),
        ("", "done\n", "extra-output", ""),
    ],
)
def test_the_judge_compares_line_by_line(expected, printed, verdict, actual):
    case = Case(replace(SNAKE, answer_lines=None), SMALL_SNAKE, expected, work=1, steps=1)
    run = judge(case, ProcessResult(0, printed.encode(), b"", 0, None))
    assert (run.verdict, run.answer) == (verdict, actual)


ICE = "2 1\n0 0 0 0\n0 5 0 0\n0 0 0 0\n0 0 0 9\n2\n"
"""An input of Firestorm, which answers 12 and 1."""
ROLLS, STAYS = "1 3 0 0 3\n0 5 0\n1 1 2\n", "1 1 0 0 1\n0\n1\n"
"""Inputs of Rolling the Die, which print three zeros and nothing."""


def test_solve_parts_the_tests_with_a_line(gridreplay):
    assert gridreplay("solve", "firestorm", stdin=ICE * 2).out == "12\n1\n---\n12\n1\n"
    assert gridreplay("solve", "14499", stdin=STAYS + ROLLS + STAYS).out == "---\n0\n0\n0\n---\n"


@pytest.mark.parametrize(
    ("after", "expected"),
    [
        ("12\n1", "12\n1"),
        ("-> 12 1", "12\n1"),
        ("정답 12\n1", "12\n1"),
        ("정답: 12 / 1", "12\n1"),
        ("예제 출력 1\n```\n12\n1\n```", "12\n1"),
        ("정답 1\n12\n7", "12\n7"),
    ],
)
def test_a_paste_states_an_answer_of_two_lines(after, expected):
    tests = read_paste(f"{ICE}{after}\n\n{ICE}").tests
    assert [test.expected for test in tests] == [expected, None]


def test_the_player_names_the_first_line_that_a_paste_expects_otherwise(client):
    page = parse(client.post("/replays", data={"input": f"{ROLLS}0\n0\n5"}, follow_redirects=True))
    said = (
        "expects 0 / 0 / 5; the answer is 0 / 0 / 0. They first differ on line 3: 5 instead of 0."
    )
    assert said in words_in(page.select_one("[data-notice=mismatch]"))


@pytest.mark.parametrize(
    ("slug", "text", "typed", "said"),
    [
        ("firestorm", ICE, "12\r\n0\r\n", "printed 12 / 0, but the answer is 12 / 1."),
        ("firestorm", ICE.replace("5", "6"), "13 1", "That is the right answer"),
        ("firestorm", ICE, "", "Type the whole numbers"),
        ("rolling-die", STAYS, "", "That is the right answer"),
        ("rolling-die", ROLLS, "", "They first differ on line 1: no output instead of 0."),
    ],
)
def test_a_typed_answer_may_have_several_lines_or_none(client, slug, text, typed, said):
    form = {"input": text, "output": typed}
    page = parse(client.post(f"/find/{slug}/output", data=form, follow_redirects=True))
    assert said in words_in(page.main)


def test_numbers_before_a_two_line_answer_are_extra_output():
    case = Case(catalog.find("firestorm"), ICE, "12\n1", work=1, steps=1)
    assert judge(case, ProcessResult(0, b"1\n2\n12\n1\n", b"", 0, None)).verdict == "extra-output"


def test_right_numbers_on_one_line_are_called_that():
    said = first_difference("284\n64", "284 64", translations("en"))
    assert said == "The numbers are right, but each belongs on a line of its own."


@pytest.mark.parametrize(
    ("slug", "text", "mistake", "step", "said"),
    [
        (
            "rolling-die",
            "1 2 0 0 3\n0 0\n2 1 2\n",
            "ignored-still-prints",
            1,
            "0 instead of no output",
        ),
        ("tornado", "3\n0 0 0\n0 0 0\n0 0 1\n", "remainder-outside-is-lost", 4, "0 instead of 1"),
    ],
)
def test_a_comparison_opens_where_the_answer_so_far_differs(
    client, slug, text, mistake, step, said
):
    address = path_of(text, puzzle=catalog.find(slug)).replace("/r/", "/compare/")
    page = parse(client.get(f"{address}/{mistake}"))
    assert page.select_one("#frame")["data-step"] == str(step)
    assert f"the answer so far is {said}." in words_in(page.select_one("#narration"))


@pytest.mark.parametrize("mistake", catalog.find("rolling-die").mistakes, ids=lambda each: each.id)
def test_the_two_sides_of_a_dies_comparison_show_different_things(client, mistake):
    address = path_of(mistake.example, puzzle=catalog.find("rolling-die"))
    page = parse(client.get(f"{address.replace('/r/', '/compare/')}/{mistake.id}"))
    right, wrong = (
        list(map(str, run.select(".field, figcaption span"))) for run in page.select(".run")
    )
    assert right != wrong


def test_a_comparison_of_the_belt_names_positions(client):
    belt = catalog.find("conveyor-belt")
    address = path_of("3 2\n1 2 1 2 1 2\n", puzzle=belt).replace("/r/", "/compare/")
    said = [
        words_in(parse(client.get(f"{address}/{mistake.id}")).select_one("#narration"))
        for mistake in belt.mistakes
    ]
    assert any(each.startswith("Position 2 should hold: durability ") for each in said)
    assert not any("(1, " in each for each in said)
