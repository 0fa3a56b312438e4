"""Goodbye, Fine Dust! It is problem 17144."""

from engine.prints.boards import Board, any_phases, grid_prints
from engine.puzzle import Puzzle
from engine.puzzles.fine_dust.cases import CASES
from engine.puzzles.fine_dust.events import DustExplainer
from engine.puzzles.fine_dust.facts import FACTS
from engine.puzzles.fine_dust.mistakes import MISTAKES
from engine.puzzles.fine_dust.rules import Phase, Rules
from engine.puzzles.fine_dust.setup import STEP_LIMIT, read_setup
from engine.simulation.phased import Phased

_PRINTS = grid_prints(
    boards=(Board("dust", lambda air: air.dust, ignored=lambda air: air.purifier),),
    phase_words={
        Phase.SPREAD: "spread|diffus|확산",
        Phase.BLOW: "blow|clean|purif|air|wind|청정|순환|바람",
    },
    patterns=any_phases(tuple(Phase)),
    pieces=lambda air: air.purifier,
)


FINE_DUST = Puzzle(
    slug="fine-dust",
    number=17144,
    names=("Fine Dust", "미세먼지"),
    read_setup=read_setup,
    rules=Rules,
    simulator=Phased(DustExplainer),
    step_limit=STEP_LIMIT,
    mistakes=MISTAKES,
    cases=CASES,
    facts=FACTS,
    prints=_PRINTS,
)
