"""The test cases of Robot Vacuum."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from random import Random

from engine.board.cells import Cell, Direction, Shape
from engine.board.grid import Grid, moved_up
from engine.board.routes import maze, winding
from engine.board.shrinking import with_cells_set
from engine.puzzle import Cases
from engine.puzzles.robot_vacuum.setup import DIRTY, HEADINGS, SIZES, WALL, Setup


def _room(rows: int, columns: int, wall_chance: float = 0, random: Random | None = None) -> Grid:
    inside = ((row + 1, column + 1) for row, column in Shape(rows - 2, columns - 2).cells())
    floor = (cell for cell in inside if not random or random.random() >= wall_chance)
    return Grid.filled(Shape(rows, columns), WALL).changed(dict.fromkeys(floor, DIRTY))


_SCREENING = ("5 5\n1 1 0\n1 1 1 1 1\n1 0 0 1 1\n1 0 0 0 1\n1 0 0 0 1\n1 1 1 1 1\n",)
_EDGES = (
    # One cell; a corridor each way, entered in its middle; the largest room.
    Setup(_room(3, 3), (2, 2), Direction.UP).text(),
    Setup(_room(3, 9), (2, 5), Direction.LEFT).text(),
    Setup(_room(9, 3), (4, 2), Direction.RIGHT).text(),
    Setup(_room(4, 50), (3, 49), Direction.DOWN).text(),
    Setup(_room(50, 50), (25, 25), Direction.UP).text(),
)


def generate(random: Random, scale: float) -> Setup:
    low, high = 4 + round(44 * scale**3), 7 + round((SIZES.high - 7) * scale**2)
    rows, columns = random.randint(low, high), random.randint(low, high)
    # In a large room, many walls would halt the robot at once.
    wall_chance = random.choice([0.05, 0.15, 0.3]) * (1 - 0.9 * scale)
    cell = random.randint(2, rows - 1), random.randint(2, columns - 1)
    room = _room(rows, columns, wall_chance, random).changed({cell: DIRTY})
    return Setup(room, cell, random.choice(HEADINGS))


def unusual(random: Random, scale: float) -> Setup:
    """Generates a narrow room, an open one, a crowded one, or a maze with a few loops."""
    most = 9 + round((SIZES.high - 9) * scale)
    sides = [random.randint(SIZES.low, most), random.randint(SIZES.low + 1, most)]
    inside = Shape(*(side - 2 for side in random.sample(sides, 2)))
    start = random.choice([random.choice(inside.cells()), random.choice(inside.corners())])
    share = random.choice([0.1, 0.4, 0.7, 0.9, 1])
    floor = [cell for cell in inside.cells() if random.random() < share]
    dug = maze(random, inside, start) if share < 0.5 else []
    return _walled(inside, [*floor, *dug], start, random.choice(HEADINGS))


def extremes(random: Random) -> Iterator[Setup]:
    """Generates the largest and the narrowest rooms, and the longest corridors to back along."""
    most = SIZES.high - 2
    for inside in (
        Shape(most, most),
        Shape(1, most),
        Shape(most, 1),
        Shape(2, most),
        Shape(most, 2),
    ):
        for corner, heading in zip(inside.corners(), random.sample(HEADINGS, 4), strict=False):
            yield _walled(inside, inside.cells(), corner, heading)
    inside, middle = Shape(most, most), (most // 2, most // 2)
    for heading in HEADINGS:
        way = [cell if heading.rows else (cell[1], cell[0]) for cell in winding(inside)]
        yield _walled(inside, way, random.choice([way[0], way[-1]]), heading)
        yield _walled(inside, inside.cells(), random.choice(inside.cells()), heading)
        yield _walled(inside, maze(random, inside, middle), middle, heading)
    yield _walled(inside, [], (most, most), Direction.DOWN)


def _walled(inside: Shape, floor: Iterable[Cell], start: Cell, heading: Direction) -> Setup:
    """Returns a room with a wall around it, from cells that are counted within that wall."""
    dirty = {(row + 1, column + 1): DIRTY for row, column in (*floor, start)}
    room = Grid.filled(Shape(inside.rows + 2, inside.columns + 2), WALL).changed(dirty)
    return Setup(room, (start[0] + 1, start[1] + 1), heading)


def smaller(setup: Setup) -> Iterator[Setup]:
    room, (row, column) = setup.room, setup.cell
    rows, columns = room.shape
    cuts: list[tuple[int | None, int | None]] = [
        *((at, None) for at in range(rows - 1, 1, -1) if at != row),
        *((None, at) for at in range(columns - 1, 1, -1) if at != column),
    ]
    yield from (
        Setup(room.without(*cut), moved_up(setup.cell, *cut), setup.heading) for cut in cuts
    )
    others = (cell for cell in room.shape.cells() if cell != setup.cell)
    yield from (replace(setup, room=walled) for walled in with_cells_set(room, others, WALL))


CASES = Cases(
    _SCREENING, _EDGES, generate, unusual, extremes, smaller, work=lambda run: run.last + 1
)
