"""Wizard Shark and Duplication without the engine, with one list entry for each fish."""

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
