"""What the contract tests need of each puzzle: one module here, named as its package is."""

from copy import copy
from dataclasses import dataclass
from functools import cache
from importlib import import_module
from itertools import tee
from pathlib import Path

import pytest
from hypothesis.strategies import SearchStrategy

from engine.catalog import PUZZLES
from engine.diagnosis.check import check
from engine.diagnosis.jobs import ProcessResult
from engine.diagnosis.plan import USUAL_COUNT, planned_cases
from engine.diagnosis.runner import Runner

PROGRAMS = Path(__file__).parent.with_name("programs")

each_puzzle = pytest.mark.parametrize("puzzle", PUZZLES, ids=lambda puzzle: puzzle.slug)
each_mistake = pytest.mark.parametrize(
    ("puzzle", "mistake"),
    [
        pytest.param(puzzle, each, id=f"{puzzle.slug}-{each.id}")
        for puzzle in PUZZLES
        for each in puzzle.mistakes
    ],
)


@dataclass(frozen=True)
class Kit:
    program: str
    """A plain, standalone solution in tests/programs, which shares no code with the engine."""
    edits: dict[str, list[tuple[str, str]]]
    """For each known mistake, the edits that put it into the program."""
    inputs: SearchStrategy
    """Legal inputs, as text."""
    largest: str
    """The legal input that costs the most."""
    shown_after: tuple[str, ...] = ()
    """The phases after which the program calls `show` with its main grid."""

    def source(self, *mistake_ids):
        source = (PROGRAMS / self.program).read_text(encoding="utf-8")
        return edited(source, [edit for id in mistake_ids for edit in self.edits[id]])


def kit(puzzle):
    return import_module(f"tests.kits.{puzzle.slug.replace('-', '_')}").KIT


def edited(source, edits):
    for old, new in edits:
        assert source.count(old) == 1, old
        source = source.replace(old, new)
    return source


def run(source, text):
    """Runs one of our programs in this process. Gives its answer, and the grids that it showed."""
    printed, grids = [], []
    names = {
        "input": iter(text.splitlines()).__next__,
        "print": printed.append,
        "shown": lambda grid: grids.append([list(row) for row in grid]),
    }
    exec(_compiled(source), names)
    return str(printed[-1]), grids


def wrong_source(*ids):
    (having,) = (kit(puzzle) for puzzle in PUZZLES if ids[0] in kit(puzzle).edits)
    return having.source(*ids)


def diagnose(puzzle, source):
    """Does what `check --no-hand-picked` does, but runs the program in this process."""

    def execute(jobs):
        for job in jobs:
            try:
                yield ProcessResult(0, f"{run(source, job.input)[0]}\n".encode(), b"", 0, None)
            except Exception as error:
                yield ProcessResult(1, b"", repr(error).encode(), 0, None)

    return check(puzzle, Runner(execute, time_limit=10), _plan(puzzle), 0, lambda stage: None)


@cache
def _planned(puzzle):
    return tee(planned_cases(puzzle, [], USUAL_COUNT, 0), 1)[0]


def _plan(puzzle):
    """Replays one plan for all of a puzzle's mistakes, so its cases are generated once."""
    return copy(_planned(puzzle))


@cache
def _compiled(source):
    return compile(source.replace("    pass  # For a debug print.", "    shown(grid)"), "", "exec")
