"""Rolling the Die, problem 14499."""

from engine.prints.boards import Board, grid_prints
from engine.puzzle import Puzzle
from engine.puzzles.rolling_die.cases import CASES
from engine.puzzles.rolling_die.events import DieExplainer
from engine.puzzles.rolling_die.facts import FACTS
from engine.puzzles.rolling_die.mistakes import MISTAKES
from engine.puzzles.rolling_die.rules import Phase, Rules
from engine.puzzles.rolling_die.setup import STEP_LIMIT, read_setup
from engine.simulation.phased import Phased

_PRINTS = grid_prints(
    boards=(Board("map", lambda table: table.map),),
    phase_words={
        Phase.IGNORE: "ignor|skip|무시",
        Phase.TIP: "tip|roll|굴리|회전",
        Phase.COPY: "copy|복사",
    },
    # A program may print after each move, after each command, or before it copies.
    patterns=((3,), (1, 3), (2,), (2, 3)),
    varying=True,
    pieces=lambda table: (table.cell,),
)


ROLLING_DIE = Puzzle(
    slug="rolling-die",
    number=14499,
    names=("Rolling the Die", "Rolling Die", "주사위 굴리기"),
    read_setup=read_setup,
    rules=Rules,
    simulator=Phased(DieExplainer),
    step_limit=STEP_LIMIT,
    mistakes=MISTAKES,
    cases=CASES,
    facts=FACTS,
    prints=_PRINTS,
    origin=0,
    answer_lines=None,
)
