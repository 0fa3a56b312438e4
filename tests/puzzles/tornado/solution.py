def show(grid):
    pass  # For a debug print.


def land(y, x, amount):
    global outside
    if 0 <= y < n and 0 <= x < n:
        sand[y][x] += amount
    else:
        outside += amount


def scatter():
    lifted = left = sand[r][c]
    sand[r][c] = 0
    for percent, ahead, sides in PATTERN:
        for side in sides:
            share = lifted * percent // 100
            land(r + ahead * dr + side * dc, c + ahead * dc - side * dr, share)
            left -= share
    land(r + dr, c + dc, left)


PATTERN = (5, 2, [0]), (10, 1, [1, -1]), (7, 0, [1, -1]), (2, 0, [2, -2]), (1, -1, [1, -1])
n = int(input())
sand = [list(map(int, input().split())) for _ in range(n)]
r = c = n // 2
dr, dc, outside, leg, walked = 0, -1, 0, 2, 0
while r or c:
    r, c, walked = r + dr, c + dc, walked + 1
    scatter()
    show(sand)
    if walked == leg // 2:
        dr, dc, leg, walked = -dc, dr, leg + 1, 0
print(outside)
