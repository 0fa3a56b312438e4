"""Makes smaller versions of a game of Snake that keep most of its route."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby, pairwise

from engine.board.cells import Cell, Direction, neighbour, on_board
from engine.board.shrinking import without_a_part
from engine.puzzles.snake.setup import START_CELL, Setup, Side, Turn

_SIDES = {90: Side.RIGHT, 270: Side.LEFT}


def smaller(setup: Setup) -> Iterator[Setup]:
    route = _route(setup)
    on_route = set(route)
    yield replace(setup, apples=tuple(cell for cell in setup.apples if cell in on_route))
    yield from (replace(setup, turns=turns) for turns in without_a_part(setup.turns))
    yield from (replace(setup, apples=apples) for apples in without_a_part(setup.apples))
    yield from _without_a_loop(setup, route)
    width = setup.size // 2
    while width:
        yield from _narrower(setup, route, width)
        width //= 2
    for index, turn in enumerate(setup.turns):
        earliest = setup.turns[index - 1].second + 1 if index else 1
        for by in dict.fromkeys([turn.second - earliest, (turn.second - earliest) // 2, 1]):
            sooner = (Turn(second - by, side) for second, side in setup.turns[index:])
            yield replace(setup, turns=(*setup.turns[:index], *sooner))


def _route(setup: Setup) -> list[Cell]:
    """Returns the head's route up to the wall, passing through the body as a wrong program may."""
    route, heading, schedule = [START_CELL], Direction.RIGHT, dict(setup.turns)
    while on_board(route[-1], setup.size):
        if side := schedule.get(len(route) - 1):
            heading = heading.rotated(90 if side is Side.RIGHT else -90)
        route.append(neighbour(route[-1], heading))
    return route


def _without_a_loop(setup: Setup, route: Sequence[Cell]) -> Iterator[Setup]:
    """Yields games that skip the route between two visits to a cell where the snake turns."""
    last_visit = {cell: second for second, cell in enumerate(route)}
    for second, _ in setup.turns:
        if second < len(route) and (again := last_visit[route[second]]) > second:
            next_visit = route.index(route[second], second + 1)
            for end in dict.fromkeys([again, next_visit]):
                yield from along(setup.size, setup.apples, [*route[:second], *route[end:]])


def _narrower(setup: Setup, route: Sequence[Cell], width: int) -> Iterator[Setup]:
    """Yields games with some rows, some columns or both squeezed out, to make the board smaller."""
    starts = range(1, setup.size - width + 1, width)
    cuts = [(start, start) for start in starts]
    cuts += [(start, other) for start in starts for other in starts[-1:] if start != other]
    cuts += [(other, start) for start, other in cuts if start != other]
    for size, rows, columns in [
        *((setup.size - width, *cut) for cut in cuts),
        *((setup.size, start, setup.size + 1) for start in starts),
        *((setup.size, setup.size + 1, start) for start in starts),
    ]:
        moved = {
            cell: (_squeezed(cell[0], rows, width), _squeezed(cell[1], columns, width))
            for cell in {*route, *setup.apples}
        }
        apples = [moved[cell] for cell in setup.apples]
        yield from along(size, apples, [cell for cell, _ in groupby(map(moved.__getitem__, route))])


def _squeezed(line: int, start: int, width: int) -> int:
    return line if line <= start else max(line - width, start)


def along(size: int, apples: Sequence[Cell], route: Sequence[Cell]) -> Iterator[Setup]:
    """Yields the game that takes this route, if there is one."""
    ways = {way.value: way.degrees for way in Direction}
    degrees = [ways[to[0] - at[0], to[1] - at[1]] for at, to in pairwise(route)]
    bends = [(after - before) % 360 for before, after in pairwise(degrees)]
    if degrees[:1] == [Direction.RIGHT.degrees] and 180 not in bends:
        turns = (Turn(second, _SIDES[bend]) for second, bend in enumerate(bends, 1) if bend)
        kept = dict.fromkeys(cell for cell in apples if cell != START_CELL)
        yield Setup(size, tuple(kept), tuple(turns))
