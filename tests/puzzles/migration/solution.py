def show(grid):
    pass  # For a debug print.


def union_of(r, c):
    cells = [(r, c)]
    seen.add((r, c))
    for y, x in cells:
        for v, u in (y - 1, x), (y + 1, x), (y, x - 1), (y, x + 1):
            if v in range(n) and u in range(n) and (v, u) not in seen:
                gap = abs(people[y][x] - people[v][u])
                if low <= gap <= high:
                    seen.add((v, u))
                    cells.append((v, u))
    return cells


def level(cells):
    average = sum(people[y][x] for y, x in cells) // len(cells)
    for y, x in cells:
        people[y][x] = average


n, low, high = map(int, input().split())
people = [list(map(int, input().split())) for _ in range(n)]
days = 0
while True:
    seen, unions = set(), []
    for r in range(n):
        for c in range(n):
            if (r, c) not in seen and len(cells := union_of(r, c)) > 1:
                unions.append(cells)
    if not unions:
        break
    for cells in unions:
        level(cells)
    days += 1
    show(people)
print(days)
