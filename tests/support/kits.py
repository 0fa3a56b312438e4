"""Gives the contract tests each puzzle's kit, which is tests/puzzles/NAME/kit.py."""

import io
from copy import copy
from dataclasses import dataclass, field
from functools import cache
from importlib import import_module
from itertools import tee
from pathlib import Path
from typing import NamedTuple
from unittest.mock import patch

import pytest
from hypothesis.strategies import SearchStrategy

from engine.catalog import PUZZLES
from engine.diagnosis.check import check
from engine.diagnosis.jobs import ProcessResult, blocking
from engine.diagnosis.plan import hand_picked, planned_cases
from engine.diagnosis.runner import Runner
from engine.reading.limits import LARGEST_INPUT, MOST_LINES


def folder_of(puzzle):
    """Returns the folder that holds a puzzle's kit and solutions."""
    return Path(__file__).parents[1] / "puzzles" / puzzle.slug.replace("-", "_")


each_puzzle = pytest.mark.parametrize("puzzle", PUZZLES, ids=lambda puzzle: puzzle.slug)
each_mistake = pytest.mark.parametrize(
    ("puzzle", "mistake"),
    [
        pytest.param(puzzle, each, id=f"{puzzle.slug}-{each.id}")
        for puzzle in PUZZLES
        for each in puzzle.mistakes
    ],
)


class Limit(NamedTuple):
    """Three inputs for one size limit: the largest accepted, one just above and one far above."""

    largest: str
    just_above: str
    far_above: str
    fits_another_puzzle: bool = False
    """Whether the larger inputs would be read as another puzzle's, unless this one is chosen."""


class FrozenLink(NamedTuple):
    """A link that was released, with what it showed then. Never edit or remove one."""

    address: str
    answer: str
    narration: str


@dataclass(frozen=True, kw_only=True)
class Kit:
    """What the contract tests need to know about one puzzle."""

    inputs: SearchStrategy
    """Draws legal inputs, as text."""
    largest: str
    """The legal input that is the most expensive to replay."""
    answers: dict[str, str]
    """Inputs with answers that were not worked out by the engine."""
    edits: dict[str, list[tuple[str, str]]]
    """For each known mistake, the replacements that put it into the plain solution."""
    shown_after: tuple[str, ...] = ()
    """The phases after which the plain solution calls `show` with its main grid."""
    limits: dict[str, Limit]
    input_problems: dict[str, str]
    """Inputs that break the puzzle's own input rules, each with part of the message it gets."""
    tabs: list[tuple[str, str, str]]
    """An input, a query such as "3&tab=cell&row=1&column=2", and what that tab then says."""
    frozen_links: list[FrozenLink]
    frozen_mistakes: str
    """The mistake ids that were released, separated by spaces. Never edit or remove one."""
    frozen_tests: str
    """A hash of the numbered tests, which links count. Never edit it."""
    heaviest: dict[str, str] = field(default_factory=dict)
    """Inputs within the limits that cost more than those in `limits`, by name."""
    alike: tuple[str, ...] = ()
    """Mistakes that give the same answer on every input, and so are named together."""
    most_lines: int = 20
    """The most lines that a shrunk counterexample may have."""


def source_of(puzzle, *mistake_ids):
    """Returns the puzzle's plain solution with mistakes put in. It shares no engine code."""
    source = (folder_of(puzzle) / "solution.py").read_text(encoding="utf-8")
    return edited(source, [edit for id in mistake_ids for edit in kit(puzzle).edits[id]])


def each_of(field):
    """Parametrises a test with each puzzle and each entry in one field of its kit."""
    params = [
        pytest.param(puzzle, entry, id=f"{puzzle.slug}-{number}")
        for puzzle in PUZZLES
        for number, entry in enumerate(_entries(getattr(kit(puzzle), field)))
    ]
    return pytest.mark.parametrize(("puzzle", "entry"), params)


def _entries(collection):
    return collection.items() if isinstance(collection, dict) else collection


def kit(puzzle):
    return import_module(f"tests.puzzles.{folder_of(puzzle).name}.kit").KIT


def edited(source, edits):
    for old, new in edits:
        assert source.count(old) == 1, old
        source = source.replace(old, new)
    return source


def run(source, text, keep_grids=True):
    """Runs one of our programs in this process. Returns its answer and the grids it showed."""
    printed, grids = [], []
    names = {
        "input": iter(text.splitlines()).__next__,
        "print": printed.append,
        "shown": lambda grid: keep_grids and grids.append([list(row) for row in grid]),
    }
    with patch("sys.stdin", io.StringIO(text)):
        exec(_compiled(source), names)
    return "\n".join(map(str, printed)), grids


def raised(answer, by):
    """Returns a wrong answer: the right one with more on its first line."""
    first, *others = answer.splitlines()
    return "\n".join([str(int(first) + by), *others])


def wrong_source(*ids):
    """Finds the puzzle that these mistakes belong to, and returns its solution with them put in."""
    (puzzle,) = (puzzle for puzzle in PUZZLES if ids[0] in kit(puzzle).edits)
    return source_of(puzzle, *ids)


def diagnose(puzzle, source, picked=False):
    """Does what `check` does, in this process. `picked` adds the hand-picked cases."""

    async def execute(jobs):
        for job in jobs:
            try:
                answer, _ = run(source, job.input, keep_grids=False)
                yield ProcessResult(0, f"{answer}\n".encode(), b"", 0, None)
            except Exception as error:
                yield ProcessResult(1, b"", repr(error).encode(), 0, None)

    # A copy starts again at the first case, but does not generate the cases again.
    plan = copy(_plan(puzzle, picked))
    return blocking(check(puzzle, Runner(execute, time_limit=10), plan, 0, lambda stage: None))


@cache
def _plan(puzzle, picked):
    picked = hand_picked(puzzle) if picked else []
    return tee(planned_cases(puzzle, picked, puzzle.cases.count, 0), 1)[0]


@cache
def _compiled(source):
    return compile(source.replace("    pass  # For a debug print.", "    shown(grid)"), "", "exec")


def all_limits():
    """Returns the name, the puzzle and the inputs of every limit, the shared ones first."""
    tiny = "4\n0\n1\n2 D\n"
    size = Limit(tiny.ljust(LARGEST_INPUT), tiny.ljust(LARGEST_INPUT + 1), "1 2\n" * 700_000)
    lines = [tiny + "note\n" * count for count in (MOST_LINES - 4, MOST_LINES - 3)]
    return [
        ("bytes", None, size),
        ("lines", None, Limit(*lines, tiny + r"note\n" * 4 * MOST_LINES)),
        ("tests", None, Limit(tiny * 100, tiny * 101, tiny * 9000)),
        *(
            (f"{puzzle.slug}: {name}", puzzle, limit)
            for puzzle in PUZZLES
            for name, limit in kit(puzzle).limits.items()
        ),
    ]


def puzzle_of(file):
    return next(puzzle for puzzle in PUZZLES if folder_of(puzzle) in file.parents)


def unlisted_programs():
    """Lists the wrong programs that were written by a model that had not seen our mistakes."""
    return sorted(file for puzzle in PUZZLES for file in folder_of(puzzle).glob("unlisted/*.*"))
