# Bug: the separate loop for the run after the last turn never eats apples.
from collections import deque

STEPS = [(0, 1), (1, 0), (0, -1), (-1, 0)]


def solve():
    size = int(input())
    apples = {tuple(map(int, input().split())) for _ in range(int(input()))}
    orders = [input().split() for _ in range(int(input()))]
    body = deque([(1, 1)])
    facing = clock = 0

    def ahead():
        row, col = body[0][0] + STEPS[facing][0], body[0][1] + STEPS[facing][1]
        if 1 <= row <= size and 1 <= col <= size and (row, col) not in body:
            return row, col
        return None

    for when, side in orders:
        while clock < int(when):
            clock += 1
            cell = ahead()
            if cell is None:
                return clock
            body.appendleft(cell)
            if cell in apples:
                apples.discard(cell)
            else:
                body.pop()
        facing = (facing + (1 if side == "D" else 3)) % 4
    while True:
        clock += 1
        cell = ahead()
        if cell is None:
            return clock
        body.appendleft(cell)
        body.pop()


print(solve())
