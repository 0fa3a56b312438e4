def show(grid):
    pass  # For a debug print.


def swum(r, c, s, d):
    dr, dc = MOVES[d]
    for _ in range(s % (2 * (n if dr else m) - 2)):
        if not (1 <= r + dr <= n and 1 <= c + dc <= m):
            d, dr, dc = BACK[d], -dr, -dc
        r, c = r + dr, c + dc
    return r, c, d


def swim():
    moved = {}
    for (r, c), (z, s, d) in pool.items():
        y, x, way = swum(r, c, s, d)
        moved[y, x] = max((z, s, way), moved.get((y, x), ()))
    return moved


MOVES, BACK = {1: (-1, 0), 2: (1, 0), 3: (0, 1), 4: (0, -1)}, {1: 2, 2: 1, 3: 4, 4: 3}
n, m, count = map(int, input().split())
pool, total = {}, 0
for _ in range(count):
    r, c, s, d, z = map(int, input().split())
    pool[r, c] = z, s, d
for angler in range(1, m + 1):
    if column := [(r, c) for r, c in pool if c == angler]:
        total += pool.pop(min(column))[0]
    pool = swim()
    show([pool.get((r + 1, c + 1), [0])[0] for c in range(m)] for r in range(n))
print(total)
