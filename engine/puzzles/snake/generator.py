"""Generates games by steering a snake, because random turns would end in the wall at once."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, replace
from random import Random

from engine.board.cells import Cell, Direction, neighbour, on_board
from engine.puzzles.snake.rules import Game, Rules
from engine.puzzles.snake.setup import (
    APPLE_COUNTS,
    SIZES,
    START_CELL,
    TURN_COUNTS,
    TURN_SECONDS,
    Setup,
    Side,
    Turn,
)

_RULES = Rules()
_ANGLES = {None: 0, Side.LEFT: -90, Side.RIGHT: 90}


@dataclass(frozen=True)
class _Style:
    turns: int
    restless: float
    """The chance of turning where there is no need."""
    favourite: Side | None
    """The side that the snake prefers. That makes loops: on to the tail, and over eaten apples."""
    appetite: float
    """The chance of an apple on a cell that is entered for the first time."""
    most_apples: int
    daring: float
    """The chance of heading into the tail's cell when it is within reach."""


def random_like(random: Random, setup: Setup) -> Setup:
    """Generates a game on a board of the same size."""
    return generate(random, math.sqrt(setup.size / SIZES.high), setup.size)


def generate(random: Random, scale: float, size: int | None = None) -> Setup:
    size = size or random.randint(2 + round(90 * scale**4), 4 + round((SIZES.high - 4) * scale**2))
    style = _Style(
        turns=random.randint(1 + round(80 * scale**2), 8 + round((TURN_COUNTS.high - 8) * scale)),
        restless=random.choice([0.2, 1, 3, 8]) / size,
        favourite=random.choice([None, None, Side.LEFT, Side.RIGHT]),
        appetite=random.choice([0.1, 0.3, 0.6, 1]),
        most_apples=random.randint(1, 6 + round((APPLE_COUNTS.high - 6) * scale)),
        daring=random.choice([0, 0.3, 1]),
    )
    apples, turns = _steered(random, size, style)
    for _ in range(random.choice([0, 0, random.randint(0, style.most_apples - len(apples))])):
        apples.append((random.randint(1, size), random.randint(1, size)))
    random.shuffle(apples)
    if not turns or (len(turns) < style.turns and random.random() < 0.3):
        latest = turns[-1].second if turns else 0
        second = random.choice([latest + random.randint(1, 2 * size), TURN_SECONDS.high])
        turns.append(Turn(min(second, TURN_SECONDS.high), random.choice(list(Side))))
    return Setup(size, tuple(dict.fromkeys(at for at in apples if at != START_CELL)), tuple(turns))


def unusual(random: Random, scale: float) -> Setup:
    """Generates a long snake's game, or one that suits a program that misreads the input.

    Such a program leaves an ordinary game's route at once, and so shows nothing else of itself.
    """
    size = random.randint(3 + round(60 * scale**3), 6 + round(94 * scale**2))
    style = _Style(
        turns=random.randint(6, 20 + round((TURN_COUNTS.high - 20) * scale)),
        restless=random.choice([0.5, 2, 6]) / size,
        favourite=random.choice([None, Side.LEFT, Side.RIGHT]),
        appetite=random.choice([0.5, 0.9]),
        most_apples=random.randint(3, 12 + round((APPLE_COUNTS.high - 12) * scale)),
        daring=random.choice([0.2, 1]),
    )
    apples, turns = _steered(random, size, style)
    setup = Setup(size, tuple(apples), tuple(turns) or (Turn(size, Side.LEFT),))
    return random.choice([setup, setup, setup, *_misread(setup)])


def _misread(setup: Setup) -> Iterator[Setup]:
    """Yields a game with its sides exchanged, its apples transposed, and its turns mistimed."""
    other = {Side.LEFT: Side.RIGHT, Side.RIGHT: Side.LEFT}
    yield replace(setup, turns=tuple(Turn(second, other[side]) for second, side in setup.turns))
    yield replace(setup, apples=tuple((column, row) for row, column in setup.apples))
    for by in (1, -1) if setup.turns[0].second > 1 else (1,):
        yield replace(setup, turns=tuple(Turn(second + by, side) for second, side in setup.turns))


def _steered(random: Random, size: int, style: _Style) -> tuple[list[Cell], list[Turn]]:
    game = _RULES.start(Setup(size, (), ()))
    apples: list[Cell] = []
    turns: list[Turn] = []
    visited = {START_CELL}
    while not _RULES.crash(game, target := _RULES.reach(game)):
        game.second += 1
        _RULES.advance(game, target)
        hungry = len(apples) < style.most_apples and random.random() < style.appetite
        if hungry and target not in visited:
            apples.append(target)
        else:
            _RULES.trail(game)
        visited.add(target)
        if len(turns) < style.turns and (side := _choice(random, game, style)):
            turns.append(Turn(game.second, side))
            game.heading = game.heading.rotated(_ANGLES[side])
    return apples, turns


def _choice(random: Random, game: Game, style: _Style) -> Side | None:
    restless = random.random() < style.restless
    if not restless and not _RULES.crash(game, _RULES.reach(game)) and len(game.body) < 4:
        return None
    ahead = {side: _ahead(game, game.heading.rotated(angle)) for side, angle in _ANGLES.items()}
    at_tail = [side for side, cell in ahead.items() if cell == game.body[0]]
    if at_tail and random.random() < style.daring:
        return at_tail[0]
    free = [side for side, cell in ahead.items() if cell and cell not in game.solid]
    sides = [side for side in free if side]
    if not sides or (None in free and not restless):
        return None
    return style.favourite if style.favourite in sides else random.choice(sides)


def _ahead(game: Game, direction: Direction) -> Cell | None:
    cell = neighbour(game.head, direction)
    return cell if on_board(cell, game.size) else None
