from random import Random

from hypothesis import strategies as st

from tests.support.kits import FrozenLink, Kit, Limit
from tests.support.strategies import as_text


@st.composite
def inputs(draw):
    size, random = draw(st.integers(3, 5)), Random(draw(st.integers(0, 10**6)))
    return _class(random, size)


def _class(random, size):
    numbers = random.sample(range(1, size**2 + 1), size**2)
    drawn = ([each for each in random.sample(numbers, 5) if each != own][:4] for own in numbers)
    return as_text([[size], *([own, *likes] for own, likes in zip(numbers, drawn, strict=True))])


def largest():
    return _class(Random(1), 20)


_SMALL = as_text(
    [[3], *([n, *[each for each in range(1, 6) if each != n][:4]] for n in range(1, 10))]
)


KIT = Kit(
    inputs=inputs(),
    largest=largest(),
    answers={
        (
            "3\n2 7 9 5 6\n5 7 6 9 1\n7 3 2 6 1\n9 3 6 4 7\n6 2 4 8 9\n1 8 4 3 9\n3 6 9 4 "
            "7\n4 9 3 6 8\n8 6 1 4 3\n"
        ): "63",
        (
            "3\n4 5 1 2 9\n9 6 5 8 4\n8 3 1 4 6\n3 2 7 6 9\n7 9 1 4 6\n6 4 7 2 3\n1 3 9 2 "
            "4\n2 9 7 6 5\n5 2 4 8 3\n"
        ): "135",
        (
            "3\n4 3 7 8 6\n3 4 7 6 1\n9 7 4 6 2\n6 9 2 1 8\n7 1 5 3 8\n1 9 2 5 6\n5 8 9 6 "
            "7\n8 5 7 2 4\n2 4 1 5 8\n"
        ): "143",
        (
            "3\n2 4 3 6 9\n7 2 6 1 8\n3 8 6 1 5\n8 1 9 5 7\n5 7 2 8 3\n4 6 9 1 8\n6 1 5 7 "
            "3\n9 4 3 1 7\n1 4 6 2 3\n"
        ): "162",
    },
    edits={
        "best-starts-at-zero": [("best = ()", "best, y, x = (0, 0), 0, 0")],
        "free-count-unused": [("beside.count(0)", "0")],
        "outside-is-free": [("beside.count(0)", "beside.count(0) + 4 - len(beside)")],
        "stale-free-count": [
            (
                "best, y, x = counts, r, c",
                "best, y, x = (counts[0], max(counts[1:] + best[1:])), r, c",
            )
        ],
        "scored-on-sitting": [
            (
                "    show(room)\ntotal += sum(score(r, c) for r, c in seats if room[r][c])",
                "    show(room)\n    total += score(y, x)",
            )
        ],
        "seated-by-number": [("*liked in lines:", "*liked in sorted(lines):")],
        "scored-by-line-number": [
            (
                "pupil: liked for pupil, *liked in lines}",
                "at + 1: line[1:] for at, line in enumerate(lines)}",
            )
        ],
        "lonely-scores-one": [("[0, 1, 10", "[1, 1, 10")],
    },
    shown_after=("sit",),
    limits={"size": Limit(*(_class(Random(1), size) for size in (30, 31, 60)))},
    input_problems={
        _SMALL.replace("\n9 ", "\n8 "): "Line 10: Pupil 8 already has a line.",
        _SMALL.replace("9 1 2", "9 1 1"): "The line of pupil 9 has the same number twice.",
    },
    tabs=[
        (_SMALL, "4", "(1, 2) liked 1 free 2 (2, 1) liked 1 free 2"),
        (_SMALL, "2", "(2, 2) liked 0 free 4 (1, 2) liked 0 free 3"),
        (_SMALL, "3", "Nobody is scored until all are seated"),
        (_SMALL, "28", "Pupil 1 +100 235"),
        (_SMALL, "3&tab=cell&row=2&column=2", "This pupil likes 2, 3, 4, 5."),
    ],
    most_lines=26,
    frozen_links=[
        FrozenLink(
            "/r/shark-school/1HYzBEcAwDML-TKEVGtuJvf9iJXlx0gGhYnH4GC2KJkhdXiRb9jZNqc3B5ijcm9v"
            "QmNPrVr6FvfZLP-gHade2ee96?step=26",
            "63",
            "(3, 3) alone has the most liked neighbours: 1.",
        )
    ],
    frozen_tests="a13fed5644fa3b92",
    frozen_mistakes=(
        "best-starts-at-zero free-count-unused outside-is-free stale-free-count "
        "scored-on-sitting seated-by-number scored-by-line-number lonely-scores-one"
    ),
)
