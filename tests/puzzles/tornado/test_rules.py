"""The moves of Wizard Shark and the Tornado. A slash ends a row."""

from engine.board.cells import Shape
from engine.board.grid import Grid
from engine.puzzles.tornado import TORNADO
from engine.puzzles.tornado.setup import AMOUNTS, Setup
from tests.support.boards import grid_of


def heap(size, cell, amount):
    return TORNADO.play(Setup(Grid.filled(Shape.square(size)).changed({cell: amount})))


def test_the_path_spirals_from_the_centre_to_the_top_left():
    run = heap(5, (1, 1), 0)
    steps = {run.state(step).cell: step for step in range(len(run))}
    path = "24 23 22 21 20 / 9 8 7 6 19 / 10 1 0 5 18 / 11 2 3 4 17 / 12 13 14 15 16"
    assert Grid.from_cells(run.shape, steps.get) == grid_of(path)


def test_each_share_is_rounded_down_and_the_rest_goes_ahead():
    run = heap(5, (3, 2), 99)
    after = "0 1 0 0 0 / 9 6 0 0 0 / 63 0 0 0 0 / 9 6 0 0 0 / 0 1 0 0 0"
    assert (Grid.of(run.grid(1)), run.chart_value(1)) == (grid_of(after), 4)


def test_the_pattern_turns_with_the_move():
    run = heap(5, (4, 2), 100)
    after = "0 0 0 0 0 / 0 0 0 0 0 / 1 0 1 0 0 / 7 0 7 2 0 / 10 55 10 0 0"
    assert (Grid.of(run.grid(2)), run.chart_value(2)) == (grid_of(after), 2 + 5)


def test_the_last_cell_scatters_too():
    assert heap(3, (1, 1), 100).answer == str(100 - 7 - 2 - 1)


def test_the_most_sand_stays_far_within_16_bits():
    run = TORNADO.play(Setup(Grid.filled(Shape.square(61), AMOUNTS.limit)))
    assert max(run.state(step).lifted for step in range(len(run))) < 10 * AMOUNTS.limit < 2**16
