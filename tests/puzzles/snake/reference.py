"""Snake without the engine, in a form that shows its state after every second."""

from collections import deque


def snake(text, watch=None):
    """The answer. `watch` is called with the body, heading and apples at each second survived."""
    tokens = iter(text.split())
    size = int(next(tokens))
    apples = {(int(next(tokens)), int(next(tokens))) for _ in range(int(next(tokens)))}
    turns = {int(next(tokens)): next(tokens) for _ in range(int(next(tokens)))}
    row = column = 1
    down, right = 0, 1
    body, taken = deque([(1, 1)]), {(1, 1)}
    second = 0
    while True:
        if watch:
            watch(tuple(body), (down, right), set(apples))
        second += 1
        row, column = row + down, column + right
        head = (row, column)
        if not (0 < row <= size and 0 < column <= size) or head in taken:
            return second
        body.append(head)
        taken.add(head)
        if head in apples:
            apples.remove(head)
        else:
            taken.remove(body.popleft())
        if second in turns:
            down, right = (right, -down) if turns[second] == "D" else (-right, down)
