def show(grid):
    pass  # For a debug print.


def choose(number, r, c, facing):
    for wanted in (0, number):
        for way in orders[number][facing]:
            y, x = r + STEPS[way][0], c + STEPS[way][1]
            if 0 <= y < n and 0 <= x < n and scents.get((y, x), (0, 0))[0] == wanted:
                return y, x, way
    return r, c, facing


def faded():
    return {at: (owner, left - 1) for at, (owner, left) in scents.items() if left > 1}


STEPS = [(-1, 0), (1, 0), (0, -1), (0, 1)]
n, m, k = map(int, input().split())
start = [list(map(int, input().split())) for _ in range(n)]
facings = [int(way) - 1 for way in input().split()]
orders = {s + 1: [[int(way) - 1 for way in input().split()] for _ in range(4)] for s in range(m)}
sharks = {s: (r, c, facings[s - 1]) for r in range(n) for c, s in enumerate(start[r]) if s}
scents = {(r, c): (s, k) for s, (r, c, _) in sharks.items()}
second = 0
while len(sharks) > 1 and second < 1000:
    second += 1
    moved, taken = {}, {}
    for s in sorted(sharks):
        r, c, facing = choose(s, *sharks[s])
        if taken.setdefault((r, c), s) == s:
            moved[s] = r, c, facing
    sharks = moved
    scents = faded()
    scents.update({at: (s, k) for at, s in taken.items()})
    show([[taken.get((r, c), 0) for c in range(n)] for r in range(n)])
print(second if len(sharks) == 1 else -1)
