from collections import Counter

ROWS = [0, -1, -1, -1, 0, 1, 1, 1]
COLUMNS = [-1, -1, 0, 1, 1, 1, 0, -1]
MOVES = [2, 0, 6, 4]


def beside(cell, way):
    row, column = cell[0] + ROWS[way], cell[1] + COLUMNS[way]
    return (row, column) if 1 <= row <= 4 and 1 <= column <= 4 else None


def swim(fish):
    moved = Counter()
    for (cell, heading), count in fish.items():
        for turn in range(8):
            way = (heading - turn) % 8
            to = beside(cell, way)
            if to and to != shark and not smell[to]:
                moved[to, way] += count
                break
        else:
            moved[cell, heading] += count
    return moved


def search(cell, path, score, depth):
    global best, best_path
    if depth == 3:
        if score > best:
            best, best_path = score, path
        return
    for way in MOVES:
        to = beside(cell, way)
        if not to:
            continue
        fresh = to not in visited
        visited.add(to)
        search(to, [*path, to], score + (on_cell[to] if fresh else 0), depth + 1)
        if fresh:
            visited.discard(to)


count, rounds = map(int, input().split())
fish, smell = Counter(), Counter()
for _ in range(count):
    row, column, heading = map(int, input().split())
    fish[(row, column), heading - 1] += 1
shark = tuple(map(int, input().split()))

for _ in range(rounds):
    copies = fish
    fish = swim(fish)
    smell = Counter({cell: left - 1 for cell, left in smell.items() if left > 1})
    on_cell = Counter()
    for (cell, _), count in fish.items():
        on_cell[cell] += count
    best, best_path, visited = -1, [], set()
    search(shark, [], 0, 0)
    for cell in set(best_path):
        if on_cell[cell]:
            smell[cell] = 2
            fish = Counter({group: n for group, n in fish.items() if group[0] != cell})
    shark = best_path[-1] if best_path else shark
    fish = fish + copies
print(sum(fish.values()))
