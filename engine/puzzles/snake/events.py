"""The events that can happen in one second of Snake."""

from dataclasses import dataclass

from engine.board.cells import Cell, Direction
from engine.puzzles.snake.rules import Obstacle
from engine.puzzles.snake.setup import Side


@dataclass(frozen=True)
class Advanced:
    target: Cell
    heading: Direction


@dataclass(frozen=True)
class Ate:
    cell: Cell


@dataclass(frozen=True)
class Trailed:
    """The tail moved up and freed a cell."""

    freed: Cell


@dataclass(frozen=True)
class Turned:
    side: Side
    heading: Direction
    """The heading after the turn."""


@dataclass(frozen=True)
class Crashed:
    target: Cell
    obstacle: Obstacle
    into_tail: bool


Event = Advanced | Ate | Trailed | Turned | Crashed
