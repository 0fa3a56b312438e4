"""The rules of Snake, in the statement's order."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from enum import Enum

from engine.grid import Cell, Direction
from engine.puzzles.snake.setup import START_CELL, Setup, Side


class Obstacle(Enum):
    WALL = "wall"
    BODY = "body"


@dataclass(slots=True)
class Game:
    size: int
    apples: set[Cell]
    schedule: dict[int, Side]
    body: deque[Cell]
    """Tail first, head last."""
    solid: set[Cell]
    """The body again, for quick look-up."""
    heading: Direction
    second: int = 0


Outcome = tuple[Cell, Obstacle | None, Cell | None, Direction]
"""A second's target, what the snake hit there, the cell that it freed, and its heading after."""


def place(setup: Setup) -> Game:
    """At second 0 the snake is the single cell (1, 1) and faces right."""
    return Game(
        size=setup.size,
        apples=set(setup.apples),
        schedule=dict(setup.turns),
        body=deque([START_CELL]),
        solid={START_CELL},
        heading=Direction.RIGHT,
    )


def seconds(rules: Rules, game: Game) -> Iterator[Outcome]:
    """Every second: reach, crash, advance, eat or trail, turn."""
    reach, crash, advance = rules.reach, rules.crash, rules.advance
    eat, trail, turn = rules.eat, rules.trail, rules.turn
    while True:
        game.second += 1
        target = reach(game)
        if obstacle := crash(game, target):
            yield target, obstacle, None, game.heading
            return
        advance(game, target)
        freed = None if eat(game, target) else trail(game)
        turn(game)
        yield target, None, freed, game.heading


def reach(game: Game) -> Cell:
    """The target is the cell in front of the head."""
    row, column = game.body[-1]
    return row + game.heading.rows, column + game.heading.columns


def crash(game: Game, target: Cell) -> Obstacle | None:
    """A wall or the body ends the game. The tail has not moved yet, so its cell counts."""
    row, column = target
    if not (0 < row <= game.size and 0 < column <= game.size):
        return Obstacle.WALL
    if target in game.solid:
        return Obstacle.BODY
    return None


def advance(game: Game, target: Cell) -> None:
    """The target becomes the head."""
    game.body.append(target)
    game.solid.add(target)


def eat(game: Game, target: Cell) -> bool:
    """An apple on the target disappears. True if the tail stays, so that the snake grows."""
    if target not in game.apples:
        return False
    game.apples.remove(target)
    return True


def trail(game: Game) -> Cell:
    """Without a meal, the oldest cell of the body is freed."""
    tail = game.body.popleft()
    game.solid.discard(tail)
    return tail


def turn(game: Game) -> None:
    """If the schedule lists this second, the snake turns a quarter, having already moved."""
    if game.second in game.schedule:
        side = game.schedule[game.second]
        game.heading = game.heading.rotated(90 if side is Side.RIGHT else -90)


def answer(game: Game) -> int:
    """The second of the crash."""
    return game.second


@dataclass(frozen=True)
class Rules:
    place: Callable[[Setup], Game] = place
    seconds: Callable[[Rules, Game], Iterator[Outcome]] = seconds
    reach: Callable[[Game], Cell] = reach
    crash: Callable[[Game, Cell], Obstacle | None] = crash
    advance: Callable[[Game, Cell], None] = advance
    eat: Callable[[Game, Cell], bool] = eat
    trail: Callable[[Game], Cell] = trail
    turn: Callable[[Game], None] = turn
    answer: Callable[[Game], int] = answer
