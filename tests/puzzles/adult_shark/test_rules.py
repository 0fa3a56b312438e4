"""One second of Adult Shark, as boards before and after it. Scents last 3 seconds.

"1>" is shark 1 facing right, on its own fresh scent. "a2" is a scent of shark 1 with timer 2, and
"b2" one of shark 2. Every shark prefers up, down, left, right, unless it faces right: then it
prefers right, left, down, up.
"""

import pytest

from engine.board.cells import Shape
from engine.puzzles.adult_shark.rules import Rules
from engine.puzzles.adult_shark.setup import HEADINGS, Setup, Shark

ARROWS = dict(zip("^v<>", HEADINGS, strict=True))
LIFETIME = 3


def sea(picture):
    marks = dict(zip(Shape.square(3).cells(), picture.replace("/", "").split(), strict=True))
    sharks = sorted(Shark(int(m[0]), at, ARROWS[m[1]]) for at, m in marks.items() if m[0].isdigit())
    scents = {at: m for at, m in marks.items() if m[0].isalpha()}
    preferences = ((HEADINGS, HEADINGS, HEADINGS, HEADINGS[::-1]),) * 3
    start = Rules().start(Setup(3, LIFETIME, tuple(sharks), preferences))
    return start._replace(
        owners=start.owners | {at: " abc".index(m[0]) for at, m in scents.items()},
        ends=start.ends.changed({at: int(m[1]) for at, m in scents.items()}),
    )


def visible(sea):
    return list(sea.sharks), sea.owners, sea.timers()


SECONDS = {
    "a shark takes its first preference, and its old scent weakens": (
        ". . . / . 1< . / . . .",
        ". 1^ . / . a2 . / . . .",
    ),
    "its preferences depend on its heading": (". . . / . 1> . / . . .", ". . . / . a2 1> / . . ."),
    "it cannot leave the board": (". 1^ . / . . . / . . .", ". a2 . / . 1v . / . . ."),
    "an unscented cell comes before its own scent": (
        ". a2 . / . 1^ . / . b2 .",
        ". a1 . / 1< a2 . / . b1 .",
    ),
    "with none, it takes the first of its own scents, renews it and turns": (
        ". b2 . / a2 1^ a2 / . a2 .",
        ". b1 . / a1 a2 a1 / . 1v .",
    ),
    "a scent blocks in its last second, and then disappears": (
        ". b1 . / . 1^ . / . . .",
        ". . . / . a2 . / . 1v .",
    ),
    "two pick one cell, the lower number stays, and the other's scent remains": (
        ". 2^ . / . . . / . 1^ .",
        ". b2 . / . 1^ . / . a2 .",
    ),
    "of three on one cell, only the lowest stays": (
        ". 3^ . / 1> . . / . 2^ .",
        ". c2 . / a2 1> . / . b2 .",
    ),
}


@pytest.mark.parametrize(("before", "after"), SECONDS.values(), ids=SECONDS)
def test_one_second(before, after):
    assert visible(dict(Rules().play_round(None, sea(before)))["mark"]) == visible(sea(after))


ALONE, TWO = "1^ . . / . . . / . . .", "1^ . . / . . . / . . 2^"
ENDINGS = {
    "shark 1 is alone": (ALONE, 7, "7"),
    "second 1,000 still counts": (ALONE, 1000, "1000"),
    "time runs out after second 1,000": (TWO, 1000, "-1"),
    "second 1,000 is played": (TWO, 999, None),
}


@pytest.mark.parametrize(("board", "second", "answer"), ENDINGS.values(), ids=ENDINGS)
def test_the_end(board, second, answer):
    state = sea(board)._replace(second=second)
    assert (Rules().answer(state) if Rules().is_over(None, state) else None) == answer
