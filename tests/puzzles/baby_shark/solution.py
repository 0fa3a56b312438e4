from collections import deque


def show(grid):
    pass  # For a debug print.


n = int(input())
sea = [list(map(int, input().split())) for _ in range(n)]
r, c = next((r, c) for r in range(n) for c in range(n) if sea[r][c] == 9)
sea[r][c] = 0
size, meals, clock = 2, 0, 0
while True:
    far, queue, found = {(r, c): 0}, deque([(r, c)]), []
    while queue:
        y, x = queue.popleft()
        if 0 < sea[y][x] < size:
            found.append((far[y, x], y, x))
        for to in (y - 1, x), (y, x - 1), (y, x + 1), (y + 1, x):
            if to not in far and 0 <= min(to) <= max(to) < n and sea[to[0]][to[1]] <= size:
                far[to] = far[y, x] + 1
                queue.append(to)
    if not found:
        break
    steps, r, c = min(found)
    clock, meals, eaten, sea[r][c] = clock + steps, meals + 1, sea[r][c], 0
    if meals == size:
        size, meals = size + 1, 0
    show([[9 if (y, x) == (r, c) else sea[y][x] for x in range(n)] for y in range(n)])
print(clock)
