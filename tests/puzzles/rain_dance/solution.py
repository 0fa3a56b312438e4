def show(grid):
    pass  # For a debug print.


def copy_to(r, c):
    for y, x in (r - 1, c - 1), (r - 1, c + 1), (r + 1, c - 1), (r + 1, c + 1):
        if 0 <= y < n and 0 <= x < n and water[y][x]:
            water[r][c] += 1


DR, DC = [0, -1, -1, -1, 0, 1, 1, 1], [-1, -1, 0, 1, 1, 1, 0, -1]
n, m = map(int, input().split())
water = [list(map(int, input().split())) for _ in range(n)]
clouds, barred = [(n - 2, 0), (n - 2, 1), (n - 1, 0), (n - 1, 1)], set()
for _ in range(m):
    d, s = map(int, input().split())
    landed = sorted(((r + DR[d - 1] * s) % n, (c + DC[d - 1] * s) % n) for r, c in clouds)
    for r, c in landed:
        water[r][c] += 1
    for r, c in landed:
        copy_to(r, c)
    barred = set(landed)
    clouds = [
        (r, c) for r in range(n) for c in range(n) if water[r][c] >= 2 and (r, c) not in barred
    ]
    for r, c in clouds:
        water[r][c] -= 2
    show(water)
print(sum(map(sum, water)))
