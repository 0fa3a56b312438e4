"""No right program is blamed for its prints, in any puzzle."""

from collections import Counter
from functools import cache

import pytest

from engine.catalog import PUZZLES
from engine.diagnosis.cases import generated_cases
from engine.prints.diff import diff_text
from tests.support.inputs import SNAKE, shared_rows
from tests.support.kits import each_puzzle, kit, raised
from tests.support.printing import dumped, padded, spaced
from webapp.presentation.puzzle import presentation

MOST_BOARDS = 12


def shown_steps(puzzle, timeline):
    """Returns the first steps after which a plain solution prints."""
    phases = kit(puzzle).shown_after or puzzle.prints.phases[-1:]
    return [timeline[index] for index in timeline.steps_of(*phases)[:MOST_BOARDS]]


@cache
def example(puzzle):
    """Returns the setup and the run of the example that shows the most boards, up to a limit."""
    setups = [puzzle.read(each.text) for each in presentation(puzzle).examples]
    runs = [(setup, puzzle.play(setup)) for setup in setups if max(setup.shape) <= 12]
    return max(runs, key=lambda run: len(shown_steps(puzzle, run[1])))


def marked(grid, cells, marker):
    return [
        [marker if (r, c) in cells else value for c, value in enumerate(row, 1)]
        for r, row in enumerate(grid, 1)
    ]


def unknown(grid, round):
    """Returns a grid that no puzzle has, like a table of distances."""
    return [[r + c + round for c in range(len(row))] for r, row in enumerate(grid)]


def one_based(grid):
    """Returns what a loop from 0 prints of an array that counts from 1."""
    return [row[:-1] for row in padded(grid)[:-1]]


HABITS = {
    "one grid": ("same", lambda k, grid, pieces: [(k, grid)]),
    "each grid twice": ("same", lambda k, grid, pieces: [(k, grid)] * 2),
    "labels from 0": ("same", lambda k, grid, pieces: [(k - 1, grid)]),
    "labels from 2": ("same", lambda k, grid, pieces: [(k + 1, grid)]),
    "a whole 1-based array": ("same", lambda k, grid, pieces: [(k, padded(grid))]),
    "a letter on a piece": ("same", lambda k, grid, pieces: [(k, marked(grid, pieces, "S"))]),
    "a number on a piece": (None, lambda k, grid, pieces: [(k, marked(grid, pieces, 77))]),
    "a cut 1-based array": (None, lambda k, grid, pieces: [(k, one_based(grid))]),
    "an unknown grid": ("unreadable", lambda k, grid, pieces: [(k, unknown(grid, k))]),
    "an unknown grid too": (
        "unreadable",
        lambda k, grid, pieces: [(k, grid), (k, unknown(grid, k))],
    ),
    "an unknown grid once": (
        "unreadable",
        lambda k, grid, pieces: [(k, grid), *[(k, unknown(grid, k))] * (k == 3)],
    ),
}


def prints_of(puzzle, timeline, habit="one grid", by_our_function=True):
    boards = (
        (round, step.phase, grid)
        for step in shown_steps(puzzle, timeline)
        for pieces in [list(puzzle.prints.pieces(step.state))[:1]]
        for round, grid in HABITS[habit][1](step.round, timeline.grid(step.index), pieces)
    )
    if by_our_function:
        return "".join(dumped(puzzle, *board) for board in boards)
    return "".join(spaced(grid) + "\n" for _, _, grid in boards)


@pytest.mark.slow
@pytest.mark.parametrize("by_our_function", [True, False], ids=["dump", "plain"])
@pytest.mark.parametrize("habit", HABITS)
@each_puzzle
def test_a_habit_of_right_programs_is_no_difference(puzzle, habit, by_our_function):
    (setup, timeline), (verdict, _) = example(puzzle), HABITS[habit]
    prints = prints_of(puzzle, timeline, habit, by_our_function)
    for ending in ("", f"{timeline.answer}\n"):
        finding = diff_text(puzzle, setup, prints + ending)
        assert finding.verdict in ([verdict] if verdict else ["same", "unreadable"])
        assert finding.verdict == "same" or finding.cause


@each_puzzle
def test_a_cut_array_is_named_as_the_cause(puzzle):
    setup, timeline = example(puzzle)
    prints = prints_of(puzzle, timeline, "a cut 1-based array") + f"{timeline.answer}\n"
    assert diff_text(puzzle, setup, prints).cause == "shifted"


@pytest.mark.slow
@each_puzzle
def test_prints_of_another_input_are_unreadable(puzzle):
    cases = list(generated_cases(puzzle, 5, [0.2] * 40))
    shape, _ = Counter(case.setup.shape for case in cases).most_common(1)[0]
    first, *others = [case for case in cases if case.setup.shape == shape][:4]
    assert others
    for other in others:
        prints = prints_of(puzzle, puzzle.play(other.setup)) + f"{other.answer}\n"
        assert diff_text(puzzle, first.setup, prints).verdict == "unreadable", other.text


@each_puzzle
def test_a_wrong_answer_is_never_passed_over(puzzle):
    setup, timeline = example(puzzle)
    boards, wrong = prints_of(puzzle, timeline), raised(timeline.answer, 30)
    alone = diff_text(puzzle, setup, f"{wrong}\n")
    assert (alone.verdict, alone.kind, alone.answer) == ("differs", "answer", wrong)
    assert diff_text(puzzle, setup, f"{timeline.answer}\n").verdict == "unreadable"
    for place in ("{1}\n{0}", "{0}{1}\ndone\n", "{0}The total is {1}.\n", "{0}{1}"):
        finding = diff_text(puzzle, setup, place.format(boards, wrong))
        assert finding.verdict != "same"
        assert wrong in (finding.stray, finding.answer)
        assert diff_text(puzzle, setup, place.format(boards, timeline.answer)).verdict == "same"


@pytest.mark.slow
def test_the_reference_prints_never_differ_and_most_are_read():
    puzzles, verdicts = {str(puzzle.number): puzzle for puzzle in PUZZLES}, Counter()
    for row in shared_rows("right-prints.jsonl"):
        puzzle = puzzles[row["puzzle"]]
        verdict = diff_text(puzzle, puzzle.read(row["input"]), row["prints"]).verdict
        assert verdict != "differs", (puzzle.slug, row["name"])
        verdicts[verdict] += 1
    assert verdicts["same"] >= verdicts["unreadable"]


def test_a_larger_inputs_board_is_not_taken_for_a_padded_one():
    boards = ["1122 0022 2222", "1112 0022 2222", "1111 0022 2222", "1111 0021 2222"]
    prints = "".join(spaced([*board.split(), "0000"]) + "\n" for board in boards) + "19\n"
    setup = SNAKE.read("3\n3\n1 2\n2 2\n2 1\n5\n1 D\n2 L\n3 D\n4 D\n5 D\n")
    assert diff_text(SNAKE, setup, prints).verdict == "unreadable"
