"""Wizard Shark and Fireballs, problem 20056."""

from collections import Counter
from collections.abc import Mapping

from engine.board.cells import Cell, rows_of
from engine.board.grid import Grid
from engine.prints.boards import Board, any_phases, grid_prints
from engine.puzzle import Puzzle
from engine.puzzles.fireballs.cases import CASES
from engine.puzzles.fireballs.events import FireballsExplainer, totals
from engine.puzzles.fireballs.facts import FACTS
from engine.puzzles.fireballs.mistakes import MISTAKES
from engine.puzzles.fireballs.rules import Phase, Rules, Sky
from engine.puzzles.fireballs.setup import STEP_LIMIT, read_setup
from engine.simulation.phased import Phased


def _grid(sky: Sky, values: Mapping[Cell, int]) -> Grid:
    return Grid.of(rows_of(values, sky.size))


_PRINTS = grid_prints(
    boards=(
        Board("masses", lambda sky: _grid(sky, totals(sky))),
        Board("counts", lambda sky: _grid(sky, Counter(sky.cells))),
    ),
    phase_words={Phase.FLY: "fly|move|이동", Phase.SPLIT: "split|merge|divid|합|분리|나누"},
    patterns=any_phases(tuple(Phase)),
)


FIREBALLS = Puzzle(
    slug="fireballs",
    number=20056,
    names=("Fireball", "파이어볼"),
    read_setup=read_setup,
    rules=Rules,
    simulator=Phased(FireballsExplainer),
    step_limit=STEP_LIMIT,
    mistakes=MISTAKES,
    cases=CASES,
    facts=FACTS,
    prints=_PRINTS,
)
