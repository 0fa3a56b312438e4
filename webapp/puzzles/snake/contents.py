"""What each cell holds, in words."""

from engine.grid import Cell
from engine.puzzles.snake.events import Event
from engine.puzzles.snake.timeline import Board
from engine.timeline import Step
from webapp.board import DIRECTION_NAMES
from webapp.languages import Words


def contents(step: Step[Board, Event], words: Words) -> dict[Cell, str]:
    _ = words.gettext
    board = step.state
    held = dict.fromkeys(board.apples, _("apple")) | dict.fromkeys(board.body, _("body"))
    held[board.body[0]] = _("tail")
    held[board.body[-1]] = _("head, facing %(way)s") % {"way": _(DIRECTION_NAMES[board.heading])}
    return held
