# Bug: a cell that already smells keeps its old date when it loses fish again.
from collections import Counter
from itertools import product

HEADINGS = [(0, -1), (-1, -1), (-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1)]
STEPS = [(-1, 0), (0, -1), (1, 0), (0, 1)]
BOARD = set(product(range(1, 5), repeat=2))


def swim(cell, heading, free):
    for spin in range(8):
        new = (heading - spin) % 8
        target = (cell[0] + HEADINGS[new][0], cell[1] + HEADINGS[new][1])
        if target in free:
            return target, new
    return cell, heading


def paths(start):
    for steps in product(STEPS, repeat=3):
        row, col = start
        path = []
        for dr, dc in steps:
            row, col = row + dr, col + dc
            path.append((row, col))
        if BOARD.issuperset(path):
            yield path


def main():
    count, rounds = map(int, input().split())
    fish = Counter()
    for _ in range(count):
        row, col, heading = map(int, input().split())
        fish[(row, col), heading - 1] += 1
    shark = tuple(map(int, input().split()))
    smell = {}
    for now in range(rounds):
        free = BOARD - set(smell) - {shark}
        moved, totals = Counter(), Counter()
        for (cell, heading), amount in fish.items():
            state = swim(cell, heading, free)
            moved[state] += amount
            totals[state[0]] += amount
        best = max(paths(shark), key=lambda path: sum(totals[cell] for cell in set(path)))
        shark = best[-1]
        for cell in best:
            if totals[cell]:
                smell.setdefault(cell, now)
        smell = {cell: date for cell, date in smell.items() if date != now - 2}
        for state, amount in moved.items():
            if state[0] not in best:
                fish[state] += amount
    print(sum(fish.values()))


main()
