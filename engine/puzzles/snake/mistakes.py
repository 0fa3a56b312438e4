"""What wrong solutions of Snake do in place of one rule."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import accumulate, count

from engine.grid import Cell, Direction, neighbour, on_board
from engine.puzzle import Mistake
from engine.puzzles.snake import rules as right
from engine.puzzles.snake.rules import Crash, Game, Move, Obstacle, Rules
from engine.puzzles.snake.setup import START_CELL, Setup, Side

_SEARCH_ORDER = (Direction.DOWN, Direction.RIGHT, Direction.LEFT, Direction.UP)


def tail_first(rules: Rules, game: Game) -> Iterator[Move]:
    for game.second in count(1):
        target = rules.reach(game)
        tail = game.memory.get("tail", game.body[0] if game.body else None)
        obstacle = rules.crash(game, target)
        if obstacle and (target != tail or target in game.apples or obstacle is Obstacle.WALL):
            game.crash = Crash(target, obstacle)
            return
        rules.advance(game, target)
        freed = None if target in game.apples and rules.eat(game, target) else rules.trail(game)
        # Freed first, the tail's cell is solid again once the head is on it.
        game.solid.add(target)
        if game.second in game.schedule:
            rules.turn(game)
        yield target, freed


def apple_stays(game: Game, target: Cell) -> bool:
    return True


def never_grows(game: Game, target: Cell) -> bool:
    return not right.eat(game, target)


def start_unmarked(rules: Rules, setup: Setup) -> Game:
    game = right.place(rules, setup)
    game.solid.clear()
    return game


def trail_without_a_queue(next_tail: Callable[[Game, Cell], Cell], game: Game) -> Cell | None:
    tail = game.memory.get("tail", START_CELL)
    game.solid.discard(tail)
    game.memory["tail"] = next_tail(game, tail)
    if tail not in game.body:
        return None
    game.body.remove(tail)
    return tail


def first_neighbour(game: Game, tail: Cell) -> Cell:
    beside = (neighbour(tail, direction) for direction in _SEARCH_ORDER)
    return next((cell for cell in beside if cell in game.solid), tail)


def in_the_heads_heading(game: Game, tail: Cell) -> Cell:
    return neighbour(tail, game.heading)


def relative_times(setup: Setup) -> dict[int, Side]:
    seconds = accumulate(turn.second for turn in setup.turns)
    return {second: turn.side for second, turn in zip(seconds, setup.turns, strict=True)}


def shifted(by: int, setup: Setup) -> dict[int, Side]:
    return {second + by: side for second, side in setup.turns if second + by >= 0}


def apple_zero_based(setup: Setup) -> set[Cell]:
    moved = ((row + 1, column + 1) for row, column in setup.apples)
    return {cell for cell in moved if on_board(cell, setup.size)}


def apple_transposed(setup: Setup) -> set[Cell]:
    return {(column, row) for row, column in setup.apples}


def count_survived(game: Game) -> int:
    return game.second - 1


def until_the_last_turn(game: Game) -> int:
    return max(game.schedule, default=0)


def walls_only(game: Game, target: Cell) -> Obstacle | None:
    return None if on_board(target, game.size) else Obstacle.WALL


def swap_ld(game: Game) -> None:
    side = game.schedule[game.second]
    game.heading = game.heading.rotated(-90 if side is Side.RIGHT else 90)


MISTAKES = (
    Mistake("tail-first", "seconds", tail_first, "2\n3\n1 2\n2 1\n2 2\n3\n1 D\n2 D\n3 D\n"),
    Mistake(
        "apple-stays",
        "eat",
        apple_stays,
        "2\n2\n1 2\n2 1\n5\n1 D\n2 D\n3 D\n4 D\n5 D\n",
        passes_samples=True,
    ),
    Mistake(
        "start-unmarked",
        "place",
        start_unmarked,
        "2\n3\n1 2\n2 1\n2 2\n3\n1 D\n2 D\n3 D\n",
        passes_samples=True,
    ),
    Mistake(
        "tail-by-neighbour",
        "trail",
        partial(trail_without_a_queue, first_neighbour),
        "2\n2\n2 2\n1 2\n4\n1 D\n2 D\n3 D\n4 D\n",
        passes_samples=True,
    ),
    Mistake(
        "tail-follows-head",
        "trail",
        partial(trail_without_a_queue, in_the_heads_heading),
        "2\n1\n1 2\n4\n1 D\n2 D\n3 D\n4 D\n",
    ),
    Mistake("relative-times", "schedule", relative_times, "2\n0\n2\n1 D\n2 D\n"),
    Mistake("turn-early", "schedule", partial(shifted, -1), "2\n0\n1\n1 D\n"),
    Mistake("turn-late", "schedule", partial(shifted, 1), "2\n0\n1\n1 D\n"),
    Mistake(
        "apple-zero-based", "apples", apple_zero_based, "2\n3\n1 2\n2 1\n2 2\n3\n1 D\n2 D\n3 D\n"
    ),
    Mistake(
        "apple-transposed", "apples", apple_transposed, "3\n3\n2 2\n1 3\n1 2\n3\n2 D\n3 D\n4 D\n"
    ),
    Mistake("count-survived", "answer", count_survived, "2\n0\n1\n1 D\n"),
    Mistake("stop-at-last-turn", "duration", until_the_last_turn, "2\n0\n1\n1 D\n"),
    Mistake("no-self-collision", "crash", walls_only, "2\n3\n1 2\n2 1\n2 2\n3\n1 D\n2 D\n3 D\n"),
    Mistake("swap-ld", "turn", swap_ld, "2\n0\n1\n1 D\n"),
    Mistake("never-grows", "eat", never_grows, "2\n3\n1 2\n2 1\n2 2\n3\n1 D\n2 D\n3 D\n"),
)
