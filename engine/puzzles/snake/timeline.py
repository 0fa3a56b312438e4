"""A game of Snake, stored as the cell entered and the cell freed in each second."""

from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice

from engine.grid import Cell, Direction, rows_of
from engine.puzzles.snake import events
from engine.puzzles.snake.events import Event
from engine.puzzles.snake.rules import Game, Obstacle, Outcome, Rules
from engine.puzzles.snake.setup import Setup, Side, Turn
from engine.timeline import START, Mark, Step, Timeline

SECOND = "second"
"""The one phase of a round."""

_CHECKPOINT_EVERY = 128
_APPLE, _BODY = 1, 2


@dataclass(frozen=True)
class Board:
    size: int
    body: tuple[Cell, ...]
    """Tail first, head last."""
    heading: Direction
    apples: tuple[Cell, ...]
    last_turn: Turn | None
    next_turn: Turn | None


class SnakeTimeline(Timeline[Board, Event]):
    """Step t is second t, and the last step is the crash."""

    def __init__(self, setup: Setup, rules: Rules) -> None:
        game = rules.place(setup)
        self._size = game.size
        self._apples = tuple(sorted(game.apples))
        self._turns = [Turn(*entry) for entry in sorted(game.schedule.items())]
        self._entered = [game.body[-1]]
        self._freed: list[Cell | None] = [None]
        self._headings = [game.heading]
        self._bodies = [tuple(game.body)]
        self._eaten_at: dict[Cell, int] = {}
        target, obstacle = self._record(rules, game)
        self._crash = events.Crashed(target, obstacle, into_tail=target == game.body[0])
        self.last = game.second
        self.answer = rules.answer(game)

    def _record(self, rules: Rules, game: Game) -> tuple[Cell, Obstacle]:
        """Plays up to the crash, a batch at a time, so that a second costs little but its rules."""
        seconds = rules.seconds(rules, game)
        while True:
            start, apples = game.second + 1, set(game.apples)
            crash = self._record_batch(islice(seconds, _CHECKPOINT_EVERY))
            eaten = apples - game.apples
            self._eaten_at |= {cell: self._entered.index(cell, start) for cell in eaten}
            if crash:
                return crash
            self._bodies.append(tuple(game.body))

    def _record_batch(self, batch: Iterator[Outcome]) -> tuple[Cell, Obstacle] | None:
        entered, freed, headings = self._entered, self._freed, self._headings
        for target, obstacle, tail, heading in batch:
            headings.append(heading)
            if obstacle:
                return target, obstacle
            entered.append(target)
            freed.append(tail)
        return None

    def marks(self) -> Iterator[Mark]:
        meals = [Mark(second, "meal") for second in self._eaten_at.values()]
        turns = [Mark(turn.second, "turn") for turn in self._turns if turn.second < self.last]
        yield from sorted(meals + turns)
        yield Mark(self.last, "crash")

    def measure(self, index: int) -> int:
        """The snake's length."""
        return len(self._body(min(index, self.last - 1)))

    def grid(self, index: int) -> list[list[int]]:
        board = self[index].state
        values = dict.fromkeys(board.apples, _APPLE) | dict.fromkeys(board.body, _BODY)
        return rows_of(values, self._size)

    def changes(self, cell: Cell) -> list[int]:
        """The seconds in which the head enters the cell or the tail leaves it."""
        moves = enumerate(zip(self._entered, self._freed, strict=True))
        return [second for second, move in moves if second and cell in move]

    def _step(self, index: int) -> Step[Board, Event]:
        if index == 0:
            return Step(0, 0, START, self._board(0, self._headings[0]), ())
        if index == self.last:
            board = self._board(index - 1, self._headings[index])
            return Step(index, index, SECOND, board, (self._crash,))
        board = self._board(index, self._headings[index])
        return Step(index, index, SECOND, board, tuple(self._events(index)))

    def _body(self, second: int) -> tuple[Cell, ...]:
        checkpoint, since = divmod(second, _CHECKPOINT_EVERY)
        changes = slice(second - since + 1, second + 1)
        body = [*self._bodies[checkpoint], *self._entered[changes]]
        for freed in self._freed[changes]:
            if freed:
                body.remove(freed)
        return tuple(body)

    def _board(self, second: int, heading: Direction) -> Board:
        apples = tuple(cell for cell in self._apples if not self._eaten_by(cell, second))
        taken = bisect_right(self._turns, second, key=lambda turn: turn.second)
        last_turn = self._turns[taken - 1] if taken else None
        next_turn = self._turns[taken] if taken < len(self._turns) else None
        return Board(self._size, self._body(second), heading, apples, last_turn, next_turn)

    def _eaten_by(self, apple: Cell, second: int) -> bool:
        return self._eaten_at.get(apple, self.last) <= second

    def _events(self, second: int) -> Iterator[Event]:
        target, freed = self._entered[second], self._freed[second]
        before, after = self._headings[second - 1], self._headings[second]
        yield events.Advanced(target, before)
        if target in self._apples and not self._eaten_by(target, second - 1):
            yield events.Ate(target)
        if freed:
            yield events.Trailed(freed)
        if after is not before:
            yield events.Turned(Side.RIGHT if after is before.rotated(90) else Side.LEFT, after)
