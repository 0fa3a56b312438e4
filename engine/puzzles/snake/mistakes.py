"""The known mistakes of Snake. Each overrides one of the rules."""

from collections.abc import Callable, Iterable, Iterator
from itertools import accumulate, count

from typing_extensions import override

from engine.board.cells import Cell, Direction, neighbour, on_board
from engine.puzzles.snake.rules import Crash, Game, Move, Obstacle, Rules
from engine.puzzles.snake.setup import START_CELL, Setup, Side, Turn
from engine.simulation.rules import Mistake

_SEARCH_ORDER = (Direction.DOWN, Direction.RIGHT, Direction.LEFT, Direction.UP)


class TailFirst(Rules):
    @override
    def seconds(self, game: Game) -> Iterator[Move]:
        for game.second in count(1):
            target = self.reach(game)
            tail = game.memory.get("tail", game.body[0] if game.body else None)
            obstacle = self.crash(game, target)
            if obstacle and (target != tail or target in game.apples or obstacle is Obstacle.WALL):
                game.crash = Crash(target, obstacle)
                return
            self.advance(game, target)
            freed = None if target in game.apples and self.eat(game, target) else self.trail(game)
            # Freed first, the tail's cell is solid again once the head is on it.
            game.solid.add(target)
            if game.second in game.schedule:
                self.turn(game)
            yield target, freed


class AppleStays(Rules):
    @override
    def eat(self, game: Game, target: Cell) -> bool:
        return True


class StartUnmarked(Rules):
    @override
    def start(self, setup: Setup) -> Game:
        game = super().start(setup)
        game.solid.clear()
        return game


class TailByNeighbour(Rules):
    @override
    def trail(self, game: Game) -> Cell | None:
        def first_neighbour(tail: Cell) -> Cell:
            beside = (neighbour(tail, direction) for direction in _SEARCH_ORDER)
            return next((cell for cell in beside if cell in game.solid), tail)

        return _trail_without_a_queue(game, first_neighbour)


class TailFollowsHead(Rules):
    @override
    def trail(self, game: Game) -> Cell | None:
        return _trail_without_a_queue(game, lambda tail: neighbour(tail, game.heading))


def _trail_without_a_queue(game: Game, next_tail: Callable[[Cell], Cell]) -> Cell | None:
    """Frees the cell that the program takes for the tail, and guesses the next one."""
    tail = game.memory.get("tail", START_CELL)
    game.solid.discard(tail)
    game.memory["tail"] = next_tail(tail)
    if tail not in game.body:
        return None
    game.body.remove(tail)
    return tail


class RelativeTimes(Rules):
    @override
    def turns(self, setup: Setup) -> Iterable[Turn]:
        return accumulate(
            setup.turns, lambda last, turn: Turn(last.second + turn.second, turn.side)
        )


class TurnEarly(Rules):
    @override
    def schedule(self, setup: Setup) -> dict[int, Side]:
        return {second - 1: side for second, side in self.turns(setup) if second > 0}


class TurnLate(Rules):
    @override
    def schedule(self, setup: Setup) -> dict[int, Side]:
        return {second + 1: side for second, side in self.turns(setup)}


class AppleZeroBased(Rules):
    @override
    def apples(self, setup: Setup) -> set[Cell]:
        moved = ((row + 1, column + 1) for row, column in super().apples(setup))
        return {cell for cell in moved if on_board(cell, setup.size)}


class AppleTransposed(Rules):
    @override
    def apple_cell(self, listed: Cell) -> Cell:
        return listed[1], listed[0]


class CountSurvived(Rules):
    @override
    def answer(self, game: Game) -> str:
        return str(game.second - 1)


class StopAtLastTurn(Rules):
    @override
    def duration(self, game: Game) -> int:
        return max(game.schedule, default=0)


class NoSelfCollision(Rules):
    @override
    def crash(self, game: Game, target: Cell) -> Obstacle | None:
        return None if on_board(target, game.size) else Obstacle.WALL


class SwapLd(Rules):
    @override
    def turn(self, game: Game) -> None:
        side = game.schedule[game.second]
        game.heading = game.heading.rotated(-90 if side is Side.RIGHT else 90)


class NeverGrows(Rules):
    @override
    def eat(self, game: Game, target: Cell) -> bool:
        return not super().eat(game, target)


MISTAKES = (
    Mistake("tail-first", TailFirst, "2\n3\n1 2\n2 1\n2 2\n3\n1 D\n2 D\n3 D\n"),
    Mistake(
        "apple-stays",
        AppleStays,
        "2\n2\n1 2\n2 1\n5\n1 D\n2 D\n3 D\n4 D\n5 D\n",
        passes_samples=True,
    ),
    Mistake(
        "start-unmarked",
        StartUnmarked,
        "2\n3\n1 2\n2 1\n2 2\n3\n1 D\n2 D\n3 D\n",
        passes_samples=True,
    ),
    Mistake(
        "tail-by-neighbour",
        TailByNeighbour,
        "2\n2\n2 2\n1 2\n4\n1 D\n2 D\n3 D\n4 D\n",
        passes_samples=True,
    ),
    Mistake("tail-follows-head", TailFollowsHead, "2\n1\n1 2\n4\n1 D\n2 D\n3 D\n4 D\n"),
    Mistake("relative-times", RelativeTimes, "2\n0\n2\n1 D\n2 D\n"),
    Mistake("turn-early", TurnEarly, "2\n0\n1\n1 D\n"),
    Mistake("turn-late", TurnLate, "2\n0\n1\n1 D\n"),
    Mistake("apple-zero-based", AppleZeroBased, "2\n3\n1 2\n2 1\n2 2\n3\n1 D\n2 D\n3 D\n"),
    Mistake("apple-transposed", AppleTransposed, "3\n3\n2 2\n1 3\n1 2\n3\n2 D\n3 D\n4 D\n"),
    Mistake("count-survived", CountSurvived, "2\n0\n1\n1 D\n"),
    Mistake("stop-at-last-turn", StopAtLastTurn, "2\n0\n1\n1 D\n"),
    Mistake("no-self-collision", NoSelfCollision, "2\n3\n1 2\n2 1\n2 2\n3\n1 D\n2 D\n3 D\n"),
    Mistake("swap-ld", SwapLd, "2\n0\n1\n1 D\n"),
    Mistake("never-grows", NeverGrows, "2\n3\n1 2\n2 1\n2 2\n3\n1 D\n2 D\n3 D\n"),
)
