from tests.support.inputs import (
    LONGEST_SNAKE,
    SMALL_SNAKE,
    TAIL_FIRST,
)
from tests.support.kits import FrozenLink, Kit, Limit
from tests.support.strategies import snake_inputs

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


def laps(size, turns, apples=0):
    """Round the wall, with the apples on the way."""
    edge = [(1, at) for at in range(2, size + 1)] + [(at, size) for at in range(2, size + 1)]
    cells = [*edge, *((2, at) for at in range(2, size)), *((3, at) for at in range(2, size))]
    lines = [size, apples, *(f"{row} {column}" for row, column in cells[:apples]), turns]
    lines += [f"{(size - 1) * lap} D" for lap in range(1, turns + 1)]
    return "".join(f"{line}\n" for line in lines)


KIT = Kit(
    inputs=snake_inputs(),
    largest=LONGEST_SNAKE,
    answers={
        "3\n2\n3 2\n3 3\n7\n2 D\n3 D\n5 L\n6 L\n8 L\n10 L\n11 L\n": "14",
        (
            "6\n9\n2 3\n5 6\n3 2\n4 5\n5 5\n3 6\n2 2\n4 3\n1 3\n7\n1 D\n5 D\n6 L\n7 L\n8 L\n11 "
            "L\n12 D\n"
        ): "15",
        (
            "2\n2\n2 1\n2 2\n15\n1 D\n2 D\n3 D\n4 D\n5 D\n6 D\n7 D\n8 D\n9 D\n10 D\n11 D\n12 "
            "D\n13 D\n14 D\n15 D\n"
        ): "17",
        (
            "30\n22\n24 2\n15 15\n13 19\n23 8\n30 17\n3 18\n9 24\n19 18\n23 19\n22 5\n29 9\n15 "
            "12\n24 3\n4 4\n28 13\n10 24\n14 12\n18 9\n11 12\n19 10\n10 25\n27 5\n4\n21 D\n30 "
            "D\n42 D\n47 L\n"
        ): "57",
        (
            "6\n3\n2 3\n3 5\n6 3\n22\n2 D\n7 D\n8 D\n13 D\n16 D\n21 D\n22 D\n24 L\n27 L\n28 L\n"
            "31 L\n32 D\n33 L\n34 D\n35 D\n38 D\n43 D\n44 D\n49 D\n50 D\n53 D\n57 L\n"
        ): "60",
    },
    edits=_EDITS,
    limits={
        "board size": Limit(laps(320, 3), laps(321, 3), "1000000000\n0\n0\n"),
        "apples": Limit(laps(320, 3, 1000), laps(320, 3, 1001), f"9\n{10**30}\n"),
        "turns": Limit(laps(9, 1000), laps(9, 1001), laps(9, 9000)),
        "steps": Limit(laps(320, 312, 1000), laps(320, 313), laps(320, 1000)),
        "steps of a paste": Limit(laps(100, 100) * 10, laps(100, 100) * 11, laps(100, 100) * 100),
    },
    input_problems={
        "4\n1\n1 1\n": "Line 3: An apple cannot be on “1 1”",
        "5\n2\n1 3\n1 3\n1\n3 D\n": "Line 4: The apple “1 3” is already on line 3",
        "4\n0\n2\n2 D\n2 L\n": "Line 5: There are two turns at second 2",
        "6\n0\n2\n5 D\n2 D\n": "Line 5: Second 2 is listed after second 5",
        "4\n0\n1\n3 R\n": "Line 4: A left turn is written L",
    },
    tabs=[
        (SMALL_SNAKE, "2", "The apple from line 3 is eaten"),
        (SMALL_SNAKE, "2", "The next turn is “3 D”, on line 7."),
        (SMALL_SNAKE, "2", "first changes the move of second 4"),
        (TAIL_FIRST, "4", "The tail is still there."),
        (SMALL_SNAKE, "0&tab=cell&row=3&column=4", "(3, 4) apple"),
        (SMALL_SNAKE, "5&tab=cell&row=1&column=4", "Part 3 of the snake’s 3 is there"),
    ],
    frozen_links=[
        FrozenLink(
            "/r/snake/1M-cy5jJUMOYyVjDhMlUw4gKxXLjMgdhSwYcLAA3cbbb1a0?step=3",
            "12",
            "to (1, 4), and the tail leaves (1, 2)",
        ),
        FrozenLink(
            "/r/snake/1M-Iy5jJUMOIyUjAEYiMwzwXIcuEyBmIAc7a816aa?step=4",
            "4",
            "runs into (1, 1)",
        ),
    ],
    frozen_tests="30efbfb73c4aac1d",
    frozen_mistakes=(
        "tail-first apple-stays start-unmarked tail-by-neighbour tail-follows-head "
        "relative-times turn-early turn-late apple-zero-based apple-transposed count-survived "
        "stop-at-last-turn no-self-collision swap-ld never-grows"
    ),
    alike=("no-self-collision", "never-grows"),
    most_lines=12,
)
