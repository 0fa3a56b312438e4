"""What each cell holds, in words."""

from engine.grid import Cell
from engine.puzzles.snake.events import Event
from engine.puzzles.snake.timeline import Board
from engine.simulation.timeline import Step
from webapp.board import DIRECTION_NAMES
from webapp.languages import Words


def contents(step: Step[Board, Event], words: Words) -> dict[Cell, str]:
    _ = words.gettext
    board = step.state
    held = dict.fromkeys(board.apples, _("apple")) | dict.fromkeys(board.body, _("body"))
    held |= dict.fromkeys(board.body[:1], _("tail"))
    held[board.head] = _("head, facing %(way)s") % {"way": _(DIRECTION_NAMES[board.heading])}
    return held


def details(step: Step[Board, Event], words: Words) -> dict[Cell, str]:
    _ = words.gettext
    held, board = contents(step, words), step.state
    for cell in set(board.apples) & {*board.body, board.head}:
        held[cell] += ", " + _("apple")
    if board.head not in board.body:
        held[board.head] += ", " + _("not marked as body")
    return held
