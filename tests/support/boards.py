"""Builds large, uniform inputs for the tests of the limits."""

from tests.support.strategies import as_text


def board(head, rows, columns, value, *tail, first=()):
    """Returns the lines of `head`, a board of one value, and `tail`. `first` starts the top row."""
    lines = [[value] * columns for _ in range(rows)]
    lines[0][: len(first)] = first
    return as_text([*([each] for each in head), *lines, *([each] for each in tail)])


def spells(size, count, value=0):
    """Returns an input in the format that Blizzard and Rain Dance share."""
    return board([f"{size} {count}"], size, size, value, *["2 1"] * count)
