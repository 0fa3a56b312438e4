"""The known mistakes of Wizard Shark and Fireballs. Each overrides one of the rules.

A remainder that keeps its sign is not among them: it leads off the board, and so has no answer.
"""

from collections.abc import Sequence

from typing_extensions import override

from engine.board.cells import Cell, wrapped
from engine.puzzles.fireballs.rules import DIAGONAL, STRAIGHT, Rules, Sky
from engine.puzzles.fireballs.setup import Fireball, Setup
from engine.simulation.rules import Mistake


class PiecesFlyAtOnce(Rules):
    @override
    def scatter(self, sky: Sky, cell: Cell, pieces: list[Fireball]) -> list[tuple[Cell, Fireball]]:
        return [(wrapped([cell], each.way, each.speed, sky.size)[0], each) for each in pieces]


class ParityOfTheSum(Rules):
    @override
    def directions(self, met: Sequence[int]) -> Sequence[int]:
        return DIAGONAL if sum(met) % 2 else STRAIGHT


class OnlyEvenGoesStraight(Rules):
    @override
    def directions(self, met: Sequence[int]) -> Sequence[int]:
        return DIAGONAL if any(direction % 2 for direction in met) else STRAIGHT


class SpeedDividedByFour(Rules):
    @override
    def speed(self, met: Sequence[Fireball]) -> int:
        return sum(ball.speed for ball in met) // len(STRAIGHT)


class NothingBurnsOut(Rules):
    @override
    def burns_out(self, mass: int) -> bool:
        return False


class SpeedReducedEarly(Rules):
    @override
    def start(self, setup: Setup) -> Sky:
        slowed = [
            (at, ball._replace(speed=ball.speed % setup.size)) for at, ball in setup.fireballs
        ]
        return super().start(setup).holding(slowed)


MISTAKES = (
    Mistake("pieces-fly-at-once", PiecesFlyAtOnce, "4 2 2\n1 1 1 3 6\n1 2 4 4 0\n"),
    Mistake(
        "parity-of-the-sum",
        ParityOfTheSum,
        "4 3 2\n2 3 1 3 1\n3 2 1 12 2\n4 3 8 3 3\n",
        passes_samples=True,
    ),
    Mistake(
        "only-even-goes-straight",
        OnlyEvenGoesStraight,
        "4 3 2\n1 3 1 2 7\n4 1 1 2 0\n4 4 4 1 1\n",
        passes_samples=True,
    ),
    Mistake("speed-divided-by-four", SpeedDividedByFour, "4 2 2\n4 3 4 3 4\n1 3 1 2 0\n"),
    Mistake(
        "nothing-burns-out",
        NothingBurnsOut,
        "4 3 2\n4 2 1 2 4\n3 1 1 3 5\n4 4 1 2 6\n",
        passes_samples=True,
    ),
    Mistake(
        "speed-reduced-early",
        SpeedReducedEarly,
        "5 2 2\n2 1 1 9 0\n3 4 4 2 2\n",
        passes_samples=True,
    ),
)
