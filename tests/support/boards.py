"""Builds boards for tests: large, uniform ones for the limits, and small ones from pictures."""

from engine.board.grid import Grid
from tests.support.strategies import as_text


def board(head, rows, columns, value, *tail, first=()):
    """Returns the lines of `head`, a board of one value, and `tail`. `first` starts the top row."""
    lines = [[value] * columns for _ in range(rows)]
    lines[0][: len(first)] = first
    return as_text([*([each] for each in head), *lines, *([each] for each in tail)])


def spells(size, count, value=0):
    """Returns an input in the format that Blizzard and Rain Dance share."""
    return board([f"{size} {count}"], size, size, value, *["2 1"] * count)


def grid_of(picture):
    """Reads a board such as "1 2 / 3 4", in which a slash ends a row."""
    return Grid.of(map(int, row.split()) for row in picture.split("/"))
