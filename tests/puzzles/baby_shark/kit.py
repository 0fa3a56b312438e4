from random import Random

from hypothesis import strategies as st

from tests.support.boards import board
from tests.support.kits import FrozenLink, Kit, Limit
from tests.support.strategies import as_text, grids


@st.composite
def inputs(draw):
    size = draw(st.integers(2, 8))
    rows = draw(grids(size, size, st.sampled_from([1, 1, 0, 0, 2, 2, 3, 4, 5, 6])))
    rows[draw(st.integers(0, size - 1))][draw(st.integers(0, size - 1))] = 9
    return as_text([[size], *rows])


def largest():
    """Every cell has a fish, and all get eaten."""
    random = Random(1)
    rows = [random.choices([1, 1, 1, 2, 2, 3, 4, 5, 6], k=20) for _ in range(20)]
    rows[9][8:11] = 1, 9, 1
    return as_text([[20], *rows])


def tank(size):
    return board([size], size, size, 1, first=[9])


_SMALL = "4\n1 5 0 1\n4 0 0 2\n0 2 0 0\n9 0 0 1\n"


KIT = Kit(
    inputs=inputs(),
    largest=largest(),
    answers={
        "4\n1 1 3 4\n4 2 4 2\n1 4 1 2\n1 9 5 3\n": "2",
        "4\n1 0 0 9\n0 0 0 0\n1 0 5 1\n3 2 3 0\n": "11",
        "5\n0 0 1 2 0\n0 0 6 2 9\n1 0 0 6 0\n0 6 6 1 0\n0 6 0 2 0\n": "18",
        (
            "7\n0 0 0 0 3 4 9\n0 0 0 5 1 3 2\n0 0 0 0 0 2 1\n4 3 0 0 1 4 0\n2 2 0 0 0 0 0\n0 0 "
            "1 6 0 0 6\n3 1 2 0 1 0 1\n"
        ): "53",
        (
            "8\n0 0 1 6 2 1 6 6\n3 6 0 0 0 6 6 0\n0 3 0 0 1 6 6 2\n0 0 6 3 0 2 2 3\n6 6 6 0 0 "
            "1 2 9\n6 2 0 3 3 6 0 0\n1 2 6 0 3 1 1 0\n2 1 1 6 6 6 6 0\n"
        ): "78",
    },
    edits={
        "first-found-wins": [("min(found)", "found[0]")],
        "nine-stays": [("\nsea[r][c] = 0", "")],
        "through-larger-fish": [(" and sea[to[0]][to[1]] <= size", "")],
        "grows-by-fish-size": [("if meals == size", "if True"), ("size + 1, 0", "size + eaten, 0")],
        "equal-fish-blocks": [("<= size", "< size")],
        "meals-not-reset": [("size + 1, 0", "size + 1, meals")],
    },
    shown_after=("eat",),
    limits={"board size": Limit(tank(35), tank(36), tank(200))},
    input_problems={
        "2\n9 0\n0 9": "Line 3: This is a second 9",
        "2\n1 0\n0 0": "Line 3: The board has no 9",
        "2\n9 7\n0 0": "Line 2: A fish has size 7",
        "2\n9 0\n0 0\n0 0": "Line 4: The board has 2 rows",
    },
    tabs=[
        (_SMALL, "1", "(4, 4) distance 3 chosen (1, 4) distance 6 further away"),
        (_SMALL, "2", "out of reach (1, 1) Larger fish close every way there."),
        (_SMALL, "3", "(4, 4) distance 3 chosen"),
        (_SMALL, "4", "Size 2 It may pass, but cannot eat the fish."),
        (_SMALL, "9", "Size 1–2 It may enter, and eats the fish."),
        (
            _SMALL,
            "1&tab=cell&row=3&column=2",
            "reaches it at distance 2. It may pass, but cannot eat the fish.",
        ),
        (_SMALL, "1&tab=cell&row=1&column=2", "It may not enter."),
    ],
    frozen_links=[
        FrozenLink(
            "/r/baby-shark/1M-EyVDBVMFAw5DIBkgYKRlxADGJxWYL5hlwA79aaec0e?step=9",
            "10",
            "After 2 meals, the shark grows to size 3. Its meal counter starts again from",
        ),
    ],
    frozen_tests="6c74b146cb4c86cb",
    frozen_mistakes=(
        "first-found-wins nine-stays through-larger-fish grows-by-fish-size equal-fish-blocks "
        "meals-not-reset"
    ),
)
