"""The rules of Snake, in the statement's order."""

from collections import deque
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from enum import Enum
from itertools import count
from typing import NamedTuple

from engine.board.cells import Cell, Direction
from engine.puzzles.snake.setup import START_CELL, Setup, Side, Turn


class Obstacle(Enum):
    WALL = "wall"
    BODY = "body"


class Crash(NamedTuple):
    target: Cell
    obstacle: Obstacle


@dataclass(slots=True)
class Game:
    """The state of a game, which the rules change in place."""

    size: int
    apples: set[Cell]
    schedule: dict[int, Side]
    head: Cell
    body: deque[Cell]
    """The snake's cells, from the tail to the head."""
    solid: set[Cell]
    """The body's cells again, as a set for quick look-up."""
    heading: Direction
    second: int = 0
    crash: Crash | None = None
    memory: dict[str, Cell] = field(default_factory=dict)
    """Any extra state that a mistake has to remember."""


Move = tuple[Cell, Cell | None]
"""The cell entered in a second, and the cell freed."""


class Rules:
    """The rules of Snake. A round is one second, with a single step.

    Unlike the other puzzles' rules, these change one `Game` in place, because a game may last
    10,000 seconds and each second changes only two cells.
    """

    def start(self, setup: Setup) -> Game:
        """At second 0 the snake is the single cell (1, 1), and faces right."""
        game = Game(
            size=setup.size,
            apples=self.apples(setup),
            schedule=self.schedule(setup),
            head=START_CELL,
            body=deque([START_CELL]),
            solid={START_CELL},
            heading=Direction.RIGHT,
        )
        # The judge never lists second 0, but people do.
        if 0 in game.schedule:
            self.turn(game)
        return game

    def apples(self, setup: Setup) -> set[Cell]:
        """An apple's row and column count from 1."""
        return set(map(self.apple_cell, setup.apples))

    def apple_cell(self, listed: Cell) -> Cell:
        """An apple's line has its row first, and then its column."""
        return listed

    def schedule(self, setup: Setup) -> dict[int, Side]:
        """A turn comes at the end of its second."""
        return dict(self.turns(setup))

    def turns(self, setup: Setup) -> Iterable[Turn]:
        """A turn's X counts from the start of the game."""
        return setup.turns

    def duration(self, game: Game) -> int | None:
        """There is no limit: after the last listed turn the snake goes on until it crashes."""
        return None

    def seconds(self, game: Game) -> Iterator[Move]:
        """Every second has these parts: reach, crash, advance, eat or trail, and turn."""
        for game.second in count(1):
            target = self.reach(game)
            if obstacle := self.crash(game, target):
                game.crash = Crash(target, obstacle)
                return
            self.advance(game, target)
            freed = None if target in game.apples and self.eat(game, target) else self.trail(game)
            if game.second in game.schedule:
                self.turn(game)
            yield target, freed

    def reach(self, game: Game) -> Cell:
        """The target is the cell in front of the head."""
        row, column = game.head
        return row + game.heading.rows, column + game.heading.columns

    def crash(self, game: Game, target: Cell) -> Obstacle | None:
        """A wall or the body ends the game. The tail has not moved yet, so its cell counts."""
        row, column = target
        if not (0 < row <= game.size and 0 < column <= game.size):
            return Obstacle.WALL
        if target in game.solid:
            return Obstacle.BODY
        return None

    def advance(self, game: Game, target: Cell) -> None:
        """The target becomes the head."""
        game.head = target
        game.body.append(target)
        game.solid.add(target)

    def eat(self, game: Game, target: Cell) -> bool:
        """An apple on the target disappears. True means that the tail stays, so the snake grows."""
        game.apples.remove(target)
        return True

    def trail(self, game: Game) -> Cell | None:
        """Without a meal, the oldest cell of the body is freed."""
        tail = game.body.popleft()
        game.solid.discard(tail)
        return tail

    def turn(self, game: Game) -> None:
        """In a listed second the snake turns a quarter, having already moved."""
        side = game.schedule[game.second]
        game.heading = game.heading.rotated(90 if side is Side.RIGHT else -90)

    def answer(self, game: Game) -> str:
        """The answer is the second of the crash."""
        return str(game.second)
