"""Snake, problem 3190."""

from engine.puzzle import Puzzle
from engine.puzzles.snake.cases import CASES
from engine.puzzles.snake.editing import EDITOR
from engine.puzzles.snake.facts import FACTS
from engine.puzzles.snake.mistakes import MISTAKES
from engine.puzzles.snake.prints import PRINTS
from engine.puzzles.snake.rules import Rules
from engine.puzzles.snake.setup import STEP_LIMIT, read_setup
from engine.puzzles.snake.timeline import SnakeSimulator

SNAKE = Puzzle(
    slug="snake",
    number=3190,
    names=("Snake", "뱀"),
    read_setup=read_setup,
    rules=Rules,
    simulator=SnakeSimulator(),
    step_limit=STEP_LIMIT,
    mistakes=MISTAKES,
    cases=CASES,
    facts=FACTS,
    prints=PRINTS,
    editor=EDITOR,
    # Together they mirror the whole game, and so does a snake that starts downwards.
    ambiguous_pairs=[frozenset({"apple-transposed", "swap-ld"})],
)
