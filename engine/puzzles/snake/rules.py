"""The rules of Snake, in the statement's order."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from enum import Enum
from itertools import count
from typing import NamedTuple

from engine.grid import Cell, Direction
from engine.puzzles.snake.setup import START_CELL, Setup, Side


class Obstacle(Enum):
    WALL = "wall"
    BODY = "body"


class Crash(NamedTuple):
    target: Cell
    obstacle: Obstacle


@dataclass(slots=True)
class Game:
    size: int
    apples: set[Cell]
    schedule: dict[int, Side]
    head: Cell
    body: deque[Cell]
    """Tail first, head last."""
    solid: set[Cell]
    """The body again, for quick look-up."""
    heading: Direction
    second: int = 0
    crash: Crash | None = None
    memory: dict[str, Cell] = field(default_factory=dict)
    """For a swapped piece that has more to remember."""


Move = tuple[Cell, Cell | None]
"""The cell entered in a second, and the cell freed."""


def place(rules: Rules, setup: Setup) -> Game:
    """At second 0 the snake is the single cell (1, 1) and faces right."""
    game = Game(
        size=setup.size,
        apples=rules.apples(setup),
        schedule=rules.schedule(setup),
        head=START_CELL,
        body=deque([START_CELL]),
        solid={START_CELL},
        heading=Direction.RIGHT,
    )
    # The judge never lists second 0, but people do.
    if 0 in game.schedule:
        rules.turn(game)
    return game


def apples(setup: Setup) -> set[Cell]:
    return set(setup.apples)


def schedule(setup: Setup) -> dict[int, Side]:
    """X counts from the start of the game."""
    return dict(setup.turns)


def duration(game: Game) -> int | None:
    """There is no limit: after the last listed turn the snake goes on until it crashes."""
    return None


def seconds(rules: Rules, game: Game) -> Iterator[Move]:
    """Every second: reach, crash, advance, eat or trail, turn."""
    reach, crash, advance = rules.reach, rules.crash, rules.advance
    eat, trail, turn = rules.eat, rules.trail, rules.turn
    for game.second in count(1):
        target = reach(game)
        if obstacle := crash(game, target):
            game.crash = Crash(target, obstacle)
            return
        advance(game, target)
        freed = None if target in game.apples and eat(game, target) else trail(game)
        if game.second in game.schedule:
            turn(game)
        yield target, freed


def reach(game: Game) -> Cell:
    """The target is the cell in front of the head."""
    row, column = game.head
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
    game.head = target
    game.body.append(target)
    game.solid.add(target)


def eat(game: Game, target: Cell) -> bool:
    """An apple on the target disappears. True if the tail stays, so that the snake grows."""
    game.apples.remove(target)
    return True


def trail(game: Game) -> Cell | None:
    """Without a meal, the oldest cell of the body is freed."""
    tail = game.body.popleft()
    game.solid.discard(tail)
    return tail


def turn(game: Game) -> None:
    """In a listed second the snake turns a quarter, having already moved."""
    side = game.schedule[game.second]
    game.heading = game.heading.rotated(90 if side is Side.RIGHT else -90)


def answer(game: Game) -> int:
    """The second of the crash."""
    return game.second


@dataclass(frozen=True)
class Rules:
    place: Callable[[Rules, Setup], Game] = place
    apples: Callable[[Setup], set[Cell]] = apples
    schedule: Callable[[Setup], dict[int, Side]] = schedule
    duration: Callable[[Game], int | None] = duration
    seconds: Callable[[Rules, Game], Iterator[Move]] = seconds
    reach: Callable[[Game], Cell] = reach
    crash: Callable[[Game, Cell], Obstacle | None] = crash
    advance: Callable[[Game, Cell], None] = advance
    eat: Callable[[Game, Cell], bool] = eat
    trail: Callable[[Game], Cell | None] = trail
    turn: Callable[[Game], None] = turn
    answer: Callable[[Game], int] = answer
