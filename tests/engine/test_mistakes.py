import pytest

from engine.diagnosis.cases import generated_cases
from engine.simulation.comparison import Comparison
from tests.puzzles.snake import reference
from tests.support.inputs import MISTAKES, SHARK, SNAKE, TAIL_FIRST, shared_rows


def answer(puzzle, text, *ids):
    return puzzle.play(puzzle.read(text), [MISTAKES[id] for id in ids]).answer


@pytest.mark.parametrize("puzzle", [SNAKE, SHARK], ids=lambda puzzle: puzzle.slug)
def test_every_reference_row_is_reproduced(puzzle):
    rows = shared_rows(f"puzzles/{puzzle.number}/mistakes.jsonl")
    samples = shared_rows(f"puzzles/{puzzle.number}/samples.jsonl")
    assert {row["mistake"] for row in rows} <= {mistake.id for mistake in puzzle.mistakes}
    for row in rows:
        id = row["mistake"]
        on_samples = [answer(puzzle, sample["input"], id) for sample in samples]
        assert answer(puzzle, row["input"], id) == row["wrong_answer"], id
        assert on_samples == row["wrong_answers_on_samples"], id
        assert MISTAKES[id].passes_samples == (on_samples == [each["answer"] for each in samples])


def test_generated_games_get_long():
    cases = list(generated_cases(SNAKE, 0, [1] * 10))
    assert max(int(case.answer) for case in cases) > 2000
    assert [str(reference.snake(case.text)) for case in cases] == [case.answer for case in cases]


@pytest.mark.parametrize(
    ("puzzle", "text", "id", "step", "cells"),
    [
        (SNAKE, TAIL_FIRST, "tail-first", 4, [(1, 1), (2, 1)]),
        (SNAKE, TAIL_FIRST, "count-survived", 4, []),
        (SNAKE, "3\n0\n1\n1 D\n", "turn-late", 1, [(1, 2)]),
        (SNAKE, "3\n0\n1\n1 D\n", "stop-at-last-turn", 2, [(1, 2), (2, 2)]),
        (SNAKE, "3\n1\n1 2\n1\n1 D\n", "apple-transposed", 0, [(1, 2), (2, 1)]),
        (SNAKE, "3\n0\n1\n1 D\n", "tail-first", None, None),
        (SHARK, "1 1\n1 2 3\n4 4\n", "clockwise", 2, [(1, 1), (1, 3)]),
        (SHARK, "1 2\n4 1 2\n2 1\n", "copies-before-shark", 3, None),
    ],
)
def test_the_first_difference(puzzle, text, id, step, cells):
    setup = puzzle.read(text)
    comparison = Comparison(puzzle.play(setup), puzzle.play(setup, [MISTAKES[id]]))
    assert comparison.first_difference == step
    assert cells is None or comparison.differing_cells(step) == cells
