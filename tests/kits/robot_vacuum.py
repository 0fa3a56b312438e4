from hypothesis import strategies as st

from tests.kits import Kit
from tests.strategies import as_text, grids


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


KIT = Kit(
    "robot_vacuum.py",
    {
        "clean-cell-blocks": [("[c - DC[d]] == 1", "[c - DC[d]] != 0")],
        "turns-right": [("d + 3", "d + 1")],
        "north-is-down": [("[-1, 0, 1, 0], [", "[1, 0, -1, 0], [")],
        "straight-ahead-first": [
            ("d = (d + 3) % 4", "d = (d + 3) % 4 if room[r + DR[d]][c + DC[d]] else d")
        ],
        "backing-counts": [
            ("r, c = r - DR[d], c - DC[d]", "r, c, count = r - DR[d], c - DC[d], count + 1")
        ],
        "never-halts-early": [("break", "if not earlier: break\n        r, c = earlier.pop()")],
    },
    inputs(),
    largest=walled([[0] * 48] * 48, (1, 1, 3)),
    shown_after=("look",),
)
