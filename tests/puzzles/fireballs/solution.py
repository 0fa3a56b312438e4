def show(grid):
    pass  # For a debug print.


def flown(r, c, s, d):
    return (r + DR[d] * s) % n, (c + DC[d] * s) % n


DR, DC = [-1, -1, 0, 1, 1, 1, 0, -1], [0, 1, 1, 1, 0, -1, -1, -1]
n, count, k = map(int, input().split())
balls = [tuple(map(int, input().split())) for _ in range(count)]
for _ in range(k):
    landed = {}
    for r, c, m, s, d in balls:
        landed.setdefault(flown(r, c, s, d), []).append((m, s, d))
    balls = []
    for (r, c), met in landed.items():
        masses, speeds, ways = zip(*met, strict=True)
        m, s = sum(masses) // 5, sum(speeds) // len(met)
        if len(met) == 1:
            balls += [(r, c, *ball) for ball in met]
        elif m:
            is_mixed = len({d % 2 for d in ways}) > 1
            balls += [(r, c, m, s, d) for d in range(is_mixed, 8, 2)]
    show(
        [
            sum(m for y, x, m, _, _ in balls if (y, x) == ((r + 1) % n, (c + 1) % n))
            for c in range(n)
        ]
        for r in range(n)
    )
print(sum(m for _, _, m, _, _ in balls))
