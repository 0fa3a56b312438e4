"""The rules of Wizard Shark and Duplication, in the statement's order."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from functools import cache
from itertools import accumulate, product

from engine.board.cells import Cell, Direction, neighbour, on_board
from engine.puzzles.shark_duplication.sea import Barrier, Path, Phase, Sea, Smell, per_cell
from engine.puzzles.shark_duplication.setup import SIZE, Group, Setup
from engine.simulation.rules import PhasedRules, Round

SHARK_MOVES = (Direction.UP, Direction.LEFT, Direction.DOWN, Direction.RIGHT)
"""The shark's four moves, in the statement's dictionary order."""


class Rules(PhasedRules[Setup, Sea]):
    """The rules of the five phases. Phase p of round k is step 5(k - 1) + p."""

    def start(self, setup: Setup) -> Sea:
        return Sea(round=0, fish=Counter(setup.fish), shark=setup.shark, smells={}, recorded={})

    def is_over(self, setup: Setup, sea: Sea) -> bool:
        return sea.round == setup.rounds

    def play_round(self, setup: Setup, sea: Sea) -> Round[Sea]:
        sea = sea._replace(round=sea.round + 1)
        yield Phase.CAST, (sea := self.cast(sea))
        yield Phase.SWIM, (sea := self.swim(sea))
        yield Phase.HUNT, (sea := self.hunt(sea))
        yield Phase.FADE, (sea := self.fade(sea))
        yield Phase.DUPLICATE, self.duplicate(sea)

    # 1. Cast

    def cast(self, sea: Sea) -> Sea:
        """Every fish is recorded, with its cell and heading."""
        return sea._replace(recorded=sea.fish)

    # 2. Swim

    def swim(self, sea: Sea) -> Sea:
        """Each fish moves one cell, independently of the others."""
        fish: dict[Group, int] = {}
        for group, count in sea.fish.items():
            if arrival := self.steer(sea, group):
                fish[arrival] = fish.get(arrival, 0) + count
        return sea._replace(fish=fish)

    def steer(self, sea: Sea, group: Group) -> Group | None:
        """A fish takes the first open heading, and keeps it."""
        cell, heading = group
        for tried in self.rotations(heading):
            target = neighbour(cell, tried)
            if not self.barrier(sea, target):
                return target, tried
        return self.boxed_in(group)

    def rotations(self, heading: Direction) -> Sequence[Direction]:
        """A fish tries its heading, and then rotates 45° at a time, counter-clockwise."""
        return eight_ways(heading, -45)

    def barrier(self, sea: Sea, cell: Cell) -> Barrier | None:
        """A cell is barred if it is off the board, holds the shark or smells."""
        if not on_board(cell, SIZE):
            return Barrier.EDGE
        if cell == sea.shark:
            return Barrier.SHARK
        if cell in sea.smells:
            return Barrier.SMELL
        return None

    def boxed_in(self, group: Group) -> Group | None:
        """With all eight headings barred, a fish stays and keeps its heading."""
        return group

    # 3. Hunt

    def hunt(self, sea: Sea) -> Sea:
        """The shark takes the best path. Fish on it are removed, and their cells smell."""
        path = self.choose(self.scored_paths(sea))
        raided = self.raided(sea, self.entered(sea, path))
        fish = {group: count for group, count in sea.fish.items() if group[0] not in raided}
        smells = {**sea.smells, **{cell: self.smell(sea, cell) for cell in raided}}
        return sea._replace(fish=fish, shark=(sea.shark, *path.cells)[-1], smells=smells)

    def scored_paths(self, sea: Sea) -> list[tuple[Path, int]]:
        """The shark weighs every path that it may take."""
        fish_on = per_cell(sea.fish)
        return [(path, self.score(sea, fish_on, path)) for path in self.paths(sea.shark)]

    @cache  # noqa: B019 - `with_mistakes` keeps each instance for ever anyway
    def paths(self, shark: Cell) -> Sequence[Path]:
        """A path has three moves. Paths are tried in dictionary order."""
        walks = (self.walk(shark, moves) for moves in product(self.moves(), repeat=3))
        return [path for path in walks if path and self.may_take(path)]

    def moves(self) -> Sequence[Direction]:
        """In the dictionary, up comes first, then left, down and right."""
        return SHARK_MOVES

    def walk(self, shark: Cell, moves: tuple[Direction, ...]) -> Path | None:
        """Moves that leave the board make no path."""
        cells = tuple(accumulate(moves, neighbour, initial=shark))[1:]
        return Path(moves, cells) if all(on_board(cell, SIZE) for cell in cells) else None

    def may_take(self, path: Path) -> bool:
        """Any path on the board is allowed, even one that enters a cell twice."""
        return True

    def score(self, sea: Sea, fish_on: Mapping[Cell, int], path: Path) -> int:
        """A path scores the fish on the distinct cells that it enters."""
        return sum([fish_on.get(cell, 0) for cell in set(path.cells)])

    def choose(self, scored: Sequence[tuple[Path, int]]) -> Path:
        """The best score wins, and a tie goes to the first path."""
        best = max(catch for _, catch in scored)
        return next(path for path, catch in scored if catch == best)

    def entered(self, sea: Sea, path: Path) -> Collection[Cell]:
        """The starting cell counts as entered only if the shark returns to it."""
        return path.cells

    def raided(self, sea: Sea, entered: Collection[Cell]) -> Collection[Cell]:
        """Only an entered cell that holds fish gets a smell."""
        return {cell for cell, _ in sea.fish if cell in entered}

    def smell(self, sea: Sea, cell: Cell) -> Smell:
        """A new smell replaces any older one on its cell."""
        return Smell(dated=sea.round, last_round=sea.round + self.smell_rounds())

    def smell_rounds(self) -> int:
        """A smell from round k bars fish in the next two rounds."""
        return 2

    # 4. Fade

    def fade(self, sea: Sea) -> Sea:
        """Smells that have had their last round, those from round k - 2, disappear."""
        lasting = {cell: each for cell, each in sea.smells.items() if each.last_round > sea.round}
        return sea._replace(smells=lasting)

    # 5. Duplicate

    def duplicate(self, sea: Sea) -> Sea:
        """The fish recorded in Cast are added, as they were then."""
        fish = dict(sea.fish)
        for group, count in sea.recorded.items():
            fish[group] = fish.get(group, 0) + count
        return sea._replace(fish=fish, recorded={})

    def answer(self, sea: Sea) -> str:
        """The answer is the number of fish after the last round."""
        return str(sea.population)


@cache
def eight_ways(heading: Direction, degrees: int) -> Sequence[Direction]:
    """Returns all eight directions, starting from a heading and rotating by an angle each time."""
    return [heading.rotated(degrees * turns) for turns in range(8)]
