def show(grid):
    pass  # For a debug print.


def rim(near, far, way):
    cells = [(near, c) for c in range(1, m)]
    cells += [(r, m - 1) for r in range(near + way, far, way)]
    cells += [(far, c) for c in reversed(range(m))]
    return cells + [(r, 0) for r in range(far - way, near, -way)]


n, m, t = map(int, input().split())
room = [list(map(int, input().split())) for _ in range(n)]
upper = [row[0] for row in room].index(-1)
cells = dict.fromkeys((r, c) for r in range(n) for c in range(m) if room[r][c] != -1)
for _ in range(t):
    old = [row[:] for row in room]
    for r, c in cells:
        share = old[r][c] // 5
        for y, x in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
            if (y, x) in cells:
                room[y][x] += share
                room[r][c] -= share
    for loop in rim(upper, 0, -1), rim(upper + 1, n - 1, 1):
        carried = 0
        for r, c in loop:
            room[r][c], carried = carried, room[r][c]
    show(room)
print(sum(room[r][c] for r, c in cells))
