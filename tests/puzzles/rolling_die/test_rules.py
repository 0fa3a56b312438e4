import pytest

from engine.board.cells import Direction
from engine.puzzles.rolling_die import ROLLING_DIE
from engine.puzzles.rolling_die.rules import Faces, Rules, Table
from tests.support.boards import grid_of

DIE = Faces(top=1, bottom=6, north=2, south=5, east=3, west=4)
TIPS = {
    "east": (Direction.RIGHT, DIE._replace(top=4, east=1, bottom=3, west=6)),
    "west": (Direction.LEFT, DIE._replace(top=3, west=1, bottom=4, east=6)),
    "north": (Direction.UP, DIE._replace(top=5, north=1, bottom=2, south=6)),
    "south": (Direction.DOWN, DIE._replace(top=2, south=1, bottom=5, north=6)),
}
COPIES = {"an empty cell gets a copy": ("0", 6, 6), "another gives its number": ("9", 0, 9)}


@pytest.mark.parametrize(("way", "faces"), TIPS.values(), ids=TIPS)
def test_tip(way, faces):
    assert Rules().tip(Table(grid_of("0"), (1, 1), DIE, way=way)).faces == faces


@pytest.mark.parametrize(("before", "cell", "bottom"), COPIES.values(), ids=COPIES)
def test_copy(before, cell, bottom):
    table = Rules().copy(Table(grid_of(before), (1, 1), DIE))
    assert (table.map[1, 1], table.faces) == (cell, DIE._replace(bottom=bottom))


def test_x_is_the_row_and_an_ignored_command_changes_nothing():
    run = ROLLING_DIE.play(ROLLING_DIE.read("2 3 0 2 2\n1 2 0\n3 4 5\n1 3\n"))
    assert (run.state(0).cell, run.answer) == ((1, 3), "")
    assert run.cell_contents(0) == run.cell_contents(run.last)
