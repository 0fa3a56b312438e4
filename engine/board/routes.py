"""Lays out long routes over a board, for generating test cases."""

from random import Random

from engine.board.cells import SIDES, Cell, Shape, neighbour


def winding(shape: Shape, spacing: int = 2) -> list[Cell]:
    """Returns a route from the top left that runs to and fro along every `spacing`-th row."""
    route: list[Cell] = []
    for row in range(1, shape.rows + 1):
        sweep, past = divmod(row - 1, spacing)
        columns = range(1, shape.columns + 1)[:: -1 if sweep % 2 else 1]
        route += ((row, column) for column in (columns[-1:] if past else columns))
    return route


def maze(random: Random, shape: Shape, start: Cell) -> list[Cell]:
    """Returns the open cells of a random maze without loops, in the order in which it is dug."""
    dug, trail = {start: None}, [start]
    while trail:
        ahead = [
            cell
            for cell in (neighbour(trail[-1], side) for side in SIDES)
            if shape.has(cell)
            and cell not in dug
            and sum(neighbour(cell, side) in dug for side in SIDES) == 1
        ]
        if ahead:
            trail.append(random.choice(ahead))
            dug[trail[-1]] = None
        else:
            trail.pop()
    return list(dug)
