from itertools import groupby


def show(grid):
    pass  # For a debug print.


def closed(line):
    return [value for value in line if value]


def runs(line):
    line = [*line, 0]
    return [(value, len(list(run))) for value, run in groupby(line[: line.index(0)])]


n, m = map(int, input().split())
board = [list(map(int, input().split())) for _ in range(n)]
# Peeling the board from the outside gives the spiral backwards.
rest, cells = [[(r, c) for c in range(n)] for r in range(n)], []
while rest:
    cells += rest.pop(0)
    rest = list(zip(*rest, strict=True))[::-1]
cells = cells[-2::-1]
line, score = [board[r][c] for r, c in cells], 0
for _ in range(m):
    d, s = map(int, input().split())
    for k in range(1, s + 1):
        slot = 4 * k * k + k * [3, -1, -3, 1][d - 1]
        if slot <= len(line):
            line[slot - 1] = 0
    line = closed(line)
    while long := [at for at, (_, count) in enumerate(runs(line)) if count >= 4]:
        kept = []
        for at, (value, count) in enumerate(runs(line)):
            score += value * count * (at in long)
            kept += [0 if at in long else value] * count
        line = closed(kept)
    line = [each for value, count in runs(line) for each in (count, value)][: n * n - 1]
    placed = dict(zip(cells, line, strict=False))
    show([[placed.get((r, c), 0) for c in range(n)] for r in range(n)])
print(score)
