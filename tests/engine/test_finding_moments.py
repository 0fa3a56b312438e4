from itertools import pairwise, product

from hypothesis import given, settings

from engine.puzzles.shark_duplication.events import Swam
from tests.support.inputs import BOXED_IN, ONE_FISH, SHARK, SMALL_SNAKE, SNAKE
from tests.support.strategies import shark_inputs, snake_inputs


def play(puzzle, text):
    return puzzle.play(puzzle.read(text))


def test_snake_marks():
    assert list(play(SNAKE, SMALL_SNAKE).marks()) == [
        *[(2, "meal"), (3, "turn"), (5, "meal"), (7, "turn")],
        *[(9, "meal"), (9, "turn"), (12, "crash")],
    ]


def test_a_turn_after_the_crash_has_no_mark():
    assert list(play(SNAKE, "2\n0\n1\n2 D\n").marks()) == [(2, "crash")]


def test_shark_marks():
    marks = list(play(SHARK, BOXED_IN).marks())
    assert marks[:5] == [(3, "meal"), (3, "tie"), (7, "stuck"), (8, "meal"), (8, "tie")]


@given(shark_inputs(most_rounds=20))
@settings(max_examples=30)
def test_every_stuck_fish_is_marked(text):
    timeline = play(SHARK, text)
    stuck = [step.index for step in timeline if any(swim.stayed for swim in step.all(Swam))]
    assert [mark.step for mark in timeline.marks() if mark.kind == "stuck"] == stuck


@given(snake_inputs())
@settings(max_examples=30)
def test_a_cell_changes_when_the_snakes_grid_does(text):
    timeline = play(SNAKE, text)
    grids = [timeline.grid(index) for index in range(len(timeline))]
    for row, column in product(range(len(grids[0])), repeat=2):
        values = pairwise(grid[row][column] for grid in grids)
        changed = [index for index, (old, new) in enumerate(values, 1) if old != new]
        assert timeline.changes((row + 1, column + 1)) == changed


def test_a_cell_changes_with_fish_shark_and_smell():
    assert play(SHARK, ONE_FISH).changes((2, 1))[:2] == [2, 3]
    assert 14 in play(SHARK, ONE_FISH).changes((2, 1))


def test_grids_and_measures():
    snake, shark = play(SNAKE, "3\n2\n1 2\n3 3\n1\n9 D\n"), play(SHARK, BOXED_IN)
    assert snake.grid(2) == [[0, 2, 2], [0, 0, 0], [0, 0, 1]]
    assert [snake.chart_value(index) for index in range(4)] == [1, 2, 2, 2]
    assert shark.grid(0) == [[2, 0, 0, 0], [0, 0, 0, 0], [0, 0, 0, 0], [1, 0, 0, 0]]
    assert (shark.chart_value(0), shark.chart_value(shark.last)) == (3, int(shark.answer))
