"""Where a pupil who likes 1 to 4 sits down, in rooms whose free seats hold 0."""

import pytest

from engine.board.cells import neighbours_on
from engine.board.grid import Grid
from engine.puzzles.shark_school.rules import Room, Rules
from engine.puzzles.shark_school.setup import Pupil, Setup
from tests.support.boards import grid_of

CHOICES = {
    "the first pupil takes (2, 2)": ("0 0 0 0 / 0 0 0 0 / 0 0 0 0 / 0 0 0 0", (2, 2)),
    "liked neighbours beat free ones": ("0 0 0 / 0 0 1 / 0 2 0", (2, 2)),
    "two liked beat one with more room": ("0 0 0 / 0 8 1 / 0 2 0", (3, 3)),
    "then free neighbours decide": ("0 0 0 / 0 0 0 / 0 1 0", (2, 2)),
    "then the row": ("0 0 0 / 0 1 0 / 0 0 0", (1, 2)),
    "then the column": ("0 1 0 / 0 8 0 / 0 0 0", (1, 1)),
    "a seat with nothing around is still taken": ("1 2 5 / 3 4 6 / 7 8 0", (3, 3)),
}


@pytest.mark.parametrize(("picture", "seat"), CHOICES.values(), ids=CHOICES)
def test_choose(picture, seat):
    seats = grid_of(picture)
    around = neighbours_on(seats.shape)
    free = Grid.from_cells(seats.shape, lambda at: sum(not seats[each] for each in around[at]))
    room = Room(seats, free, [Pupil(9, (1, 2, 3, 4))], turn=1)
    assert Rules().choose(Rules().count(room)) == seat


def test_each_pupil_scores_by_their_own_list():
    seats = grid_of("5 1 6 / 2 9 3 / 7 4 8")
    likes = {9: (1, 2, 3, 4), 1: (5, 6, 9, 8), 5: (1, 2, 7, 8), 6: (1, 5, 7, 8)}
    setup = Setup(tuple(Pupil(n, likes.get(n, ())) for n in range(1, 10)))
    scores = Rules().scores(setup, Room(seats, seats, setup.pupils))
    assert Grid.from_cells(seats.shape, scores.get) == grid_of("10 100 1 / 0 1000 0 / 0 0 0")
