"""The rules of Goodbye, Fine Dust!, in the statement's order."""

from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple

from engine.board.cells import Cell, neighbours_on
from engine.board.grid import Grid
from engine.puzzles.fine_dust.setup import PURIFIER, Setup
from engine.simulation.rules import PhasedRules, Round

PARTS = 5

Loop = Sequence[Cell]
"""The cells of one loop of air, in the order in which dust travels, without the purifier."""


class Phase(StrEnum):
    SPREAD = "spread"
    BLOW = "blow"


class Air(NamedTuple):
    """The state of a run: the dust, and the ways by which it moves."""

    dust: Grid
    purifier: Sequence[Cell]
    outlets: Grid
    """How many shares each cell hands out."""
    loops: Sequence[Loop]
    second: int = 0

    @property
    def total(self) -> int:
        return self.dust.total - PURIFIER * len(self.purifier)


class Rules(PhasedRules[Setup, Air]):
    """Phase p of second k is step 2(k - 1) + p."""

    def start(self, setup: Setup) -> Air:
        purifier = (setup.upper, 1), (setup.upper + 1, 1)
        return Air(setup.dust, purifier, self.outlets(setup), self.loops(setup))

    def is_over(self, setup: Setup, air: Air) -> bool:
        return air.second == setup.seconds

    def play_round(self, setup: Setup, air: Air) -> Round[Air]:
        yield Phase.SPREAD, (air := air._replace(dust=self.spread(air), second=air.second + 1))
        yield Phase.BLOW, air._replace(dust=self.blow(air))

    # 1. Spread

    def outlets(self, setup: Setup) -> Grid:
        """A cell hands a share to each neighbour that is in the room and is not the purifier."""
        around, dust = neighbours_on(setup.shape), setup.dust
        return Grid.from_cells(setup.shape, lambda at: sum(dust[n] != PURIFIER for n in around[at]))

    def spread(self, air: Air) -> Grid:
        """All cells hand out their shares at once. A share is a fifth, rounded down."""
        shares = [[amount // PARTS for amount in row] for row in air.dust.rows]
        for row, column in air.purifier:
            shares[row - 1][column - 1] = 0
        wall = [0] * len(shares[0])
        lines = air.dust.rows, air.outlets.rows, shares, [wall, *shares], [*shares[1:], wall]
        spread = Grid.of(
            [
                amount - outlets * share + above + below + left + right
                for amount, outlets, share, above, below, left, right in zip(
                    *line, [0, *line[2]], [*line[2][1:], 0], strict=False
                )
            ]
            for line in zip(*lines, strict=False)
        )
        return spread.changed(dict.fromkeys(air.purifier, PURIFIER))

    # 2. Blow

    def loops(self, setup: Setup) -> Sequence[Loop]:
        """The upper loop runs counter-clockwise, and the lower one clockwise."""
        (rows, columns), upper = setup.shape, setup.upper
        return _rim(upper, 1, columns), _rim(upper + 1, rows, columns)

    def blow(self, air: Air) -> Grid:
        """All the dust on each loop moves one cell along it."""
        rows, moved = air.dust.rows, dict[Cell, int]()
        for loop in air.loops:
            *amounts, swallowed = [rows[row - 1][column - 1] for row, column in loop]
            moved.update(zip(loop, [self.blown_out(swallowed), *amounts], strict=True))
        return air.dust.changed(moved)

    def blown_out(self, swallowed: int) -> int:
        """The purifier destroys what it swallows, and blows out clean air."""
        return 0

    def answer(self, air: Air) -> str:
        """The answer is all the dust that is left. The purifier holds none."""
        return str(air.total)


def _rim(near: int, far: int, columns: int) -> Loop:
    """Returns the loop that leaves along the purifier's row, and returns along a wall's."""
    way = 1 if far > near else -1
    between = range(near + way, far, way)
    return [
        *((near, column) for column in range(2, columns + 1)),
        *((row, columns) for row in between),
        *((far, column) for column in range(columns, 0, -1)),
        *((row, 1) for row in reversed(between)),
    ]
