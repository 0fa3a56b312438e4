"""Robots on a Conveyor Belt, problem 20055."""

from engine.puzzle import Puzzle
from engine.puzzles.conveyor_belt.cases import CASES
from engine.puzzles.conveyor_belt.events import BeltExplainer
from engine.puzzles.conveyor_belt.facts import FACTS
from engine.puzzles.conveyor_belt.mistakes import MISTAKES
from engine.puzzles.conveyor_belt.prints import PRINTS
from engine.puzzles.conveyor_belt.rules import Rules
from engine.puzzles.conveyor_belt.setup import STEP_LIMIT, read_setup
from engine.simulation.in_place import InPlace

CONVEYOR_BELT = Puzzle(
    slug="conveyor-belt",
    number=20055,
    names=("Conveyor Belt", "컨베이어 벨트"),
    read_setup=read_setup,
    rules=Rules,
    simulator=InPlace(BeltExplainer),
    step_limit=STEP_LIMIT,
    mistakes=MISTAKES,
    cases=CASES,
    facts=FACTS,
    prints=PRINTS,
)
