from random import Random

from hypothesis import strategies as st

from engine.puzzles.blizzard.spiral import board_of
from tests.support.boards import spells
from tests.support.kits import FrozenLink, Kit, Limit
from tests.support.strategies import as_text


def text_of(size, runs, casts):
    """Each run is how far its value is from the one before, and its length."""
    line, value = [], 0
    for change, length in runs:
        value = (value + change) % 3
        line += [value + 1] * length
    return as_text([(size, len(casts)), *board_of(bytes(line), size).rows, *casts])


@st.composite
def inputs(draw):
    size = draw(st.sampled_from([3, 5, 7, 9]))
    runs = st.lists(
        st.tuples(st.integers(1, 2), st.integers(1, 3)), min_size=size, max_size=size**2
    )
    casts = st.lists(
        st.tuples(st.integers(1, 4), st.integers(1, size // 2)), min_size=1, max_size=8
    )
    return text_of(size, draw(runs), draw(casts))


def largest():
    random = Random(1)
    runs = [(random.randint(1, 2), random.randint(1, 3)) for _ in range(2400)]
    return text_of(49, runs, [(random.randint(1, 4), 24) for _ in range(100)])


_SMALL = "3 1\n0 0 0\n1 0 1\n1 2 1\n2 1\n"


KIT = Kit(
    inputs=inputs(),
    largest=largest(),
    answers={
        "3 1\n0 0 0\n1 0 3\n1 2 1\n2 1\n": "0",
        (
            "5 7\n0 1 1 2 2\n2 2 1 1 1\n1 1 0 2 1\n1 1 1 2 2\n2 2 2 1 2\n2 2\n3 2\n3 1\n3 1\n1 "
            "2\n1 1\n2 1\n"
        ): "10",
        "3 1\n3 3 3\n1 0 1\n2 3 3\n4 1\n": "15",
        (
            "7 5\n0 0 0 0 0 0 0\n0 0 0 0 1 2 0\n0 1 1 2 1 2 0\n0 2 1 0 1 1 0\n0 2 2 2 1 1 0\n0 "
            "1 1 2 2 2 0\n0 0 0 0 0 0 0\n1 1\n3 3\n3 3\n4 3\n3 3\n"
        ): "23",
        (
            "7 1\n0 0 0 0 0 0 0\n1 3 2 1 2 2 0\n0 2 2 1 2 2 0\n0 2 1 0 2 3 0\n0 3 1 3 3 3 0\n0 "
            "3 3 1 1 3 0\n0 0 0 0 0 0 0\n1 2\n"
        ): "50",
    },
    edits={
        "first-slot-not-refilled": [
            ("[value for value in line if", "line[:1] + [value for value in line[1:] if")
        ],
        "old-tail-stays": [
            ("    line = [each", "    old, line = line, [each"),
            ("    placed =", "    line += old[len(line) :]\n    placed ="),
        ],
        "last-run-untested": [("(runs(line)) if count", "(runs(line)[:-1]) if count")],
        "one-run-at-a-time": [("count >= 4]", "count >= 4][:1]")],
        "no-chain-bursts": [("while long", "if long")],
        "strike-scores": [
            ("line[slot - 1] = 0", "score, line[slot - 1] = score + line[slot - 1], 0")
        ],
        "single-run-vanishes": [("    placed =", "    line *= len(line) > 2\n    placed =")],
    },
    shown_after=("regroup",),
    limits={
        "board size": Limit(
            spells(99, 300), spells(101, 3), spells(199, 3), fits_another_puzzle=True
        )
    },
    input_problems={
        "4 1": "Line 1: N must be odd",
        "3 1\n0 0 0\n0 1 0\n0 0 0\n1 1": "Line 3: The centre is the shark’s cell",
        "3 1\n1 0 0\n0 0 0\n0 0 0\n1 1": "Line 3: The line of marbles has a gap",
        "3 1\n0 0 0\n1 0 0\n1 1 1\n1 1": "Line 3: The line starts with 4 equal",
    },
    tabs=[
        (_SMALL, "1", "These are its cells: Slot 3 (3, 2) 2"),
        (_SMALL, "2", "Slot 1–4 1 × 4 = 4"),
        (_SMALL, "3", "Slot 1–4 1 × 4 = 4"),
        (
            _SMALL,
            "2&tab=cell&row=3&column=2",
            "This is slot 3 of the line. Its marble came from slot 4.",
        ),
        (
            "3 1\n0 0 0\n1 0 0\n1 2 0\n1 1\n",
            "3",
            "Slot 1–2 11 → 21 Slot 1–2 Slot 3 2 → 12 Slot 3–4",
        ),
    ],
    frozen_links=[
        FrozenLink(
            "/r/blizzard/1M1Uw4jJQgEIuYwVDBWMFIyDLCMgyALMMgSRIHMYCiZkoGIJ4XAAe5f4d2e6?step=5",
            "0",
            "The marbles slide inwards and fill 2 empty slots. No run has four marbles, so",
        ),
    ],
    frozen_tests="2cf0165e8155ece1",
    frozen_mistakes=(
        "first-slot-not-refilled old-tail-stays last-run-untested one-run-at-a-time "
        "no-chain-bursts strike-scores single-run-vanishes"
    ),
)
