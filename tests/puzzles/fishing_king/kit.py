from random import Random

from hypothesis import strategies as st

from tests.support.kits import FrozenLink, Kit, Limit
from tests.support.strategies import as_text


@st.composite
def inputs(draw):
    rows, columns = draw(st.integers(2, 6)), draw(st.integers(2, 6))
    cells = draw(st.lists(st.tuples(st.integers(1, rows), st.integers(1, columns)), unique=True))
    sizes = draw(st.permutations(range(1, len(cells) + 1)))
    speeds, headings = st.integers(0, 12) | st.integers(0, 1000), st.integers(1, 4)
    sharks = [(*at, draw(speeds), draw(headings), z) for at, z in zip(cells, sizes, strict=True)]
    return as_text([(rows, columns, len(cells)), *sharks])


def _full(size):
    """Returns a full pool in which no shark is eaten, as each row is mirrored in every second."""
    random, laps = Random(1), range(size - 1, 1000, 2 * size - 2)
    sizes = enumerate(random.sample(range(1, size**2 + 1), size**2))
    sharks = [
        (at // size + 1, at % size + 1, random.choice(laps), random.choice([3, 4]), z)
        for at, z in sizes
    ]
    return as_text([(size, size, size**2), *sharks])


def largest():
    return _full(100)


_SMALL = "3 3 4\n2 1 0 1 4\n3 1 3 3 2\n1 2 2 2 9\n1 3 9 4 5\n"
_ON_ONE_BOARD = """    moved = dict(pool)
    for (r, c), (z, s, d) in sorted(pool.items(), key=lambda each: order.index(each[1][0])):
        if moved.get((r, c), [0])[0] != z:
            continue
        del moved[r, c]
"""


KIT = Kit(
    inputs=inputs(),
    largest=largest(),
    answers={
        "3 4 1\n2 1 7 4 39\n": "39",
        "2 3 2\n2 3 3 3 77\n2 1 3 4 29\n": "106",
        "2 6 3\n2 1 1 4 73\n1 1 4 3 11\n1 4 0 4 12\n": "96",
        "4 6 3\n1 4 0 1 83\n2 2 0 3 24\n3 3 0 3 37\n": "144",
    },
    edits={
        "eats-on-landing": [
            ("    moved = {}\n    for (r, c), (z, s, d) in pool.items():\n", _ON_ONE_BOARD),
            ("for angler", "order = [z for z, _, _ in pool.values()]\nfor angler"),
        ],
        "left-right-exchanged": [("3: (0, 1), 4: (0, -1)", "3: (0, -1), 4: (0, 1)")],
        "period-too-long": [("else m) - 2)", "else m))")],
        "heading-not-kept": [("(z, s, way)", "(z, s, d)")],
        "turning-costs-a-step": [
            ("else m) - 2)", "else m))"),
            ("-dr, -dc\n", "-dr, -dc\n            continue\n"),
        ],
        "swims-before-catch": [
            ("    pool = swim()\n", ""),
            ("    if column", "    pool = swim()\n    if column"),
        ],
    },
    shown_after=("eat",),
    limits={"size": Limit(_full(110), "111 111 0\n", "9000 9000 0\n")},
    input_problems={
        "2 2 2\n1 1 0 1 1\n1 1 0 1 2": "Line 3: Another shark already starts on (1, 1).",
        "2 2 2\n1 1 0 1 7\n1 2 0 1 7": "Line 3: Another shark already has size 7.",
    },
    tabs=[
        (_SMALL, "1", "(2, 1) size 4 (3, 1) size 2"),
        (_SMALL, "2", "(2, 1) size 4"),
        (
            _SMALL,
            "3",
            "size 9 (1, 2) → (3, 2) speed 2, 0 turns size 5 (1, 3) → (1, 2) speed 9, 4 turns",
        ),
        (_SMALL, "4", "(3, 2) 92"),
        (_SMALL, "0&tab=cell&row=1&column=3", "speed 9 from line 5"),
    ],
    frozen_links=[
        FrozenLink(
            "/r/fishing-king/1M1YwUTDhMgSShgrGQJYRkDQFso24jEEkkGcOZBkpGABVmHIBAA58615bef?step=3",
            "12",
            "Every shark swims as many cells as its speed, and turns round at an edge",
        )
    ],
    frozen_tests="e288d242955f4450",
    frozen_mistakes=(
        "eats-on-landing left-right-exchanged period-too-long heading-not-kept "
        "turning-costs-a-step swims-before-catch"
    ),
)
