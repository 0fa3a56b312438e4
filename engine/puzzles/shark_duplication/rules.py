"""The rules of Wizard Shark and Duplication, in the statement's order."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import accumulate, product

from engine.grid import Cell, Direction, neighbour, on_board
from engine.puzzles.shark_duplication.sea import Barrier, Path, Phase, Sea, Smell, per_cell
from engine.puzzles.shark_duplication.setup import SIZE, Group, Setup
from engine.rounds import Round, in_order

SHARK_MOVES = (Direction.UP, Direction.LEFT, Direction.DOWN, Direction.RIGHT)
"""In dictionary order."""


def place(setup: Setup) -> Sea:
    return Sea(round=0, fish=Counter(setup.fish), shark=setup.shark, smells={}, recorded={})


# 1. Cast


def cast(rules: Rules, sea: Sea) -> Sea:
    """Every fish is recorded, with its cell and heading."""
    return sea._replace(recorded=sea.fish)


# 2. Swim


def swim(rules: Rules, sea: Sea) -> Sea:
    """Each fish moves one cell, independently of the others."""
    fish: dict[Group, int] = {}
    for group, count in sea.fish.items():
        if arrival := steer(rules, sea, group):
            fish[arrival] = fish.get(arrival, 0) + count
    return sea._replace(fish=fish)


def steer(rules: Rules, sea: Sea, group: Group) -> Group | None:
    """A fish takes the first open heading, and keeps it."""
    cell, heading = group
    for tried in rules.rotations(heading):
        target = neighbour(cell, tried)
        if not rules.barrier(sea, target):
            return target, tried
    return rules.boxed_in(group)


def barrier(sea: Sea, cell: Cell) -> Barrier | None:
    """A cell is barred if it is off the board, holds the shark or smells."""
    if not on_board(cell, SIZE):
        return Barrier.EDGE
    if cell == sea.shark:
        return Barrier.SHARK
    if cell in sea.smells:
        return Barrier.SMELL
    return None


@cache
def rotations(heading: Direction) -> Sequence[Direction]:
    """A fish tries its heading, then rotates 45° at a time, counter-clockwise."""
    return tuple(heading.rotated(-45 * turns) for turns in range(8))


def boxed_in(group: Group) -> Group | None:
    """With all eight headings barred it stays, heading unchanged."""
    return group


# 3. Hunt


def hunt(rules: Rules, sea: Sea) -> Sea:
    """The shark takes the best path. Fish on it are removed, and their cells smell."""
    path = rules.choose(scored_paths(rules, sea))
    raided = rules.raided(sea, path)
    fish = {group: count for group, count in sea.fish.items() if group[0] not in raided}
    smells = {**sea.smells, **{cell: rules.smell(sea, cell) for cell in raided}}
    return sea._replace(fish=fish, shark=(sea.shark, *path.cells)[-1], smells=smells)


def scored_paths(rules: Rules, sea: Sea) -> list[tuple[Path, int]]:
    fish_on = per_cell(sea.fish)
    return [(path, rules.score(sea, fish_on, path)) for path in rules.paths(sea.shark)]


@cache
def paths(shark: Cell) -> Sequence[Path]:
    """Exactly three steps up, left, down or right, all on the board, in dictionary order."""
    walks = (
        Path(moves, tuple(accumulate(moves, neighbour, initial=shark))[1:])
        for moves in product(SHARK_MOVES, repeat=3)
    )
    return tuple(path for path in walks if all(on_board(cell, SIZE) for cell in path.cells))


def score(sea: Sea, fish_on: Mapping[Cell, int], path: Path) -> int:
    """A path scores the fish on the distinct cells that it enters."""
    return sum([fish_on.get(cell, 0) for cell in set(path.cells)])


def choose(scored: Sequence[tuple[Path, int]]) -> Path:
    """The best score wins, and a tie goes to the first path."""
    best = max(catch for _, catch in scored)
    return next(path for path, catch in scored if catch == best)


def raided(sea: Sea, path: Path) -> Collection[Cell]:
    """The entered cells that hold fish. The starting cell counts only if the shark returns."""
    return {cell for cell, _ in sea.fish if cell in path.cells}


def smell(sea: Sea, cell: Cell) -> Smell:
    """A smell dated k bars fish in rounds k + 1 and k + 2. It replaces any older one."""
    return Smell(dated=sea.round, last_round=sea.round + 2)


# 4. Fade


def fade(rules: Rules, sea: Sea) -> Sea:
    """Smells that have had their last round, those dated k - 2, disappear."""
    lasting = {cell: each for cell, each in sea.smells.items() if each.last_round > sea.round}
    return sea._replace(smells=lasting)


# 5. Duplicate


def duplicate(rules: Rules, sea: Sea) -> Sea:
    """The fish recorded in Cast are added, as they were then."""
    fish = dict(sea.fish)
    for group, count in sea.recorded.items():
        fish[group] = fish.get(group, 0) + count
    return sea._replace(fish=fish, recorded={})


def answer(sea: Sea) -> int:
    """The number of fish after the last round."""
    return sum(sea.fish.values())


@dataclass(frozen=True, slots=True)
class Rules:
    place: Callable[[Setup], Sea] = place
    order: tuple[Phase, ...] = tuple(Phase)
    cast: Callable[[Rules, Sea], Sea] = cast
    swim: Callable[[Rules, Sea], Sea] = swim
    barrier: Callable[[Sea, Cell], Barrier | None] = barrier
    rotations: Callable[[Direction], Sequence[Direction]] = rotations
    boxed_in: Callable[[Group], Group | None] = boxed_in
    hunt: Callable[[Rules, Sea], Sea] = hunt
    paths: Callable[[Cell], Sequence[Path]] = paths
    score: Callable[[Sea, Mapping[Cell, int], Path], int] = score
    choose: Callable[[Sequence[tuple[Path, int]]], Path] = choose
    raided: Callable[[Sea, Path], Collection[Cell]] = raided
    smell: Callable[[Sea, Cell], Smell] = smell
    fade: Callable[[Rules, Sea], Sea] = fade
    duplicate: Callable[[Rules, Sea], Sea] = duplicate
    answer: Callable[[Sea], int] = answer

    def round(self, rounds: int, sea: Sea) -> Round[Sea]:
        if sea.round < rounds:
            yield from in_order(self, sea._replace(round=sea.round + 1), self.order)
