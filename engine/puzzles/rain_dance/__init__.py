"""Wizard Shark and Rain Dance, problem 21610."""

from engine.puzzle import Puzzle
from engine.puzzles.rain_dance.cases import CASES
from engine.puzzles.rain_dance.mistakes import MISTAKES
from engine.puzzles.rain_dance.prints import PRINTS
from engine.puzzles.rain_dance.rules import Rules
from engine.puzzles.rain_dance.setup import STEP_LIMIT, read_setup
from engine.puzzles.rain_dance.timeline import RainTimeline

RAIN_DANCE = Puzzle(
    "rain-dance", 21610, read_setup, Rules(), RainTimeline, STEP_LIMIT, MISTAKES, CASES, PRINTS
)
