"""The rules of Wizard Shark and the Tornado, in the statement's order."""

from array import array
from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache
from itertools import chain
from typing import NamedTuple

from engine.board.cells import Direction
from engine.puzzles.tornado.desert import Desert
from engine.puzzles.tornado.setup import Setup
from engine.simulation.in_place import InPlaceRules

MOVE = "move"
"""The one phase of a round."""


class Share(NamedTuple):
    """One cell of the pattern, by how far it lies ahead of the tornado and to its side."""

    percent: int
    ahead: int
    aside: int


SHARES = (
    Share(5, 2, 0),
    *(Share(10, 1, side) for side in (1, -1)),
    *(Share(7, 0, side) for side in (1, -1)),
    *(Share(2, 0, side) for side in (2, -2)),
    *(Share(1, -1, side) for side in (1, -1)),
)
_REACH = 2

Offset = tuple[int, int]


class Rules(InPlaceRules[Setup, Desert]):
    """Step k is the tornado's kth move."""

    def start(self, setup: Setup) -> Desert:
        """The tornado starts on the centre."""
        return Desert(setup.size, array("H", chain.from_iterable(setup.sand.rows)), *setup.centre)

    def is_over(self, desert: Desert) -> bool:
        """The last move is the one onto (1, 1)."""
        return desert.row == 1 == desert.column

    def phases(self) -> Mapping[str, Callable[[Desert], None]]:
        return {MOVE: self.move}

    # 1. Advance

    def move(self, desert: Desert) -> None:
        """The tornado moves one cell along its spiral, and scatters the sand there."""
        if not desert.left:
            self.turn(desert)
        desert.left -= 1
        desert.row += desert.way.rows
        desert.column += desert.way.columns
        self.scatter(desert)

    def turn(self, desert: Desert) -> None:
        """The legs head left, down, right and up, with lengths of 1, 1, 2, 2, 3, 3 and so on."""
        desert.way, desert.left = desert.way.rotated(-90), desert.legs // 2 + 1
        desert.legs += 1
        desert.offsets = [
            rows * desert.size + columns for rows, columns in self.targets(desert.way)
        ]

    # 2. Scatter

    def scatter(self, desert: Desert) -> None:
        """All the sand on the tornado's cell is lifted, and lands in ten parts."""
        size, sand, row, column = desert.size, desert.sand, desert.row, desert.column
        here = (row - 1) * size + column - 1
        desert.lifted, sand[here] = sand[here], 0
        desert.parts = _parts(self, desert.lifted)
        if _REACH < row <= size - _REACH and _REACH < column <= size - _REACH:
            for offset, part in zip(desert.offsets, desert.parts):  # noqa: B905 - it is slower
                sand[here + offset] += part
            return
        for index, (rows, columns) in enumerate(self.targets(desert.way)):
            if 0 < row + rows <= size and 0 < column + columns <= size:
                sand[here + desert.offsets[index]] += desert.parts[index]
            else:
                self.fall_outside(desert, index)

    def targets(self, way: Direction) -> Sequence[Offset]:
        """The pattern turns with the move. The remainder's cell, one ahead, comes last."""
        return _targets(way)

    def shares(self, lifted: int) -> Sequence[int]:
        """Each share is taken from all that was lifted, and is rounded down on its own."""
        return [lifted * share.percent // 100 for share in SHARES]

    def fall_outside(self, desert: Desert, index: int) -> None:
        """A part that is aimed off the board is added to the answer."""
        desert.outside += desert.parts[index]

    # 3. Remainder

    def remainder(self, lifted: int, shares: Sequence[int]) -> int:
        """All that the nine shares leave goes one cell ahead."""
        return lifted - sum(shares)

    def answer(self, desert: Desert) -> str:
        """The answer is the sand that fell outside the board."""
        return str(desert.outside)


@lru_cache(maxsize=8192)
def _parts(rules: Rules, lifted: int) -> Sequence[int]:
    shares = rules.shares(lifted)
    return *shares, rules.remainder(lifted, shares)


@lru_cache(maxsize=4)
def _targets(way: Direction) -> Sequence[Offset]:
    side = way.rotated(90)
    return [
        (ahead * way.rows + aside * side.rows, ahead * way.columns + aside * side.columns)
        for _, ahead, aside in (*SHARES, Share(0, 1, 0))
    ]
