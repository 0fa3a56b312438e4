"""Wizard Shark and Blizzard, problem 21611."""

from engine.puzzle import Puzzle
from engine.puzzles.blizzard.cases import CASES
from engine.puzzles.blizzard.mistakes import MISTAKES
from engine.puzzles.blizzard.prints import PRINTS
from engine.puzzles.blizzard.rules import Rules
from engine.puzzles.blizzard.setup import STEP_LIMIT, read_setup
from engine.puzzles.blizzard.timeline import BlizzardTimeline

BLIZZARD = Puzzle(
    "blizzard", 21611, read_setup, Rules(), BlizzardTimeline, STEP_LIMIT, MISTAKES, CASES, PRINTS
)
