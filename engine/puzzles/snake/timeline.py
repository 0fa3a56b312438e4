"""A game of Snake, stored as the cell entered and the cell freed in each second."""

from bisect import bisect_right
from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice

from engine.board.cells import Cell, Direction, neighbour, rows_of
from engine.progress import tick
from engine.puzzles.snake import events
from engine.puzzles.snake.events import Event
from engine.puzzles.snake.rules import Game, Move, Rules
from engine.puzzles.snake.setup import Setup, Side, Turn
from engine.simulation.timeline import START, Mark, Outcome, Timeline

SECOND = "second"
"""The one phase of a round."""

_SHORTEST_BATCH = 128
_SECONDS_A_TICK = 2000
_APPLE, _BODY = 1, 2


@dataclass(frozen=True)
class Board:
    """The state of a game after one second."""

    size: int
    head: Cell
    body: tuple[Cell, ...]
    """The snake's cells, from the tail to the head. Some mistakes leave gaps in it."""
    heading: Direction
    apples: tuple[Cell, ...]
    last_turn: Turn | None
    next_turn: Turn | None
    second: int


class SnakeTimeline(Timeline[Board, Event]):
    """A run of Snake. Step t is second t, and the last step is the crash."""

    def __init__(self, setup: Setup, rules: Rules, seconds: int | None = None) -> None:
        game = rules.start(setup)
        self.shape = setup.shape
        self._size = game.size
        self._apples = tuple(sorted(game.apples))
        self._turns = [Turn(*entry) for entry in sorted(game.schedule.items())]
        self._entered = [game.head]
        self._freed: list[Cell | None] = [None]
        self._bodies = [tuple(game.body)]
        # A batch is at least the body's length, so that its copies grow no faster than the game.
        self._batch = max(_SHORTEST_BATCH, len(game.apples))
        self._eaten_at: dict[Cell, int] = {}
        self._record(islice(_moves(rules, game), seconds), game)
        self._final_heading = game.heading
        self._crash = game.crash and events.Crashed(
            *game.crash, into_tail=bool(game.body) and game.crash.target == game.body[0]
        )
        self._moves = len(self._entered) - 1
        self.round_ends = range(game.second + 1)
        self.answer = rules.answer(game)

    def _record(self, moves: Iterator[Move], game: Game) -> None:
        """Records the moves in batches, so that a second costs little more than its rules."""
        entered, freed = self._entered, self._freed
        while len(entered) % self._batch == 1:
            tick()
            start, apples = len(entered), set(game.apples)
            for head, tail in islice(moves, self._batch):
                entered.append(head)
                freed.append(tail)
            if len(entered) == start:
                return
            self._eaten_at |= {cell: entered.index(cell, start) for cell in apples - game.apples}
            self._bodies.append(tuple(game.body))

    def marks(self) -> Iterator[Mark]:
        meals = [Mark(second, "meal") for second in self._eaten_at.values()]
        turns = [Mark(turn.second, "turn") for turn in self._turns if turn.second <= self._moves]
        yield from sorted(meals + turns)
        if self._crash:
            yield Mark(self.last, "crash")

    def chart_value(self, index: int) -> int:
        """Returns the snake's length."""
        return len(self._body(min(index, self._moves)))

    def grid(self, index: int) -> list[list[int]]:
        board = self.state(index)
        values = dict.fromkeys(board.apples, _APPLE) | dict.fromkeys(board.body, _BODY)
        return rows_of(values, self._size)

    def changes(self, cell: Cell) -> list[int]:
        """Returns the seconds in which the head enters the cell or the tail leaves it."""
        moves = enumerate(zip(self._entered, self._freed, strict=True))
        return [second for second, move in moves if second and cell in move]

    def corners_from(self, index: int) -> list[Cell]:
        """Returns the head's route from a step on: its cell, each turn, and its last cell."""
        start = min(index, self._moves)
        turns = (turn.second for turn in self._turns if start < turn.second < self._moves)
        return [self._entered[second] for second in (start, *turns, self._moves)]

    def cell_contents(self, index: int) -> dict[Cell, object]:
        board = self.state(index)
        body, apples = set(board.body), set(board.apples)
        return {
            cell: (cell in body, cell in apples, cell == board.head and board.heading)
            for cell in {*body, *apples, board.head}
        }

    def fingerprint(self, index: int) -> object:
        if index == 0 or index >= self._moves:
            return self.cell_contents(index)
        entered = self._entered[index : index + 2]
        return entered, self._freed[index], self._eaten_at.get(entered[0]) == index

    def phase_of(self, index: int) -> str:
        return SECOND if index else START

    def state(self, index: int) -> Board:
        return self._board(min(index, self._moves))

    def _heading(self, second: int) -> Direction:
        """Returns the heading after a second, which points to the cell that is entered next."""
        if second == self._moves:
            return self._final_heading
        here, following = self._entered[second : second + 2]
        return next(way for way in Direction if neighbour(here, way) == following)

    def _body(self, second: int) -> tuple[Cell, ...]:
        checkpoint, since = divmod(second, self._batch)
        changes = slice(second - since + 1, second + 1)
        body = [*self._bodies[checkpoint], *self._entered[changes]]
        for freed in self._freed[changes]:
            if freed:
                body.remove(freed)
        return tuple(body)

    def _board(self, second: int) -> Board:
        apples = tuple(cell for cell in self._apples if not self._eaten_by(cell, second))
        taken = bisect_right(self._turns, second, key=lambda turn: turn.second)
        last_turn = self._turns[taken - 1] if taken else None
        next_turn = self._turns[taken] if taken < len(self._turns) else None
        head, heading = self._entered[second], self._heading(second)
        body = self._body(second)
        return Board(self._size, head, body, heading, apples, last_turn, next_turn, second)

    def _eaten_by(self, apple: Cell, second: int) -> bool:
        return self._eaten_at.get(apple, second + 1) <= second

    def _events(self, second: int) -> Iterator[Event]:
        if self._crash and second == self.last:
            yield self._crash
            return
        target, freed = self._entered[second], self._freed[second]
        before, after = self._heading(second - 1), self._heading(second)
        yield events.Advanced(target, before)
        if target in self._apples and not self._eaten_by(target, second - 1):
            yield events.Ate(target)
        if freed:
            yield events.Trailed(freed)
        if after is not before:
            yield events.Turned(Side.RIGHT if after is before.rotated(90) else Side.LEFT, after)


class SnakeSimulator:
    def timeline(self, setup: Setup, rules: Rules, rounds: int | None) -> SnakeTimeline:
        return SnakeTimeline(setup, rules, rounds)

    def outcome(self, setup: Setup, rules: Rules) -> Outcome:
        game = rules.start(setup)
        moves = _moves(rules, game)
        while deque(islice(moves, _SECONDS_A_TICK), maxlen=1):
            tick()
        return Outcome(setup.shape, rules.answer(game), game.second, game.second)


def _moves(rules: Rules, game: Game) -> Iterator[Move]:
    return islice(rules.seconds(game), rules.duration(game))
