"""How programs print the belt: as one line of 2N values, or as its two sides."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

from engine.board.cells import Shape
from engine.board.grid import Grid
from engine.prints.boards import Board, any_phases, grid_prints
from engine.prints.grids import GridLayout, grids, spaced_rows
from engine.prints.layout import Layout
from engine.prints.printed import Row
from engine.puzzles.conveyor_belt.belt import each_of
from engine.puzzles.conveyor_belt.rules import Phase
from engine.puzzles.conveyor_belt.setup import cell_of, sides_of


def _ring_rows(length: int, line: str) -> list[Row]:
    rows = spaced_rows(line)
    return sides_of(rows[0]) if [len(row) for row in rows] == [2 * length] else []


def _rings(sample: Sequence[str], shape: Shape) -> Iterator[Layout]:
    rows_in = partial(_ring_rows, shape.columns)
    if any(map(rows_in, sample)):
        yield GridLayout("grid", shape.columns, 2, rows_in)


PRINTS = replace(
    grid_prints(
        boards=(Board("durability", lambda belt: Grid.of(sides_of(tuple(belt.durability)))),),
        phase_words={
            Phase.TURN: "turn|rotat|회전",
            Phase.WALK: "walk|move|이동",
            Phase.LOAD: "load|put|올리",
        },
        patterns=any_phases(tuple(Phase)),
        pieces=lambda belt: [cell_of(at, belt.setup.length) for at in each_of(belt.robots)],
    ),
    layouts=(_rings, grids),
)
