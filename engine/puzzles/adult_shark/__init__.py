"""Adult Shark, problem 19237."""

from collections.abc import Mapping

from engine.board.cells import Cell
from engine.board.grid import Grid
from engine.prints.boards import Board, any_phases, grid_prints
from engine.puzzle import Puzzle
from engine.puzzles.adult_shark.cases import CASES
from engine.puzzles.adult_shark.events import AdultSharkExplainer
from engine.puzzles.adult_shark.facts import FACTS
from engine.puzzles.adult_shark.mistakes import MISTAKES
from engine.puzzles.adult_shark.rules import Phase, Rules, Sea
from engine.puzzles.adult_shark.setup import STEP_LIMIT, read_setup
from engine.simulation.phased import Phased


def _grid(sea: Sea, values: Mapping[Cell, int]) -> Grid:
    return Grid.filled(sea.ends.shape).changed(values)


_PRINTS = grid_prints(
    boards=(
        Board("sharks", Sea.shark_grid, negatives_are_empty=True),
        Board("owners", lambda sea: _grid(sea, sea.owners), negatives_are_empty=True),
        Board("timers", lambda sea: _grid(sea, sea.timers()), negatives_are_empty=True),
    ),
    phase_words={
        Phase.CHOOSE: "choos|선택",
        Phase.MOVE: "move|이동",
        Phase.EVICT: "evict|kill|remov|쫓|제거",
        Phase.FADE: "fade|decreas|감소",
        Phase.MARK: "mark|spray|spread|뿌리",
    },
    patterns=any_phases(tuple(Phase), quiet=(Phase.CHOOSE, Phase.MOVE)),
    side_grids=2,
    pieces=lambda sea: (shark.cell for shark in sea.sharks),
)


ADULT_SHARK = Puzzle(
    slug="adult-shark",
    number=19237,
    names=("Adult Shark", "어른 상어"),
    read_setup=read_setup,
    rules=Rules,
    simulator=Phased(AdultSharkExplainer),
    step_limit=STEP_LIMIT,
    mistakes=MISTAKES,
    cases=CASES,
    facts=FACTS,
    prints=_PRINTS,
)
