"""Adult Shark, problem 19237."""

from engine.puzzle import Puzzle
from engine.puzzles.adult_shark.cases import CASES
from engine.puzzles.adult_shark.mistakes import MISTAKES
from engine.puzzles.adult_shark.prints import PRINTS
from engine.puzzles.adult_shark.rules import Rules
from engine.puzzles.adult_shark.setup import STEP_LIMIT, read_setup
from engine.puzzles.adult_shark.timeline import AdultSharkTimeline

ADULT_SHARK = Puzzle(
    "adult-shark",
    19237,
    read_setup,
    Rules(),
    AdultSharkTimeline,
    STEP_LIMIT,
    MISTAKES,
    CASES,
    PRINTS,
)
