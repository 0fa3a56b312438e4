# Bug: the clock stops at second 9999, so a crash at second 10000 is never seen.
import sys
from collections import deque


def main():
    tokens = iter(sys.stdin.read().split())
    size = int(next(tokens))
    apples = {(int(next(tokens)), int(next(tokens))) for _ in range(int(next(tokens)))}
    turns = {}
    for _ in range(int(next(tokens))):
        when = int(next(tokens))
        turns[when] = next(tokens)
    body = deque([(1, 1)])
    dr, dc = 0, 1
    for second in range(1, 10000):
        row, col = body[-1][0] + dr, body[-1][1] + dc
        if not (1 <= row <= size and 1 <= col <= size) or (row, col) in body:
            break
        body.append((row, col))
        if (row, col) in apples:
            apples.remove((row, col))
        else:
            body.popleft()
        if second in turns:
            dr, dc = (dc, -dr) if turns[second] == "D" else (-dc, dr)
    print(second)


main()
