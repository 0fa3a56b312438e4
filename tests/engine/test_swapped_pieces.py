"""Replacing one piece changes the run, its states and its events, with nothing else touched."""

from dataclasses import replace

import pytest

from engine.grid import Direction, on_board
from engine.puzzles.shark_duplication import SHARK_DUPLICATION as SHARK
from engine.puzzles.shark_duplication.events import Swam
from engine.puzzles.shark_duplication.sea import Phase, Smell
from engine.puzzles.snake import SNAKE
from engine.puzzles.snake.rules import Obstacle
from tests.inputs import TAIL_FIRST


def run(puzzle, text, **piece):
    return puzzle.timeline(puzzle.read(text), replace(puzzle.rules, **piece))


def walls_only(game, target):
    return None if on_board(target, game.size) else Obstacle.WALL


def clockwise(heading):
    return [heading.rotated(45 * turns) for turns in range(8)]


def last_of_the_best(scored):
    return max(reversed(scored), key=lambda entry: entry[1])[0]


COPIES_FIRST = (Phase.CAST, Phase.SWIM, Phase.DUPLICATE, Phase.HUNT, Phase.FADE)
SWAPS = [
    (SNAKE, TAIL_FIRST, {"crash": walls_only}, 4, 5),
    (SNAKE, TAIL_FIRST, {"eat": lambda game, target: False}, 4, 5),
    (SNAKE, TAIL_FIRST, {"answer": lambda game: game.second - 1}, 4, 3),
    (SHARK, "1 8\n1 3 4\n3 1\n", {"rotations": clockwise}, 1, 3),
    (SHARK, "1 8\n1 3 4\n3 1\n", {"choose": last_of_the_best}, 1, 27),
    (SHARK, "1 10\n1 2 4\n4 3\n", {"boxed_in": lambda group: None}, 7, 2),
    (SHARK, "1 12\n4 1 2\n2 1\n", {"raided": lambda sea, path: path.cells}, 1, 84),
    (SHARK, "1 10\n1 3 5\n3 4\n", {"smell": lambda sea, _: Smell(sea.round, sea.round + 1)}, 1, 29),
    (SHARK, "1 2\n4 1 2\n2 1\n", {"order": COPIES_FIRST}, 1, 0),
]


@pytest.mark.parametrize(("puzzle", "text", "piece", "right", "swapped"), SWAPS)
def test_a_swap_changes_the_answer(puzzle, text, piece, right, swapped):
    assert run(puzzle, text).answer == right
    assert run(puzzle, text, **piece).answer == swapped


def test_events_follow_the_swapped_piece():
    swim = run(SHARK, "1 1\n1 2 3\n4 4\n", rotations=clockwise)[2].first(Swam)
    assert [heading for heading, _ in swim.barred] == [Direction.UP, Direction.UP_RIGHT]
    assert swim.arrival == ((1, 3), Direction.RIGHT)


def test_the_timeline_follows_a_body_that_is_torn_apart():
    def free_the_neck(game):
        neck = game.body[-2]
        game.body.remove(neck)
        return neck

    timeline = run(SNAKE, "5\n1\n1 2\n1\n9 D\n", trail=free_the_neck)
    assert timeline[3].state.body == ((1, 1), (1, 4))
