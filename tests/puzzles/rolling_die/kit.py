from random import Random

from hypothesis import strategies as st

from tests.support.boards import board
from tests.support.kits import FrozenLink, Kit, Limit
from tests.support.strategies import as_text, grids


@st.composite
def inputs(draw):
    rows, columns = draw(st.integers(1, 5)), draw(st.integers(1, 5))
    digits = draw(grids(rows, columns, st.integers(0, 9)))
    row, column = draw(st.integers(0, rows - 1)), draw(st.integers(0, columns - 1))
    digits[row][column] = 0
    commands = draw(st.lists(st.integers(1, 4), min_size=1, max_size=40))
    return as_text([(rows, columns, row, column, len(commands)), *digits, commands])


def largest():
    random = Random(1)
    digits = [random.choices(range(10), k=20) for _ in range(20)]
    digits[9][9] = 0
    return as_text([(20, 20, 9, 9, 1000), *digits, random.choices([1, 2, 3, 4], k=1000)])


def _rolls(size, count):
    return board(
        [f"{size} {size} 0 0 {count}"],
        size,
        size,
        7,
        " ".join("1423"[at % 4] for at in range(count)),
        first=[0],
    )


_SMALL = "1 3 0 0 4\n0 5 0\n1 1 1 2\n"


KIT = Kit(
    inputs=inputs(),
    largest=largest(),
    answers={
        "1 2 0 0 2\n0 4\n2 2\n": "",
        "2 3 1 1 2\n1 6 5\n5 0 6\n2 4\n": "0",
        "3 2 1 1 3\n1 7\n0 0\n9 1\n3 1 4\n": "0\n0",
        "2 2 1 0 8\n8 3\n0 5\n1 3 2 4 1 3 2 4\n": "0\n0\n0\n0\n0\n0\n0\n0",
    },
    edits={
        "x-is-the-column": [("n, m, r, c, _", "n, m, c, r, _")],
        "ignored-still-copies": [("        continue", "        copy()\n        continue")],
        "ignored-still-prints": [("        continue", "        print(die[0])\n        continue")],
        "ignored-still-tips": [("        continue", "        tip(command)\n        continue")],
        "cell-keeps-its-number": [("        grid[r][c] = 0\n", "")],
        "bottom-is-cleared": [("grid[r][c] = die[1]", "grid[r][c], die[1] = die[1], 0")],
        "north-south-exchanged": [("3: (-1, 0), 4: (1, 0)", "3: (1, 0), 4: (-1, 0)")],
        "copies-before-tipping": [("    tip(command)\n    copy()", "    copy()\n    tip(command)")],
    },
    shown_after=("copy",),
    limits={"commands": Limit(_rolls(50, 2000), _rolls(50, 2001), _rolls(200, 9000))},
    input_problems={
        "1 2 0 0 1\n4 0\n1": "Line 2: The die starts on a cell that holds 4 instead of 0.",
        "1 2 1 0 1\n0 0\n1": "Line 1: The starting row x must be from 0 to 0",
        "1 2 0 0 3\n0 0\n1": "Line 3: Expected one line with the commands (K is 3)",
    },
    tabs=[
        (_SMALL, "2", "cell 5 → 0 bottom 0 → 5"),
        (_SMALL, "3", "0 east → bottom 5 bottom → west"),
        (_SMALL, "5", "adds no line to the output"),
        (_SMALL, "3&tab=cell&row=1&column=3", "east 0 west 5"),
    ],
    frozen_links=[
        FrozenLink(
            "/r/rolling-die/1M1IwVjBQMFKw4DJRMFQw4DJSMFcw5TIEihgpmCiAxAwVjLkA44f684a4?step=1",
            "0\n0\n0\n0\n2\n0",
            (
                "Going east would lead off the map, so the command is ignored, and nothing is "
                "printed."
            ),
        )
    ],
    frozen_tests="dbb18e9b49a83436",
    frozen_mistakes=(
        "x-is-the-column ignored-still-copies ignored-still-prints ignored-still-tips "
        "cell-keeps-its-number bottom-is-cleared north-south-exchanged copies-before-tipping"
    ),
)
