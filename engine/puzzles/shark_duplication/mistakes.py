"""What wrong solutions of Wizard Shark and Duplication do in place of one rule."""

from collections.abc import Collection, Mapping, Sequence
from functools import cache, partial
from itertools import product

from engine.grid import Cell, Direction, neighbour, on_board
from engine.puzzle import Mistake
from engine.puzzles.shark_duplication import rules as right
from engine.puzzles.shark_duplication.rules import SHARK_MOVES, Rules
from engine.puzzles.shark_duplication.sea import Barrier, Path, Phase, Sea, Smell
from engine.puzzles.shark_duplication.setup import SIZE, Group

Scored = Sequence[tuple[Path, int]]

_UP_DOWN_LEFT_RIGHT = (Direction.UP, Direction.DOWN, Direction.LEFT, Direction.RIGHT)
_COPIES_FIRST = (Phase.CAST, Phase.SWIM, Phase.DUPLICATE, Phase.HUNT, Phase.FADE)


@cache
def no_revisit(shark: Cell) -> Sequence[Path]:
    return [path for path in right.paths(shark) if len(set(path.cells)) == 3]


@cache
def order_udlr(shark: Cell) -> Sequence[Path]:
    return sorted(
        right.paths(shark), key=lambda path: [*map(_UP_DOWN_LEFT_RIGHT.index, path.moves)]
    )


@cache
def offgrid_step_skipped(shark: Cell) -> Sequence[Path]:
    def walked(tries: Sequence[Direction]) -> Path:
        moves, cells = [], [shark]
        for move in tries:
            if on_board(target := neighbour(cells[-1], move), SIZE):
                moves.append(move)
                cells.append(target)
        return Path(tuple(moves), tuple(cells[1:]))

    return [walked(tries) for tries in product(SHARK_MOVES, repeat=3)]


def double_count(sea: Sea, fish_on: Mapping[Cell, int], path: Path) -> int:
    return sum(fish_on.get(cell, 0) for cell in path.cells)


def visited_flag_cleared(sea: Sea, fish_on: Mapping[Cell, int], path: Path) -> int:
    """The first way out and back clears the first cell's flag, for all the ways after it."""
    cells = path.cells
    if len(cells) == 3 and cells[0] == cells[2] and cells[1] != right.paths(cells[0])[0].cells[0]:
        return double_count(sea, fish_on, path)
    return right.score(sea, fish_on, path)


def start_cell_scores_zero(sea: Sea, fish_on: Mapping[Cell, int], path: Path) -> int:
    return sum(fish_on.get(cell, 0) for cell in set(path.cells) - {sea.shark})


def best_starts_at_zero(scored: Scored) -> Path:
    return right.choose([(Path((), ()), 0), *scored])


def tie_last(scored: Scored) -> Path:
    return right.choose(scored[::-1])


def eats_start_cell(sea: Sea, path: Path) -> Collection[Cell]:
    return {cell for cell, _ in sea.fish if cell in path.cells or cell == sea.shark}


def smell_whole_path(sea: Sea, path: Path) -> Collection[Cell]:
    return path.cells


def smell_for(rounds: int, sea: Sea, cell: Cell) -> Smell:
    return Smell(sea.round, sea.round + rounds)


def smell_accumulates(sea: Sea, cell: Cell) -> Smell:
    left = sea.smells[cell].last_round - sea.round if cell in sea.smells else 0
    return Smell(sea.round, sea.round + left + 2)


def never_fade(rules: Rules, sea: Sea) -> Sea:
    return sea


@cache
def clockwise(heading: Direction) -> Sequence[Direction]:
    return [heading.rotated(45 * turns) for turns in range(8)]


def stuck_vanishes(group: Group) -> None:
    return None


def shark_and_row_col(sea: Sea, cell: Cell) -> Barrier | None:
    in_line = cell[0] == sea.shark[0] or cell[1] == sea.shark[1]
    return right.barrier(sea, cell) or (Barrier.SHARK if in_line else None)


def shark_not_blocking(sea: Sea, cell: Cell) -> Barrier | None:
    if cell == sea.shark and cell not in sea.smells:
        return None
    return right.barrier(sea, cell)


def shallow_copy(rules: Rules, sea: Sea) -> Sea:
    after = right.swim(rules, sea)
    return after._replace(recorded=after.fish)


MISTAKES = (
    Mistake("no-revisit", "paths", no_revisit, "1 2\n3 4 3\n1 1\n"),
    Mistake("double-count", "score", double_count, "2 1\n4 3 2\n4 4 3\n2 4\n"),
    Mistake("visited-flag-cleared", "score", visited_flag_cleared, "1 3\n3 4 1\n3 3\n"),
    Mistake("best-starts-at-zero", "choose", best_starts_at_zero, "1 2\n1 2 1\n4 3\n"),
    Mistake(
        "start-cell-scores-zero",
        "score",
        start_cell_scores_zero,
        "3 3\n3 1 7\n4 1 6\n4 1 4\n1 2\n",
        passes_samples=True,
    ),
    Mistake("eats-start-cell", "raided", eats_start_cell, "2 3\n4 2 6\n4 3 6\n2 2\n"),
    Mistake("offgrid-step-skipped", "paths", offgrid_step_skipped, "1 2\n4 1 6\n1 1\n"),
    Mistake("order-udlr", "paths", order_udlr, "1 2\n4 2 2\n1 4\n"),
    Mistake("tie-last", "choose", tie_last, "1 2\n4 1 6\n1 1\n"),
    Mistake("smell-whole-path", "raided", smell_whole_path, "1 3\n4 1 2\n2 1\n"),
    Mistake("smell-1-round", "smell", partial(smell_for, 1), "1 3\n3 4 1\n3 3\n"),
    Mistake("smell-3-rounds", "smell", partial(smell_for, 3), "1 4\n3 1 8\n3 1\n"),
    Mistake("smell-forever", "fade", never_fade, "1 4\n3 1 8\n3 1\n"),
    Mistake(
        "smell-accumulates",
        "smell",
        smell_accumulates,
        "2 7\n2 4 3\n1 2 7\n4 2\n",
        passes_samples=True,
    ),
    Mistake("clockwise", "rotations", clockwise, "1 1\n1 3 4\n3 1\n"),
    Mistake("stuck-vanishes", "boxed_in", stuck_vanishes, "1 4\n1 2 1\n3 3\n"),
    Mistake("shark-and-row-col", "barrier", shark_and_row_col, "1 1\n3 2 8\n1 1\n"),
    Mistake("shark-not-blocking", "barrier", shark_not_blocking, "1 3\n3 4 1\n3 3\n"),
    Mistake("shallow-copy", "swim", shallow_copy, "1 2\n4 1 6\n1 1\n"),
    Mistake("copies-before-shark", "order", _COPIES_FIRST, "1 1\n2 2 1\n2 1\n"),
)
