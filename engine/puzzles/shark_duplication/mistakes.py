"""The known mistakes of Wizard Shark and Duplication. Each overrides one of the rules."""

from collections.abc import Collection, Mapping, Sequence

from typing_extensions import override

from engine.board.cells import Cell, Direction, neighbour, on_board
from engine.puzzles.shark_duplication.rules import SHARK_MOVES, Rules, eight_ways
from engine.puzzles.shark_duplication.sea import Barrier, Path, Phase, Sea, Smell
from engine.puzzles.shark_duplication.setup import SIZE, Group, Setup
from engine.simulation.rules import Mistake, Round


class NoRevisit(Rules):
    @override
    def may_take(self, path: Path) -> bool:
        return len(set(path.cells)) == len(path.cells)


class DoubleCount(Rules):
    @override
    def score(self, sea: Sea, fish_on: Mapping[Cell, int], path: Path) -> int:
        return sum(fish_on.get(cell, 0) for cell in path.cells)


class VisitedFlagCleared(Rules):
    @override
    def score(self, sea: Sea, fish_on: Mapping[Cell, int], path: Path) -> int:
        """Counts a cell twice on every out-and-back path from it but the first.

        The first such path clears the cell's visited flag for all the paths after it.
        """
        cells = path.cells
        if len(cells) == 3 and cells[0] == cells[2]:
            ways_out = (neighbour(cells[0], move) for move in SHARK_MOVES)
            if cells[1] != next(cell for cell in ways_out if on_board(cell, SIZE)):
                return sum(fish_on.get(cell, 0) for cell in cells)
        return super().score(sea, fish_on, path)


class BestStartsAtZero(Rules):
    @override
    def choose(self, scored: Sequence[tuple[Path, int]]) -> Path:
        return super().choose([(Path((), ()), 0), *scored])


class StartCellScoresZero(Rules):
    @override
    def score(self, sea: Sea, fish_on: Mapping[Cell, int], path: Path) -> int:
        return sum(fish_on.get(cell, 0) for cell in set(path.cells) - {sea.shark})


class EatsStartCell(Rules):
    @override
    def entered(self, sea: Sea, path: Path) -> Collection[Cell]:
        return sea.shark, *path.cells


class OffgridStepSkipped(Rules):
    @override
    def walk(self, shark: Cell, moves: tuple[Direction, ...]) -> Path:
        made, cells = [], [shark]
        for move in moves:
            if on_board(target := neighbour(cells[-1], move), SIZE):
                made.append(move)
                cells.append(target)
        return Path(tuple(made), tuple(cells[1:]))


class OrderUdlr(Rules):
    @override
    def moves(self) -> Sequence[Direction]:
        return Direction.UP, Direction.DOWN, Direction.LEFT, Direction.RIGHT


class TieLast(Rules):
    @override
    def choose(self, scored: Sequence[tuple[Path, int]]) -> Path:
        return super().choose(scored[::-1])


class SmellWholePath(Rules):
    @override
    def raided(self, sea: Sea, entered: Collection[Cell]) -> Collection[Cell]:
        return entered


class SmellOneRound(Rules):
    @override
    def smell_rounds(self) -> int:
        return 1


class SmellThreeRounds(Rules):
    @override
    def smell_rounds(self) -> int:
        return 3


class SmellForever(Rules):
    @override
    def fade(self, sea: Sea) -> Sea:
        return sea


class SmellAccumulates(Rules):
    @override
    def smell(self, sea: Sea, cell: Cell) -> Smell:
        left = sea.smells[cell].last_round - sea.round if cell in sea.smells else 0
        return Smell(sea.round, sea.round + left + self.smell_rounds())


class Clockwise(Rules):
    @override
    def rotations(self, heading: Direction) -> Sequence[Direction]:
        return eight_ways(heading, 45)


class StuckVanishes(Rules):
    @override
    def boxed_in(self, group: Group) -> None:
        return None


class SharkAndRowCol(Rules):
    @override
    def barrier(self, sea: Sea, cell: Cell) -> Barrier | None:
        in_line = cell[0] == sea.shark[0] or cell[1] == sea.shark[1]
        return super().barrier(sea, cell) or (Barrier.SHARK if in_line else None)


