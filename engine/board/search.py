"""Searches a board."""

from collections.abc import Callable, Iterator

from engine.board.cells import Cell, Shape


def rings(start: Cell, shape: Shape, is_open: Callable[[Cell], bool]) -> Iterator[list[Cell]]:
    """Yields the cells that are 0, 1, 2... steps from the start, one list for each distance.

    Each list is in the order in which a breadth-first search over `SIDES` meets its cells.
    """
    ring, unseen = [start], set(shape.cells()) - {start}
    while ring:
        yield ring
        inner, ring = ring, []
        for row, column in inner:
            for cell in (row - 1, column), (row, column - 1), (row, column + 1), (row + 1, column):
                if cell in unseen:
                    unseen.remove(cell)
                    if is_open(cell):
                        ring.append(cell)
