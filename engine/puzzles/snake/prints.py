"""What the values in a printed board of Snake may mean. Programs follow no convention."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import product

from engine.board.cells import Cell, Shape, neighbour
from engine.prints.grids import grids
from engine.prints.layout import Layout
from engine.prints.likeness import is_alike
from engine.prints.listings import Coordinates, coordinates, records, single_cells
from engine.prints.printed import Values
from engine.prints.rules import Meaning, PrintRules, Steps
from engine.puzzles.snake.events import Crashed, Event, Trailed
from engine.puzzles.snake.setup import START_CELL
from engine.puzzles.snake.timeline import SECOND, Board
from engine.simulation.timeline import Step

_MOST_VALUES = 4
_MOST_WRONG_CELLS = 5
"""The most cells that a plausible bug spoils in one second: by the head, the tail and an apple."""


@dataclass(frozen=True)
class _Meaning:
    name: str
    apple: str | None = None

    @property
    def facts(self) -> Mapping[str, str]:
        return {"apple": self.apple} if self.apple else {}

    def _wrong_apples(self, values: Values, board: Board) -> set[Cell]:
        shown = {cell for cell, value in values.items() if value == self.apple}
        return shown ^ (set(board.apples) - set(board.body)) if self.apple else set()


@dataclass(frozen=True)
class _Body(_Meaning):
    """The board shows the snake: any value but an apple's, such as a constant, heading or time."""

    before_tail: bool = False
    """Whether the board is printed after the head has moved, but before the tail has."""
    start_blank: bool = False
    """Whether the starting cell stays unmarked until the head comes back to it."""

    def wrong_cells(self, values: Values, step: Step[Board, Event]) -> set[Cell]:
        board, trailed, crashed = step.state, step.first(Trailed), step.first(Crashed)
        body = [*([trailed.freed] if trailed and self.before_tail else []), *board.body]
        if self.start_blank and len(body) > step.index - bool(crashed):
            del body[0]
        wrong = {cell for cell, value in values.items() if value != self.apple} ^ set(body)
        if crashed:
            # Programs notice the crash at different points of the move.
            wrong -= {crashed.target, *board.body[:1]}
        return wrong | self._wrong_apples(values, board)


@dataclass(frozen=True)
class _Apples(_Meaning):
    """The board shows only the apples, as the program keeps the snake elsewhere."""

    def wrong_cells(self, values: Values, step: Step[Board, Event]) -> set[Cell]:
        others = {cell for cell, value in values.items() if value != self.apple}
        return others | self._wrong_apples(values, step.state)


@dataclass(frozen=True)
class _Head(_Meaning):
    def wrong_cells(self, values: Values, step: Step[Board, Event]) -> set[Cell]:
        return _wrong_head(set(values), step)


@dataclass(frozen=True)
class _Times(_Meaning):
    """The board shows the second in which the head last entered each cell, and is never cleared."""

    clock_start: int = 0

    def wrong_cells(self, values: Values, step: Step[Board, Event]) -> set[Cell]:
        marked = {cell: value for cell, value in values.items() if value != self.apple}
        now = str(step.index + self.clock_start)
        if step.first(Crashed):
            # Programs notice the crash before or after they write the time.
            times = (now, str(step.index + self.clock_start - 1))
            return set() if marked.get(step.state.head) in times else {step.state.head}
        head = {cell for cell, time in marked.items() if time == now}
        wrong = (head ^ {step.state.head}) if step.index else set(marked) - {START_CELL}
        if len(set(marked.values())) < len(marked):
            wrong |= set(marked)
        cleared = {each.freed for each in step.all(Trailed)} - {START_CELL, *marked}
        return wrong | cleared | self._wrong_apples(values, step.state)


def _wrong_head(shown: set[Cell], step: Step[Board, Event]) -> set[Cell]:
    board = step.state
    if step.first(Crashed) and shown == {neighbour(board.head, board.heading)}:
        return set()
    return shown ^ {board.head}


def meanings(first: Values, layout: Layout) -> Iterator[Meaning]:
    """Yields what the values may mean, given the first printed board and its layout."""
    if layout.name == "head":
        yield _Head("head")
        return
    is_grid = layout.name in ("grid", "digits")
    apples = [*sorted(set(first.values()))[: _MOST_VALUES * is_grid], None]
    for start_blank, before_tail, apple in product((False, True), (False, True), apples):
        parts = ["body", "before-tail" * before_tail, "start-blank" * start_blank]
        yield _Body("-".join(filter(None, parts)), apple, before_tail, start_blank)
    if is_grid:
        yield from (_Apples("apples", apple) for apple in apples if apple)
        yield from (_Times("times", apple, start) for apple in apples for start in range(3))
    elif isinstance(layout, Coordinates) and layout.single:
        yield _Head("head")


def is_plausible_bug(values: Values, wrong: set[Cell], steps: Steps, step: int) -> bool:
    return step > 0 and len(wrong) <= _MOST_WRONG_CELLS


def keeps_the_apples(values: Values, steps: Steps, step: int) -> bool:
    """Says whether a wrong board has something on the cells of this input's apples."""
    board = steps(step).state
    marked, apples = dict.fromkeys(values, ""), dict.fromkeys([*board.apples, *board.body], "")
    return is_alike(marked, [apples], Shape(board.size, board.size))


PRINTS = PrintRules(
    layouts=(grids, coordinates, records, single_cells),
    meanings=meanings,
    phases=(SECOND,),
    patterns=((1,), (1, 1)),
    is_plausible_bug=is_plausible_bug,
    usual_meaning="body",
    guesses_empty=True,
    ends_early=True,
    is_alike=keeps_the_apples,
    pieces=lambda board: (board.head,),
)
