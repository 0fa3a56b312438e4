"""The known mistakes of Fishing King. Each overrides one of the rules."""

from typing_extensions import override

from engine.board.cells import Direction, Shape
from engine.puzzles.fishing_king.pool import Lap, Pool, lap_along
from engine.puzzles.fishing_king.rules import Phase, Rules
from engine.puzzles.fishing_king.setup import WAYS, Setup
from engine.simulation.rules import Mistake, Round


class EatsOnLanding(Rules):
    @override
    def eat(self, pool: Pool) -> Pool:
        """Moves the sharks again on one board, one at a time in the order of the input."""
        starts, ends = pool.cells(pool.origins), pool.cells()
        board = {cell: index for index, cell in enumerate(starts)}
        for index in sorted(range(len(starts)), key=lambda at: pool.sharks[at].number):
            if board.get(starts[index]) == index:
                del board[starts[index]]
                board[ends[index]] = max(index, board.get(ends[index], index))
        left = set(board.values())
        return pool.keeping([index in left for index in range(len(starts))])


class LeftRightExchanged(Rules):
    @override
    def heading(self, code: int) -> Direction:
        return WAYS[{3: 4, 4: 3}.get(code, code)]


class PeriodTooLong(Rules):
    @override
    def steps(self, speed: int, length: int) -> int:
        return speed % (2 * length)


class HeadingNotKept(Rules):
    @override
    def swim(self, pool: Pool) -> Pool:
        pairs = zip(pool.sharks, pool.cells(), strict=True)
        places = bytes(shark.lap.places[cell, shark.first_heading] for shark, cell in pairs)
        return super().swim(pool._replace(places=places))


class TurningCostsAStep(Rules):
    @override
    def lap(self, shape: Shape, line: int, is_row: bool) -> Lap:
        return lap_along(shape, line, is_row, 1)


class SwimsBeforeCatch(Rules):
    @override
    def play_round(self, setup: Setup, pool: Pool) -> Round[Pool]:
        yield Phase.WALK, (pool := self.walk(pool))
        yield Phase.SWIM, (pool := self.swim(pool))
        yield Phase.EAT, (pool := self.eat(pool))
        yield Phase.CATCH, self.catch(pool)


MISTAKES = (
    Mistake(
        "eats-on-landing",
        EatsOnLanding,
        "2 2 3\n2 1 1 4 3\n2 2 1 2 1\n1 1 0 2 2\n",
        passes_samples=True,
    ),
    Mistake("left-right-exchanged", LeftRightExchanged, "2 3 2\n2 2 1 3 2\n2 3 0 2 1\n"),
    Mistake(
        "period-too-long", PeriodTooLong, "5 2 2\n1 2 3 1 2\n2 2 13 2 1\n", passes_samples=True
    ),
    Mistake("heading-not-kept", HeadingNotKept, "2 3 2\n2 3 1 3 2\n2 2 1 1 1\n"),
    Mistake("turning-costs-a-step", TurningCostsAStep, "2 2 1\n1 2 1 3 1\n"),
    Mistake("swims-before-catch", SwimsBeforeCatch, "2 2 1\n1 2 1 3 1\n"),
)
