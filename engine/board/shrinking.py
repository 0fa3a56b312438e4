"""Makes smaller versions of lists and grids, for shrinking a failing case."""

from collections.abc import Iterable, Iterator
from typing import TypeVar

from engine.board.cells import Cell
from engine.board.grid import Grid

Item = TypeVar("Item")


def without_a_part(items: tuple[Item, ...]) -> Iterator[tuple[Item, ...]]:
    """Yields the items with a part left out: all, a half, a quarter and so on down to one item.

    Among parts of the same size, the later ones are left out first.
    """
    width = len(items)
    while width:
        for end in range(len(items), 0, -width):
            yield items[: max(end - width, 0)] + items[end:]
        width //= 2


def with_cells_set(grid: Grid, cells: Iterable[Cell], value: int) -> Iterator[Grid]:
    """Yields copies with the cells set to a value: all, a half, a quarter and so on down to one."""
    chosen = tuple(cell for cell in cells if grid[cell] != value)
    for kept in without_a_part(chosen):
        yield grid.changed(dict.fromkeys(set(chosen) - set(kept), value))


def with_one_less(grid: Grid, cells: Iterable[Cell]) -> Iterator[Grid]:
    """Yields copies in which one cell's value is halved, or lowered by 1, but stays above 0."""
    for cell in cells:
        for value in dict.fromkeys([grid[cell] // 2, grid[cell] - 1]):
            if value > 0:
                yield grid.changed({cell: value})


def with_less(grid: Grid) -> Iterator[Grid]:
    """Yields copies with smaller amounts: some emptied, all halved, or one lowered."""
    filled = [cell for cell, amount in grid.items() if amount > 0]
    yield from with_cells_set(grid, filled, 0)
    yield grid.changed({cell: grid[cell] // 2 for cell in filled})
    yield from with_one_less(grid, filled)


def fewer(count: int, least: int = 1) -> Iterator[int]:
    """Yields a few numbers from `least` up to just below a count, the smallest first."""
    tries = dict.fromkeys([least, count // 2, count * 3 // 4, count - 1])
    return (each for each in tries if least <= each < count)
