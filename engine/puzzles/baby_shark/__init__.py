"""Baby Shark, problem 16236."""

from engine.puzzle import Puzzle
from engine.puzzles.baby_shark.cases import CASES
from engine.puzzles.baby_shark.mistakes import MISTAKES
from engine.puzzles.baby_shark.prints import PRINTS
from engine.puzzles.baby_shark.rules import Rules
from engine.puzzles.baby_shark.setup import STEP_LIMIT, read_setup
from engine.puzzles.baby_shark.timeline import BabySharkTimeline

BABY_SHARK = Puzzle(
    "baby-shark", 16236, read_setup, Rules(), BabySharkTimeline, STEP_LIMIT, MISTAKES, CASES, PRINTS
)
