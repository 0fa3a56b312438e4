"""Generates games of Snake at the limits of what the statement allows."""

from collections.abc import Iterator, Sequence
from itertools import accumulate
from random import Random

from engine.board.cells import Cell, Direction, Shape, neighbour
from engine.board.routes import winding
from engine.puzzles.snake.setup import APPLE_COUNTS, SIZES, START_CELL, TURN_COUNTS, Setup
from engine.puzzles.snake.shrinking import along

_UP, _RIGHT, _DOWN, _LEFT = Direction.UP, Direction.RIGHT, Direction.DOWN, Direction.LEFT


def extremes(random: Random) -> Iterator[Setup]:
    """Generates full boards, the most turns, and crashes into each wall and into a long body."""
    for size in (SIZES.low, 3, 10):
        route = winding(Shape.square(size), spacing=1)
        yield from along(size, route, route)
    size, far = SIZES.high, SIZES.high - 1
    yield from _fed(random, winding(Shape(TURN_COUNTS.high // 2 + 1, size), spacing=1))
    yield from _fed(random, _walk([_RIGHT, _DOWN] * (TURN_COUNTS.high // 2) + [_RIGHT]))
    for last in (_UP, _RIGHT, _DOWN, _LEFT):
        ways = [_RIGHT, _DOWN] if last.columns else [_RIGHT, _DOWN, _RIGHT]
        yield from _fed(random, _walk([way for way in ways for _ in range(far // 2)] + [last]))
    # A loop in the far corner, which one snake just closes and one that is a cell longer does not.
    for width in (2, 25):
        loop = [way for way in (_LEFT, _UP, _RIGHT, _DOWN) for _ in range(width)]
        route = _walk([_RIGHT] * far + [_DOWN] * far + loop + [_LEFT])
        for apples in (len(loop) - 2, len(loop) - 1):
            yield from along(size, route[1 : apples + 1], route)


def _walk(ways: Sequence[Direction]) -> list[Cell]:
    return list(accumulate(ways, neighbour, initial=START_CELL))


def _fed(random: Random, route: Sequence[Cell]) -> Iterator[Setup]:
    """Yields the game that takes a route on the largest board, with all the apples on it."""
    return along(
        SIZES.high, random.sample(route[1:], min(APPLE_COUNTS.high, len(route) - 1)), route
    )
