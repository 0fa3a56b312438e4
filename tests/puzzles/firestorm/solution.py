def show(grid):
    pass  # For a debug print.


def icy_around(r, c):
    cells = (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)
    return [(y, x) for y, x in cells if 0 <= y < n and 0 <= x < n and ice[y][x] > 0]


def turned(r, c, side):
    i, j = r % side, c % side
    return ice[r - i + side - 1 - j][c - j + i]


n = 2 ** int(input().split()[0])
ice = [list(map(int, input().split())) for _ in range(n)]
cells = [(r, c) for r in range(n) for c in range(n)]
for level in map(int, input().split()):
    ice = [[turned(r, c, 2**level) for c in range(n)] for r in range(n)]
    for r, c in [(r, c) for r, c in cells if ice[r][c] and len(icy_around(r, c)) < 3]:
        ice[r][c] -= 1
    show(ice)
print(sum(map(sum, ice)))
largest = 0
for r, c in cells:
    stack, size = [(r, c)], 0
    while stack:
        y, x = stack.pop()
        if ice[y][x] > 0:
            ice[y][x], size = 0, size + 1
            stack += icy_around(y, x)
    largest = max(largest, size)
print(largest)
