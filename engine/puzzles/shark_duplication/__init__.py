"""Wizard Shark and Duplication, problem 23290."""

from engine.puzzle import Puzzle
from engine.puzzles.shark_duplication.cases import CASES
from engine.puzzles.shark_duplication.editing import EDITOR
from engine.puzzles.shark_duplication.events import DuplicationExplainer
from engine.puzzles.shark_duplication.facts import FACTS
from engine.puzzles.shark_duplication.mistakes import MISTAKES
from engine.puzzles.shark_duplication.prints import PRINTS
from engine.puzzles.shark_duplication.rules import Rules
from engine.puzzles.shark_duplication.setup import STEP_LIMIT, read_setup
from engine.simulation.phased import Phased

SHARK_DUPLICATION = Puzzle(
    slug="shark-duplication",
    number=23290,
    names=("Duplication", "복제"),
    read_setup=read_setup,
    rules=Rules,
    simulator=Phased(DuplicationExplainer),
    step_limit=STEP_LIMIT,
    mistakes=MISTAKES,
    cases=CASES,
    facts=FACTS,
    prints=PRINTS,
    editor=EDITOR,
)
