from hypothesis import strategies as st

from tests.support.boards import board
from tests.support.kits import FrozenLink, Kit, Limit
from tests.support.strategies import as_text, grids


@st.composite
def inputs(draw):
    rows, columns = draw(st.integers(1, 9)), draw(st.integers(1, 9))
    inside = draw(grids(rows, columns, st.sampled_from([0, 0, 0, 1])))
    row, column = draw(st.integers(1, rows)), draw(st.integers(1, columns))
    inside[row - 1][column - 1] = 0
    return walled(inside, (row, column, draw(st.integers(0, 3))))


def walled(inside, robot):
    wall = [1] * (len(inside[0]) + 2)
    rows = [wall, *([1, *row, 1] for row in inside), wall]
    return as_text([(len(rows), len(wall)), robot, *rows])


def room(size):
    return board([f"{size} {size}", "1 1 0"], size, size, 0)


_SMALL = "5 7\n2 3 0\n1 1 1 1 1 1 1\n1 0 0 0 1 0 1\n1 0 1 0 0 0 1\n1 0 0 0 1 0 1\n1 1 1 1 1 1 1\n"


_RESUME = """earlier = [(y, x) for y, x in earlier
                   if any(room[y + DR[k]][x + DC[k]] == 0 for k in range(4))]
        if not earlier: break
        r, c = earlier[-1]"""

KIT = Kit(
    inputs=inputs(),
    largest=walled([[0] * 48] * 48, (1, 1, 3)),
    answers={
        "3 3\n1 1 3\n1 1 1\n1 0 1\n1 1 1\n": "1",
        (
            "5 7\n2 2 1\n1 1 1 1 1 1 1\n1 0 0 1 0 0 1\n1 0 0 1 0 0 1\n1 0 0 1 0 0 1\n1 1 1 1 1 "
            "1 1\n"
        ): "6",
        (
            "6 6\n3 1 0\n1 1 1 1 1 1\n1 0 0 0 0 1\n1 0 0 0 0 1\n1 0 0 0 0 1\n1 0 0 0 0 1\n1 1 "
            "1 1 1 1\n"
        ): "10",
        (
            "6 7\n3 3 1\n1 1 1 1 1 1 1\n1 0 0 0 1 0 1\n1 0 1 0 0 0 1\n1 0 0 0 0 1 1\n1 1 0 0 0 "
            "0 1\n1 1 1 1 1 1 1\n"
        ): "14",
        (
            "12 4\n1 2 2\n1 1 1 1\n1 0 0 1\n1 0 0 1\n1 0 0 1\n1 0 0 1\n1 0 0 1\n1 0 0 1\n1 0 0 "
            "1\n1 0 0 1\n1 0 0 1\n1 0 0 1\n1 1 1 1\n"
        ): "20",
    },
    edits={
        "clean-cell-blocks": [("[c - DC[d]] == 1", "[c - DC[d]] != 0")],
        "turns-right": [("d + 3", "d + 1")],
        "north-is-down": [("[-1, 0, 1, 0], [", "[1, 0, -1, 0], [")],
        "straight-ahead-first": [
            ("d = (d + 3) % 4", "d = (d + 3) % 4 if room[r + DR[d]][c + DC[d]] else d")
        ],
        "backing-counts": [
            ("r, c = r - DR[d], c - DC[d]", "r, c, count = r - DR[d], c - DC[d], count + 1")
        ],
        "never-halts-early": [("break", _RESUME)],
        "east-west-exchanged": [("count, earlier = 0, []", "count, earlier, d = 0, [], -d % 4")],
    },
    shown_after=("look",),
    limits={"room": Limit(room(100), room(101), room(200))},
    input_problems={
        "3 3\n0 0 0\n1 1 1\n1 0 1\n1 1 1": "Line 2: The robot starts in a wall",
        "3 3\n1 1 0\n1 1 1\n1 0 0\n1 1 1": "Line 4: The room’s edge is not all wall",
        "3 3\n1 1 0\n1 1 1\n1 0\n1 1 1": "Line 4: Expected a row of the board, with 3",
    },
    tabs=[
        (_SMALL, "1", "it will see: To its left (2, 2) wall Behind (3, 3) dirty"),
        (
            _SMALL,
            "2",
            (
                "in this order: To its left (2, 2) wall Behind (3, 3) dirty To its right (2, 4) "
                "dirty"
            ),
        ),
        (_SMALL, "3", "To its right (1, 3) dirty Ahead (2, 2) wall"),
        (_SMALL, "4", "only if it is dirty. Ahead (2, 2) wall"),
        (_SMALL, "79", "Behind (1, 2) clean"),
        (_SMALL, "0&tab=cell&row=3&column=4", "It is number 1 to be cleaned, in round 1."),
        (_SMALL, "0&tab=cell&row=2&column=6", "The robot halts without ever cleaning this cell."),
    ],
    frozen_links=[
        FrozenLink(
            "/r/robot-vacuum/1M1Uw5zJSMFYw4DJUQIJAngEYgmgIDy6CIYesDwA44a003aa?step=80",
            "8",
            "None of its four neighbours is dirty, so the robot will try to back",
        ),
    ],
    frozen_tests="2898d4fdc7aad077",
    frozen_mistakes=(
        "clean-cell-blocks turns-right north-is-down straight-ahead-first backing-counts "
        "never-halts-early east-west-exchanged"
    ),
)
