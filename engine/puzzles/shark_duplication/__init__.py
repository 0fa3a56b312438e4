"""Wizard Shark and Duplication, problem 23290."""

from engine.puzzle import Puzzle
from engine.puzzles.shark_duplication.cases import CASES
from engine.puzzles.shark_duplication.editing import EDITOR
from engine.puzzles.shark_duplication.mistakes import MISTAKES
from engine.puzzles.shark_duplication.prints import PRINTS
from engine.puzzles.shark_duplication.rules import Rules
from engine.puzzles.shark_duplication.setup import STEP_LIMIT, read_setup
from engine.puzzles.shark_duplication.timeline import SharkTimeline

SHARK_DUPLICATION = Puzzle(
    "shark-duplication",
    23290,
    read_setup,
    Rules(),
    SharkTimeline,
    STEP_LIMIT,
    MISTAKES,
    CASES,
    PRINTS,
    EDITOR,
)
