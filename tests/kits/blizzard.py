from random import Random

from hypothesis import strategies as st

from engine.puzzles.blizzard.spiral import board_of
from tests.kits import Kit
from tests.strategies import as_text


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


KIT = Kit(
    "blizzard.py",
    {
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
    },
    inputs(),
    largest(),
    shown_after=("regroup",),
)