class SharkNotBlocking(Rules):
    @override
    def barrier(self, sea: Sea, cell: Cell) -> Barrier | None:
        if cell == sea.shark and cell not in sea.smells:
            return None
        return super().barrier(sea, cell)


class ShallowCopy(Rules):
    @override
    def swim(self, sea: Sea) -> Sea:
        after = super().swim(sea)
        return after._replace(recorded=after.fish)


class CopiesBeforeShark(Rules):
    @override
    def play_round(self, setup: Setup, sea: Sea) -> Round[Sea]:
        sea = sea._replace(round=sea.round + 1)
        yield Phase.CAST, (sea := self.cast(sea))
        yield Phase.SWIM, (sea := self.swim(sea))
        yield Phase.DUPLICATE, (sea := self.duplicate(sea))
        yield Phase.HUNT, (sea := self.hunt(sea))
        yield Phase.FADE, self.fade(sea)


class EatenFishReturn(Rules):
    @override
    def play_round(self, setup: Setup, sea: Sea) -> Round[Sea]:
        sea = sea._replace(round=sea.round + 1)
        yield Phase.CAST, (sea := self.cast(sea))
        yield Phase.SWIM, (swum := self.swim(sea))
        yield Phase.HUNT, (sea := self.hunt(swum))
        yield Phase.FADE, (sea := self.fade(sea))
        landing = {cell for cell, _ in sea.recorded}
        back = {group: count for group, count in swum.fish.items() if group[0] in landing}
        yield Phase.DUPLICATE, self.duplicate(sea._replace(fish={**sea.fish, **back}))


MISTAKES = (
    Mistake("no-revisit", NoRevisit, "1 2\n3 4 3\n1 1\n"),
    Mistake("double-count", DoubleCount, "2 1\n4 3 2\n4 4 3\n2 4\n"),
    Mistake("visited-flag-cleared", VisitedFlagCleared, "1 3\n3 4 1\n3 3\n"),
    Mistake("best-starts-at-zero", BestStartsAtZero, "1 2\n1 2 1\n4 3\n"),
    Mistake(
        "start-cell-scores-zero",
        StartCellScoresZero,
        "3 3\n3 1 7\n4 1 6\n4 1 4\n1 2\n",
        passes_samples=True,
    ),
    Mistake("eats-start-cell", EatsStartCell, "2 3\n4 2 6\n4 3 6\n2 2\n"),
    Mistake("offgrid-step-skipped", OffgridStepSkipped, "1 2\n4 1 6\n1 1\n"),
    Mistake("order-udlr", OrderUdlr, "1 2\n4 2 2\n1 4\n"),
    Mistake("tie-last", TieLast, "1 2\n4 1 6\n1 1\n"),
    Mistake("smell-whole-path", SmellWholePath, "1 3\n4 1 2\n2 1\n"),
    Mistake("smell-1-round", SmellOneRound, "1 3\n3 4 1\n3 3\n"),
    Mistake("smell-3-rounds", SmellThreeRounds, "1 4\n3 1 8\n3 1\n"),
    Mistake("smell-forever", SmellForever, "1 4\n3 1 8\n3 1\n"),
    Mistake("smell-accumulates", SmellAccumulates, "2 7\n2 4 3\n1 2 7\n4 2\n", passes_samples=True),
    Mistake("clockwise", Clockwise, "1 1\n1 3 4\n3 1\n"),
    Mistake("stuck-vanishes", StuckVanishes, "1 4\n1 2 1\n3 3\n"),
    Mistake("shark-and-row-col", SharkAndRowCol, "1 1\n3 2 8\n1 1\n"),
    Mistake("shark-not-blocking", SharkNotBlocking, "1 3\n3 4 1\n3 3\n"),
    Mistake("shallow-copy", ShallowCopy, "1 2\n4 1 6\n1 1\n"),
    Mistake("copies-before-shark", CopiesBeforeShark, "1 1\n2 2 1\n2 1\n"),
    Mistake("eaten-fish-return", EatenFishReturn, "2 1\n1 2 1\n2 1 4\n2 2\n"),
)
