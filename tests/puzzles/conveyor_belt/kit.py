from hypothesis import strategies as st

from tests.support.kits import FrozenLink, Kit, Limit
from tests.support.strategies import as_text, grids


@st.composite
def inputs(draw):
    length = draw(st.integers(2, 8))
    plates = draw(grids(1, 2 * length, st.integers(1, 3) | st.integers(1, 20)))
    return as_text([(length, draw(st.integers(1, 2 * length))), *plates])


def largest():
    """Every second plate wears out at once, and the others take 1,000 laps and 100,000 robots."""
    return as_text([(100, 200), (1000, 1) * 100])


_SMALL = "4 8\n1 3 1 3 2 1 4 2\n"
_WALKED = "    robots = [at for at in robots if at != out]  # It walked there.\n"


KIT = Kit(
    inputs=inputs(),
    largest=largest(),
    answers={
        "2 3\n3 3 3 3\n": "11",
        "2 3\n6 6 6 6\n": "23",
        "2 3\n1 1 1 2\n": "4",
        "2 1\n1 1 2 1\n": "1",
    },
    edits={
        "leaves-only-after-walk": [
            ("    robots = [at for at in robots if at != out]  # It rode there.\n", ""),
            ("if belt[ahead] > 0", "if at != out and belt[ahead] > 0"),
        ],
        "leaves-only-after-turn": [(_WALKED, "")],
        "exit-at-the-far-end": [("n - 1, 0", "2 * n - 1, 0")],
        "newest-walks-first": [("in enumerate(robots):", "in list(enumerate(robots))[::-1]:")],
        "waiting-robot-is-lost": [
            (
                "robots[i] = ahead\n",
                "robots[i] = ahead\n        else:\n            robots[i] = out\n",
            )
        ],
        "robots-do-not-ride": [("    robots = [(at + 1) % (2 * n) for at in robots]\n", "")],
        "exit-takes-no-wear": [("belt[ahead] -= 1", "belt[ahead] -= ahead != out")],
        "loads-first": [
            ("    load()\n", ""),
            ("    rounds += 1\n", "    rounds += 1\n    load()\n"),
        ],
    },
    shown_after=("load",),
    limits={"length": Limit(*(as_text([(n, 2 * n), (1000, 1) * n]) for n in (120, 121, 5000)))},
    input_problems={
        "2 5\n1 1 1 1": "Line 1: The number of worn-out plates K must be from 1 to 4",
        "3 2\n1 2 1\n2 1 2": "Line 2: Expected the durability of all 6 plates, on one line",
    },
    tabs=[
        (_SMALL, "1", "Positions 1 to 4 run to the right"),
        (_SMALL, "5", "Robot 1 2 → 3 walks; durability 1 → 0"),
        (_SMALL, "6", "8 or more worn-out plates, and the count is 1."),
        (
            _SMALL,
            "3&tab=cell&row=1&column=1",
            "plate 8 of the input, which began with a durability of 2.",
        ),
    ],
    frozen_links=[
        FrozenLink(
            "/r/conveyor-belt/1M1Yw4TJSMFQwVjACQmMuAA7c084613?step=5",
            "6",
            "One robot walks on, and the plate that it steps on loses 1",
        )
    ],
    frozen_tests="5b33057b98ce0357",
    frozen_mistakes=(
        "leaves-only-after-walk leaves-only-after-turn exit-at-the-far-end newest-walks-first "
        "waiting-robot-is-lost robots-do-not-ride exit-takes-no-wear loads-first"
    ),
)
