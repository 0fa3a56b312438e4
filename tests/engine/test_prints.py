import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.prints.diff import diff_text
from tests.support.inputs import MISTAKES, SHARK, SMALL_SNAKE, SNAKE, TAIL_FIRST, TIED_HUNT
from tests.support.printing import SHARK_FORMATS, SNAKE_FORMATS, shark_prints, snake_prints
from tests.support.strategies import shark_inputs, snake_inputs

PHASES = [("swim",), ("hunt",), ("start", "duplicate"), ("swim", "hunt", "duplicate")]


def run(puzzle, text, *ids):
    return puzzle.play(puzzle.read(text), [MISTAKES[id] for id in ids])


def compared(puzzle, text, prints, **forced):
    return diff_text(puzzle, puzzle.read(text), prints, forced)


@pytest.mark.slow
@pytest.mark.parametrize("first", [0, 1])
@pytest.mark.parametrize("style", SNAKE_FORMATS)
def test_every_snake_format(style, first):
    right = compared(SNAKE, SMALL_SNAKE, snake_prints(run(SNAKE, SMALL_SNAKE), style, first))
    assert (right.kind, right.answer) == ("whole", "12")
    wrong = compared(
        SNAKE, SMALL_SNAKE, snake_prints(run(SNAKE, SMALL_SNAKE, "turn-late"), style, first)
    )
    assert (wrong.kind, wrong.step, wrong.cells) == ("board", 4, [(1, 5), (2, 4)])


@pytest.mark.slow
@pytest.mark.parametrize("phases", PHASES, ids="+".join)
@pytest.mark.parametrize("style", SHARK_FORMATS)
def test_every_shark_format(style, phases):
    right, wrong = run(SHARK, TIED_HUNT), run(SHARK, TIED_HUNT, "clockwise")
    same = compared(SHARK, TIED_HUNT, shark_prints(right, style, phases))
    assert (same.kind, same.interpretation.choices["steps"]) == ("whole", ",".join(phases))
    printed = (step.index for step in right if step.phase in phases)
    first = next(index for index in printed if right.grid(index) != wrong.grid(index))
    found = compared(SHARK, TIED_HUNT, shark_prints(wrong, style, phases))
    assert (found.verdict, found.step) == ("differs", first)


def test_a_wrong_smell_shows_in_its_own_grid():
    prints = shark_prints(run(SHARK, TIED_HUNT, "smell-whole-path"), "smell countdown", PHASES[3])
    found = compared(SHARK, TIED_HUNT, prints)
    assert (found.kind, found.step) == ("side-grid", 3)


@pytest.mark.slow
@given(snake_inputs(), st.sampled_from(list(SNAKE_FORMATS)), st.integers(0, 1), st.floats(0, 1.2))
@settings(max_examples=150)
def test_right_snake_prints_never_differ_wherever_they_are_cut(text, style, first, share):
    prints = snake_prints(run(SNAKE, text), style, first)
    assert compared(SNAKE, text, prints[: int(share * len(prints))]).verdict != "differs"


@pytest.mark.slow
@given(
    shark_inputs(5),
    st.sampled_from(list(SHARK_FORMATS)),
    st.sampled_from(PHASES),
    st.floats(0, 1.2),
)
@settings(max_examples=150)
def test_right_shark_prints_never_differ_wherever_they_are_cut(text, style, phases, share):
    prints = shark_prints(run(SHARK, text), style, phases)
    assert compared(SHARK, text, prints[: int(share * len(prints))]).verdict != "differs"


def boards(*steps, style="spaces"):
    return "".join(SNAKE_FORMATS[style](run(SNAKE, SMALL_SNAKE)[step]) for step in steps)


ENDINGS = {
    "the crash board too": (boards(*range(13)) + "12\n", "whole", 12),
    "prints that just stop": (boards(*range(6)), "partial", 5),
    "prints that are switched off": (boards(*range(6)) + "12\n", "partial", 5),
    "an early answer": (boards(*range(6)) + "6\n", "early", 6),
    "a wrong answer": (boards(*range(12)) + "11\n", "answer", 12),
    "a named answer": (boards(*range(12)) + "answer: 11", "answer", 12),
    "only the end of a log": (boards(*range(7, 12), style="a sentence"), "whole", 11),
    "only at the turns": (boards(3, 7, 9), "partial", 9),
    "before and after each move": (boards(0, 1, 1, 2, 2, 3, 3, 4), "partial", 4),
    "an editor's last words": (
        boards(*range(12)) + "11\n\nProcess finished with exit code 0",
        "answer",
        12,
    ),
    "the input echoed": (
        SMALL_SNAKE + boards(*range(12), style="a part on each line"),
        "whole",
        11,
    ),
    "a board before the snake is placed": (
        "0" + boards(0)[1:] + boards(*range(1, 12)),
        "whole",
        11,
    ),
    "Java's points": (
        re.sub(r"\[(\d), (\d)\]", r"Point [x=\1, y=\2]", boards(*range(12), style="columns first")),
        "whole",
        11,
    ),
    "no boards": ("hello\n12\n", "no-boards", None),
    "nothing": ("", "no-boards", None),
    "other numbers": ("".join(f"{n} 3 1 4 1 5 9\n" for n in range(21)), "no-reading", None),
}


@pytest.mark.parametrize(("prints", "kind", "step"), ENDINGS.values(), ids=ENDINGS)
def test_endings(prints, kind, step):
    found = compared(SNAKE, SMALL_SNAKE, prints)
    assert (found.kind, found.step) == (kind, step)


def test_going_on_past_the_end_differs_at_the_crash():
    text = TAIL_FIRST.replace("3\n1 D", "4\n1 D") + "4 D\n"
    found = compared(SNAKE, text, snake_prints(run(SNAKE, text, "tail-first"), "spaces"))
    assert (found.kind, found.step) == ("overrun", 4)


def test_a_reading_can_be_corrected():
    prints = boards(*range(1, 6))
    assert compared(SNAKE, SMALL_SNAKE, prints).interpretation.choices["steps"] == "second"
    forced = compared(SNAKE, SMALL_SNAKE, prints, steps="start,second")
    assert (forced.verdict, forced.step) == ("differs", 0)


@pytest.mark.parametrize("line", ["head: {} tail: {}\n", "head {}\ntail {}\n"])
def test_a_head_and_a_tail_are_not_taken_for_the_whole_snake(line):
    bodies = [step.state.body for step in run(SNAKE, SMALL_SNAKE)]
    prints = "".join(line.format(body[-1], body[0]) for body in bodies)
    assert compared(SNAKE, SMALL_SNAKE, prints).verdict != "differs"


def test_a_list_of_fish_is_not_taken_for_the_cells_of_a_board():
    text = "9 3\n" + "1 2 3\n2 3 5\n4 1 8\n" * 3 + "2 2\n"
    right, wrong = run(SHARK, text), run(SHARK, text, "clockwise")

    def prints(timeline):
        ends = (timeline[step].state.fish for step in timeline.round_ends)
        fish = ([[*cell, 1] for (cell, _), n in each.items() for _ in range(n)] for each in ends)
        return "".join(f"{each}\n" for each in fish)

    first = next(step for step in right.round_ends if right.grid(step) != wrong.grid(step))
    assert compared(SHARK, text, prints(right)).kind == "whole"
    assert compared(SHARK, text, prints(wrong)).step == first
