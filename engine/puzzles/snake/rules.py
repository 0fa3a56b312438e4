"""The rules of Snake, in the statement's order."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum

from engine.grid import Cell, Direction, neighbour, on_board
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


Outcome = tuple[Cell, Obstacle | None, Cell | None]
"""A second's target, what the snake hit there, and the cell that it freed."""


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


def one_second(rules: Rules, game: Game) -> Outcome:
    """Reach, crash, advance, eat or trail, turn."""
    game.second += 1
    target = rules.reach(game)
    if obstacle := rules.crash(game, target):
        return target, obstacle, None
    rules.advance(game, target)
    freed = None if rules.eat(game, target) else rules.trail(game)
    rules.turn(game)
    return target, None, freed


def reach(game: Game) -> Cell:
    """The target is the cell in front of the head."""
    return neighbour(game.body[-1], game.heading)


def crash(game: Game, target: Cell) -> Obstacle | None:
    """A wall or the body ends the game. The tail has not moved yet, so its cell counts."""
    if not on_board(target, game.size):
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
    if side := game.schedule.get(game.second):
        game.heading = game.heading.rotated(90 if side is Side.RIGHT else -90)


def answer(game: Game) -> int:
    """The second of the crash."""
    return game.second


@dataclass(frozen=True, slots=True)
class Rules:
    place: Callable[[Setup], Game] = place
    one_second: Callable[[Rules, Game], Outcome] = one_second
    reach: Callable[[Game], Cell] = reach
    crash: Callable[[Game, Cell], Obstacle | None] = crash
    advance: Callable[[Game, Cell], None] = advance
    eat: Callable[[Game, Cell], bool] = eat
    trail: Callable[[Game], Cell] = trail
    turn: Callable[[Game], None] = turn
    answer: Callable[[Game], int] = answer
