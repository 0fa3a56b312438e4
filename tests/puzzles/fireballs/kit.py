from random import Random

from hypothesis import strategies as st

from tests.support.kits import FrozenLink, Kit, Limit
from tests.support.strategies import as_text


@st.composite
def inputs(draw):
    size = draw(st.integers(4, 6))
    cells = draw(st.lists(st.tuples(*[st.integers(1, size)] * 2), unique=True, max_size=14))
    amounts = st.integers(1, 12) | st.integers(1, 1000)
    balls = [(*at, draw(amounts), draw(amounts), draw(st.integers(0, 7))) for at in cells]
    return as_text([(size, len(balls), draw(st.integers(1, 8))), *balls])


def _full(size, rounds):
    """Returns a full board on which no two ever meet, as each row slides as one."""
    random = Random(1)
    moves = [(random.randint(1, 1000), random.choice([2, 6])) for _ in range(size)]
    balls = [
        (r + 1, c + 1, random.randint(1, 1000), *moves[r]) for r in range(size) for c in range(size)
    ]
    return as_text([(size, size**2, rounds), *balls])


def largest():
    return _full(50, 1000)


_SMALL = "4 2 2\n1 1 12 3 2\n2 4 9 5 0\n"


KIT = Kit(
    inputs=inputs(),
    largest=largest(),
    answers={
        "6 4 3\n6 1 2 3 1\n4 4 1 2 5\n4 3 1 1 1\n6 6 1 3 5\n": "2",
        "5 3 5\n3 1 862 72 6\n2 2 841 895 6\n2 4 391 865 4\n": "2094",
        "4 4 6\n1 2 87 8 7\n3 4 87 3 2\n3 2 85 10 3\n4 1 78 1 2\n": "166",
        "4 4 5\n1 1 614 1 0\n3 1 860 4 3\n2 2 121 5 5\n3 4 376 4 2\n": "1043",
    },
    edits={
        "pieces-fly-at-once": [("(r, c, m, s, d) for d", "(*flown(r, c, s, d), m, s, d) for d")],
        "parity-of-the-sum": [("len({d % 2 for d in ways}) > 1", "sum(ways) % 2")],
        "only-even-goes-straight": [("len({d % 2 for d in ways}) > 1", "any(d % 2 for d in ways)")],
        "speed-divided-by-four": [("// len(met)", "// 4")],
        "nothing-burns-out": [("elif m:", "else:")],
        "speed-reduced-early": [
            (
                "for _ in range(k):",
                "balls = [(r, c, m, s % n, d) for r, c, m, s, d in balls]\nfor _ in range(k):",
            )
        ],
    },
    shown_after=("split",),
    limits={"rounds": Limit(_full(60, 1500), _full(60, 1501), _full(100, 90_000))},
    input_problems={
        "4 2 1\n1 1 5 1 2\n1 1 5 1 4": "Line 3: Another fireball already starts on (1, 1).",
        "4 1 1\n1 1 5 1 8": "Line 2: The direction must be from 0 to 7",
    },
    tabs=[
        (_SMALL, "1", "(2, 4) ×5 (1, 4) instead of (-3, 4)"),
        (
            _SMALL,
            "2",
            "Mass: (12 + 9) ÷ 5 → 4 Speed: (3 + 5) ÷ 2 → 4 Directions 2, 0 are all even",
        ),
        (_SMALL, "2&tab=cell&row=1&column=4", "mass 4, speed 4, direction 0·2·4·6"),
    ],
    frozen_links=[
        FrozenLink(
            "/r/fireballs/1M1EwUjDmMlQwVDAGQiMuIwUTIDRVMOACAAac96b912?step=2",
            "0",
            "2 fireballs meet on (1, 4)",
        )
    ],
    frozen_tests="f6caba8bd5a2c416",
    frozen_mistakes=(
        "pieces-fly-at-once parity-of-the-sum only-even-goes-straight speed-divided-by-four "
        "nothing-burns-out speed-reduced-early"
    ),
)
