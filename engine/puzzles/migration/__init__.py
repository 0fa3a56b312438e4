"""Population Movement, problem 16234."""

from engine.prints.boards import Board, grid_prints
from engine.puzzle import Puzzle
from engine.puzzles.migration.cases import CASES
from engine.puzzles.migration.events import MigrationExplainer
from engine.puzzles.migration.facts import FACTS
from engine.puzzles.migration.mistakes import MISTAKES
from engine.puzzles.migration.rules import Phase, Rules
from engine.puzzles.migration.setup import STEP_LIMIT, read_setup
from engine.simulation.phased import Phased

_PRINTS = grid_prints(
    boards=(Board("people", lambda world: world.people),),
    phase_words={
        Phase.OPEN: "open|before|국경",
        Phase.UNITE: "unite|union|group|연합",
        Phase.LEVEL: "level|move|after|이동",
    },
    # A program may print at the end of each day, or at its start.
    patterns=((3,), (1,)),
    varying=True,
)


MIGRATION = Puzzle(
    slug="migration",
    number=16234,
    names=("Population Movement", "Migration", "인구 이동"),
    read_setup=read_setup,
    rules=Rules,
    simulator=Phased(MigrationExplainer),
    step_limit=STEP_LIMIT,
    mistakes=MISTAKES,
    cases=CASES,
    facts=FACTS,
    prints=_PRINTS,
)
