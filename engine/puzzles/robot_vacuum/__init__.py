"""Robot Vacuum, problem 14503."""

from engine.puzzle import Puzzle
from engine.puzzles.robot_vacuum.cases import CASES
from engine.puzzles.robot_vacuum.mistakes import MISTAKES
from engine.puzzles.robot_vacuum.prints import PRINTS
from engine.puzzles.robot_vacuum.rules import Rules
from engine.puzzles.robot_vacuum.setup import STEP_LIMIT, read_setup
from engine.puzzles.robot_vacuum.timeline import RobotTimeline

ROBOT_VACUUM = Puzzle(
    "robot-vacuum",
    14503,
    read_setup,
    Rules(),
    RobotTimeline,
    STEP_LIMIT,
    MISTAKES,
    CASES,
    PRINTS,
    origin=0,
)
