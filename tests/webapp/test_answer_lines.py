"""Answers of several lines, or of none."""

from dataclasses import replace

import pytest

from engine import catalog
from engine.diagnosis.cases import Case
from engine.diagnosis.jobs import ProcessResult
from engine.diagnosis.verdicts import judge
from tests.support.html import parse, words_in
from tests.support.inputs import SMALL_SNAKE, SNAKE, path_of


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
