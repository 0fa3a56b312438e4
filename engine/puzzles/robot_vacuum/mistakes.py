"""What wrong solutions of Robot Vacuum do in place of one rule."""

from engine.grid import Cell, Direction, rings
from engine.puzzle import Mistake
from engine.puzzles.robot_vacuum import rules as right
from engine.puzzles.robot_vacuum.rules import Room, Rules
from engine.puzzles.robot_vacuum.setup import CLEAN, DIRTY


def clean_cell_blocks(value: int) -> bool:
    return value != DIRTY


def north_is_down(cell: Cell, way: Direction) -> Cell:
    return cell[0] - way.rows, cell[1] + way.columns


def straight_ahead_first(rules: Rules, room: Room) -> Room:
    is_dirty = room.at(rules.step(room.cell, room.heading)) == DIRTY
    return room if is_dirty else right.turn(rules, room)


def backing_counts(room: Room, behind: Cell) -> Room:
    return room._replace(cell=behind, cleaned=room.cleaned + 1)


def flood_fill(room: Room) -> Room:
    """Which earlier cell it resumes from makes no difference to the count."""
    earlier = rings(room.cell, room.shape, lambda cell: room.floor[cell] == CLEAN)
    resumed = next((at for ring in earlier for at in ring if right.sees_dirt(room, at)), None)
    return room._replace(cell=resumed) if resumed else right.halt(room)


MISTAKES = (
    Mistake(
        "clean-cell-blocks",
        "blocks",
        clean_cell_blocks,
        "4 4\n1 1 0\n1 1 1 1\n1 0 0 1\n1 0 1 1\n1 1 1 1\n",
    ),
    Mistake(
        "turns-right",
        "quarter_turn",
        90,
        "4 5\n1 2 0\n1 1 1 1 1\n1 0 0 0 1\n1 0 1 1 1\n1 1 1 1 1\n",
    ),
    Mistake(
        "north-is-down",
        "step",
        north_is_down,
        "4 5\n1 2 1\n1 1 1 1 1\n1 0 0 1 1\n1 1 0 0 1\n1 1 1 1 1\n",
    ),
    Mistake(
        "straight-ahead-first",
        "turn",
        straight_ahead_first,
        "4 5\n1 2 1\n1 1 1 1 1\n1 0 0 0 1\n1 1 1 0 1\n1 1 1 1 1\n",
    ),
    Mistake("backing-counts", "back_up", backing_counts, "3 4\n1 1 0\n1 1 1 1\n1 0 0 1\n1 1 1 1\n"),
    Mistake(
        "never-halts-early",
        "halt",
        flood_fill,
        "4 5\n1 2 0\n1 1 1 1 1\n1 0 0 0 1\n1 0 1 1 1\n1 1 1 1 1\n",
    ),
)
