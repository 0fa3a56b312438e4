"""Both puzzles a second time, as a contestant would write them. Nothing here uses the engine."""

from collections import deque


def snake(text, watch=None):
    """The answer. `watch` is called with the body, heading and apples at each second survived."""
    tokens = iter(text.split())
    size = int(next(tokens))
    apples = {(int(next(tokens)), int(next(tokens))) for _ in range(int(next(tokens)))}
    turns = {int(next(tokens)): next(tokens) for _ in range(int(next(tokens)))}
    row = column = 1
    down, right = 0, 1
    body, taken = deque([(1, 1)]), {(1, 1)}
    second = 0
    while True:
        if watch:
            watch(tuple(body), (down, right), set(apples))
        second += 1
        row, column = row + down, column + right
        head = (row, column)
        if not (0 < row <= size and 0 < column <= size) or head in taken:
            return second
        body.append(head)
        taken.add(head)
        if head in apples:
            apples.remove(head)
        else:
            taken.remove(body.popleft())
        if second in turns:
            down, right = (right, -down) if turns[second] == "D" else (-right, down)


ROWS = [None, 0, -1, -1, -1, 0, 1, 1, 1]
COLUMNS = [None, -1, -1, 0, 1, 1, 1, 0, -1]


def shark(text):
    """Yields the fish (one entry each), the shark and the smelling cells at every step."""
    (_, rounds), *fish, at = [tuple(map(int, line.split())) for line in text.splitlines()]
    smell = {}
    yield fish, at, set(smell)
    for _ in range(rounds):
        copies = fish
        yield fish, at, set(smell)
        fish = [_swim(one, {at, *smell}) for one in fish]
        yield fish, at, set(smell)
        _, route = _best_route(fish, at, [])
        smell.update({one[:2]: 3 for one in fish if one[:2] in route})
        fish, at = [one for one in fish if one[:2] not in route], route[-1]
        yield fish, at, set(smell)
        smell = {cell: left - 1 for cell, left in smell.items() if left > 1}
        yield fish, at, set(smell)
        fish = fish + copies
        yield fish, at, set(smell)


def _swim(fish, barred):
    row, column, heading = fish
    for _ in range(8):
        to = (row + ROWS[heading], column + COLUMNS[heading])
        if 0 < to[0] < 5 and 0 < to[1] < 5 and to not in barred:
            return (*to, heading)
        heading = heading - 1 or 8
    return fish


def _best_route(fish, at, route):
    if len(route) == 3:
        return sum(one[:2] in route for one in fish), route
    best = (-1, None)
    for heading in (3, 1, 7, 5):
        to = (at[0] + ROWS[heading], at[1] + COLUMNS[heading])
        if 0 < to[0] < 5 and 0 < to[1] < 5:
            found = _best_route(fish, to, [*route, to])
            if found[0] > best[0]:
                best = found
    return best
