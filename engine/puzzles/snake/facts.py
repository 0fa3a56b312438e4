"""What a solution to Snake keeps in its variables."""

from collections.abc import Collection
from dataclasses import replace

from engine.board.cells import Cell
from engine.puzzles.snake.timeline import Board
from engine.simulation.facts import Fact, Kind


def _with_body(board: Board, cells: Collection[Cell]) -> Board:
    """A set of cells has no order, so those of the right body keep theirs."""
    extra = [cell for cell in cells if cell not in board.body]
    body = [*extra, *(cell for cell in board.body if cell in cells)]
    return replace(board, body=tuple(sorted(body, key=lambda cell: cell == board.head)))


FACTS = (
    Fact("head", Kind.POSITION, lambda it: it.head, lambda it, at: replace(it, head=at)),
    Fact("heading", Kind.HEADING, lambda it: it.heading, lambda it, to: replace(it, heading=to)),
    Fact("body", Kind.CELLS, lambda it: it.body, _with_body),
    Fact("apples", Kind.CELLS, lambda it: it.apples, lambda it, at: replace(it, apples=tuple(at))),
    Fact("length", Kind.COUNTER, lambda it: len(it.body), usual_names="len|size"),
    Fact("entered", Kind.GRID, lambda it: {it.head: it.second + 1}, lingers=True, form_of="body"),
)
