def show(grid):
    pass  # For a debug print.


def tip(command):
    top, bottom, north, south, east, west = die
    die[:] = {
        1: (west, east, north, south, top, bottom),
        2: (east, west, north, south, bottom, top),
        3: (south, north, top, bottom, east, west),
        4: (north, south, bottom, top, east, west),
    }[command]


def copy():
    if grid[r][c]:
        die[1] = grid[r][c]
        grid[r][c] = 0
    else:
        grid[r][c] = die[1]


MOVES = {1: (0, 1), 2: (0, -1), 3: (-1, 0), 4: (1, 0)}
n, m, r, c, _ = map(int, input().split())
grid = [list(map(int, input().split())) for _ in range(n)]
die = [0] * 6
for command in map(int, input().split()):
    dr, dc = MOVES[command]
    if not (0 <= r + dr < n and 0 <= c + dc < m):
        continue
    r, c = r + dr, c + dc
    tip(command)
    copy()
    show(grid)
    print(die[0])
