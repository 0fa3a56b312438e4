"""The rules of Wizard Shark and Fireballs, in the statement's order."""

from collections.abc import Collection, Sequence
from enum import StrEnum
from typing import NamedTuple

from engine.board.cells import Cell, Shape
from engine.puzzles.fireballs.setup import WAYS, Fireball, Setup
from engine.simulation.rules import PhasedRules, Round

PARTS = 5
STRAIGHT, DIAGONAL = (0, 2, 4, 6), (1, 3, 5, 7)

_DOWN, _ACROSS = [way.rows for way in WAYS], [way.columns for way in WAYS]


class Phase(StrEnum):
    FLY = "fly"
    SPLIT = "split"


class Sky(NamedTuple):
    """The state of a run: the fireballs, and the cell of each."""

    size: int
    cells: Sequence[Cell]
    balls: Sequence[Fireball]
    mass: int
    round: int = 0

    def by_cell(self) -> dict[Cell, list[Fireball]]:
        held: dict[Cell, list[Fireball]] = {}
        for cell, ball in zip(self.cells, self.balls, strict=True):
            held.setdefault(cell, []).append(ball)
        return held

    def holding(self, fireballs: Collection[tuple[Cell, Fireball]]) -> "Sky":
        """Returns the same moment with other fireballs."""
        cells, balls = [cell for cell, _ in fireballs], [ball for _, ball in fireballs]
        return self._replace(cells=cells, balls=balls, mass=sum([ball.mass for ball in balls]))


class Rules(PhasedRules[Setup, Sky]):
    """Phase p of round k is step 2(k - 1) + p."""

    def start(self, setup: Setup) -> Sky:
        return Sky(setup.size, (), (), 0).holding(setup.fireballs)

    def is_over(self, setup: Setup, sky: Sky) -> bool:
        return sky.round == setup.rounds

    def play_round(self, setup: Setup, sky: Sky) -> Round[Sky]:
        yield Phase.FLY, (sky := self.fly(sky._replace(round=sky.round + 1)))
        yield Phase.SPLIT, self.split(sky)

    # 1. Fly

    def fly(self, sky: Sky) -> Sky:
        """All fireballs jump at once, each by its speed, and wrap round the edges."""
        size, every = sky.size, Shape.square(sky.size).cells()
        cells = [
            every[
                (row - 1 + _DOWN[way] * speed) % size * size
                + (column - 1 + _ACROSS[way] * speed) % size
            ]
            for (row, column), (_, speed, way) in zip(sky.cells, sky.balls, strict=True)
        ]
        return sky._replace(cells=cells)

    # 2. Merge and split

    def split(self, sky: Sky) -> Sky:
        """Two or more on one cell are replaced by four pieces. One that is alone stays as it is."""
        if len(set(sky.cells)) == len(sky.cells):
            return sky
        settled: list[tuple[Cell, Fireball]] = []
        for cell, met in sky.by_cell().items():
            settled += self.scatter(sky, cell, self.pieces(met)) if met[1:] else [(cell, met[0])]
        return sky.holding(settled)

    def pieces(self, met: Sequence[Fireball]) -> list[Fireball]:
        """Each piece has a fifth of the masses together, rounded down."""
        mass, speed = sum(ball.mass for ball in met) // PARTS, self.speed(met)
        directions = self.directions([ball.direction for ball in met])
        return [] if self.burns_out(mass) else [Fireball(mass, speed, way) for way in directions]

    def speed(self, met: Sequence[Fireball]) -> int:
        """Their speed is the average of the speeds, rounded down."""
        return sum(ball.speed for ball in met) // len(met)

    def directions(self, met: Sequence[int]) -> Sequence[int]:
        """They go straight if the directions are all even or all odd, and otherwise diagonally."""
        return STRAIGHT if len({direction % 2 for direction in met}) == 1 else DIAGONAL

    def scatter(self, sky: Sky, cell: Cell, pieces: list[Fireball]) -> list[tuple[Cell, Fireball]]:
        """The pieces wait on their cell until the next Fly."""
        return [(cell, piece) for piece in pieces]

    # 3. Burn out

    def burns_out(self, mass: int) -> bool:
        """Pieces of mass 0 are removed."""
        return mass == 0

    def answer(self, sky: Sky) -> str:
        """The answer is all the mass that is left."""
        return str(sky.mass)
