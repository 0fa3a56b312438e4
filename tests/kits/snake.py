from tests.inputs import LONGEST_SNAKE
from tests.kits import Kit
from tests.strategies import snake_inputs

_TRAIL = "body.discard(queue.popleft())"
_EDITS = {
    "tail-first": [
        (
            "    if head in body:",
            f"    if head not in apples:\n        {_TRAIL}\n    if head in body:",
        ),
        (f"    else:\n        {_TRAIL}\n", ""),
    ],
    "apple-stays": [("apples.remove(head)", "pass")],
    "start-unmarked": [(", {head}", ", set()")],
    "tail-by-neighbour": [
        (
            _TRAIL,
            "body.discard(tail)\n"
            "        near = [(tail[0]+r, tail[1]+c) for r, c in ((1,0), (0,1), (0,-1), (-1,0))]\n"
            "        tail = next((cell for cell in near if cell in body), tail)",
        )
    ],
    "tail-follows-head": [
        (_TRAIL, "body.discard(tail); tail = (tail[0] + WAYS[way][0], tail[1] + WAYS[way][1])")
    ],
    "relative-times": [("turns[int(time)]", "turns[max(turns, default=0) + int(time)]")],
    "turn-early": [
        ("    if second in turns:", "    if False:"),
        (
            "second += 1",
            'second += 1; way = (way + {"D": 1, "L": 3}.get(turns.get(second), 0)) % 4',
        ),
    ],
    "turn-late": [("turns[int(time)]", "turns[int(time) + 1]")],
    "apple-zero-based": [("add((row, column))", "add((row + 1, column + 1))")],
    "apple-transposed": [("add((row, column))", "add((column, row))")],
    "count-survived": [("print(second)", "print(second - 1)")],
    "stop-at-last-turn": [("while True:", "while second < max(turns):")],
    "no-self-collision": [("if head in body:", "if False:")],
    "swap-ld": [('== "D"', '== "L"')],
    "never-grows": [("if head in apples:", "if False:")],
}

KIT = Kit("snake.py", _EDITS, snake_inputs(), LONGEST_SNAKE)
