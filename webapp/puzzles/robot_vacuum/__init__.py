"""Robot Vacuum, in words."""

from engine.puzzles.robot_vacuum.rules import Phase
from webapp.languages import later
from webapp.presentation import MarkLook, Presentation, PrintWords
from webapp.puzzles.robot_vacuum.contents import contents, details
from webapp.puzzles.robot_vacuum.examples import EXAMPLES
from webapp.puzzles.robot_vacuum.mistakes import MISTAKES
from webapp.puzzles.robot_vacuum.scene import scene

PRESENTATION = Presentation(
    title=later("Robot Vacuum"),
    summary=later(
        "A robot turns left, cleans and backs up until a wall stops it. How much does it clean?"
    ),
    lines={
        "sizes": later("the number of rows N and of columns M"),
        "robot": later("the robot’s row, column and heading"),
    },
    lists={},
    fields={
        "N": later("the number of rows N"),
        "M": later("the number of columns M"),
        "d": later("the heading"),
        "cell": later("a cell’s value"),
    },
    input_rules={
        "open-edge": later("The room’s edge is not all wall, so the outside is taken for a wall."),
        "start-in-wall": later("The robot starts in a wall. Its row and column count from 0."),
    },
    phases={
        Phase.CLEAN: later("Clean"),
        Phase.LOOK: later("Look"),
        Phase.TURN: later("Turn left"),
        Phase.ADVANCE: later("Forward"),
        Phase.REVERSE: later("Reverse"),
    },
    examples=EXAMPLES,
    scene=scene,
    contents=contents,
    details=details,
    mistakes=MISTAKES,
    crash_causes=later(
        "Common causes: a negative index after turning left from heading 0, N and M swapped, "
        "and recursion that is too deep in a large room."
    ),
    prints=PrintWords(
        meanings={
            "room": later("0 for a dirty cell, anything else for a wall or a clean one"),
            "cleaned": later("whether each cell has been cleaned"),
        },
        usage=later(
            "Call it with the round k, from 1, the phase “look” and the room, "
            "in each round just after the cleaning."
        ),
    ),
    marks={
        "halt": MarkLook(later("Halt"), "cross"),
        "reverse": MarkLook(later("Starts to back up"), "diamond"),
    },
    chart_title=later("Cells cleaned"),
    log_scale=False,
    grid_key=later("Copied the board: 0 is dirty, 1 a wall, 2 clean"),
)
