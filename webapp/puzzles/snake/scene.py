"""Turns one step of Snake into shapes, and each cell into words."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby, pairwise

from engine.board.cells import Cell, Shape, neighbour
from engine.puzzles.snake import events
from engine.puzzles.snake.events import Event
from engine.puzzles.snake.setup import Setup
from engine.puzzles.snake.timeline import Board
from engine.simulation.timeline import Step
from webapp.drawing.geometry import CELL, Point, centre, points, towards
from webapp.presentation.display import Translations
from webapp.presentation.scene import Scene
from webapp.wording.directions import DIRECTION_NAMES

_BODY_WIDTH = 66
_TIP_WIDTH = 30
_TAPER_STROKES = 13
_TAPER_LENGTH = 100


@dataclass(frozen=True)
class Stroke:
    width: int
    length: int


@dataclass(frozen=True)
class SnakeScene(Scene):
    """One step of Snake. The body is drawn as dashes on a track that runs a cell past each end.

    Sliding the dashes along that track is what makes the snake glide round corners.
    """

    track: str
    torn: bool
    """Whether a mistake has left the body in pieces, which are then drawn plainly."""
    track_origin: int
    """Where the track starts along the whole game's route, so that two steps can be lined up."""
    strokes: tuple[Stroke, ...]
    """The body's strokes, each from the head back. Longer ones are thinner, to taper the tail."""
    head: Point
    apples: str
    advanced: events.Advanced | None
    ate: events.Ate | None
    trailed: events.Trailed | None
    turned: events.Turned | None
    crashed: events.Crashed | None
    impact: Point
    """The middle of the edge in front of the head."""


def scene(step: Step[Board, events.Event], setup: Setup) -> SnakeScene:
    board = step.state
    head = board.head
    trailed, crashed = step.first(events.Trailed), step.first(events.Crashed)
    behind = [trailed.freed] if trailed else []
    track = _path([neighbour(head, board.heading), *reversed(board.body), *behind])
    torn = board.body[-1:] != (head,) or track.count("M") > 1
    moves = step.index - 1 if crashed else step.index
    return SnakeScene(
        shape=Shape.square(board.size),
        lines=_lines(step, setup),
        focus=head,
        track=_path(board.body) if torn else track,
        torn=torn,
        track_origin=-moves * CELL,
        strokes=_strokes(len(board.body)),
        head=centre(head),
        apples=points(map(centre, board.apples)),
        advanced=step.first(events.Advanced),
        ate=step.first(events.Ate),
        trailed=trailed,
        turned=step.first(events.Turned),
        crashed=crashed,
        impact=towards(centre(head), board.heading, CELL // 2),
    )


def _lines(step: Step[Board, events.Event], setup: Setup) -> list[int]:
    """Returns the input lines of the apple just eaten and of the turn that gave the heading.

    If there is neither, it returns the line of the board's size.
    """
    # A mistaken run may have apples and turns that are not in the input.
    meals = (meal.cell for meal in step.all(events.Ate) if meal.cell in setup.apples)
    lines = list(map(setup.line_of_apple, meals))
    if step.state.last_turn and step.state.last_turn in setup.turns:
        lines.append(setup.line_of_turn(step.state.last_turn))
    return lines or [1]


def _path(cells: Sequence[Cell]) -> str:
    """Returns an SVG path through the cells.

    Each straight run is one command, so that the cost grows with the turns, not with the length.
    """
    moves = ((to[0] - start[0], to[1] - start[1]) for start, to in pairwise(cells))
    commands = ["M{} {}".format(*centre(cell)) for cell in cells[:1]]
    reached = 0
    for (rows, columns), run in groupby(moves):
        length = len(list(run))
        if abs(rows) + abs(columns) == 1:
            commands.append(f"v{rows * length * CELL}" if rows else f"h{columns * length * CELL}")
        else:
            pieces = cells[reached + 1 : reached + 1 + length]
            commands += ["h0M{} {}h0".format(*centre(cell)) for cell in pieces]
        reached += length
    return "".join(commands) + "h0" * (len(cells) == 1)


def _strokes(cells: int) -> tuple[Stroke, ...]:
    length = (cells - 1) * CELL
    taper = min(length, _TAPER_LENGTH)
    thinnest = _TAPER_STROKES - 1
    return tuple(
        Stroke(
            width=_BODY_WIDTH - (_BODY_WIDTH - _TIP_WIDTH) * rank // thinnest,
            length=length - round(taper * (1 - rank / thinnest) ** 1.2),
        )
        for rank in range(_TAPER_STROKES)
    )


def contents(step: Step[Board, Event], translations: Translations) -> dict[Cell, str]:
    _ = translations.gettext
    board = step.state
    held = dict.fromkeys(board.apples, _("apple")) | dict.fromkeys(board.body, _("body"))
    held |= dict.fromkeys(board.body[:1], _("tail"))
    held[board.head] = _("head, facing %(way)s") % {"way": _(DIRECTION_NAMES[board.heading])}
    return held


def details(step: Step[Board, Event], translations: Translations) -> dict[Cell, str]:
    _ = translations.gettext
    held, board = contents(step, translations), step.state
    for cell in set(board.apples) & {*board.body, board.head}:
        held[cell] += ", " + _("apple")
    if board.head not in board.body:
        held[board.head] += ", " + _("not marked as body")
    return held
