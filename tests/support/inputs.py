"""Inputs that many tests use, and readers for the optional reference data in ../shared."""

import gzip
import json
from pathlib import Path
from random import Random

import pytest

from engine.paste.reading import read_paste
from engine.puzzles.shark_duplication import SHARK_DUPLICATION as SHARK
from engine.puzzles.snake import SNAKE
from webapp.replays import tokens
from webapp.replays.replay import uncached_replay

SHARED = Path(__file__).resolve().parents[3] / "shared"

MISTAKES = {mistake.id: mistake for mistake in (*SNAKE.mistakes, *SHARK.mistakes)}

SMALL_SNAKE = "7\n3\n1 3\n3 4\n5 2\n3\n3 D\n7 D\n9 L\n"
"""A game in which the snake hits the bottom wall in second 12."""
TAIL_FIRST = "2\n3\n1 2\n2 1\n2 2\n3\n1 D\n2 D\n3 D\n"
SMALL_SHARK = "3 4\n2 2 5\n1 4 7\n3 1 2\n4 3\n"
"""A game that ends with 16 fish."""
TIED_HUNT = "6 4\n4 1 7\n4 4 3\n4 2 4\n1 4 6\n2 3 3\n2 1 3\n3 2\n"
"""A game in which two of the shark's paths tie in step 8."""
BOXED_IN = "3 4\n1 1 8\n4 1 6\n1 1 6\n3 1\n"
"""A game in which a fish cannot move in step 7."""
ONE_FISH = "1 3\n1 2 3\n1 1\n"
HUGE_SHARK = SMALL_SHARK.replace("3 4", "3 100", 1)
HUGE_ANSWER = "1004987780897992865318"
HEAVY_SHARK = "2 30\n3 1 1\n3 1 4\n1 3\n"
LONGEST_SNAKE = "".join(
    [
        "100\n100\n",
        *(f"1 {column}\n" for column in range(2, 101)),
        "2 100\n100\n",
        *(f"{99 * lap} D\n" for lap in range(1, 101)),
    ]
)
"""A game in which the snake circles the board for 10,000 seconds, the most the bounds allow."""


def too_long_for_an_address(seed=0):
    """Returns a snake game with 900 scattered apples, which is too long to fit in a link."""
    cells = Random(seed).sample(range(1, 10_000), 900)
    apples = "".join(f"{cell // 100 + 1} {cell % 100 + 1}\n" for cell in cells)
    return f"100\n900\n{apples}2\n50 D\n90 L\n"


def flooded(size):
    """Returns a round of Rain Dance on a board with 7 in every cell."""
    return f"{size} 1\n" + f"{' '.join('7' * size)}\n" * size + "1 1\n"


def path_of(text, step=None, puzzle=None):
    puzzle = puzzle or read_paste(text).puzzle
    return tokens.replay_path(puzzle, tokens.encode(puzzle, puzzle.read(text)), step)


def replay_of(puzzle, text):
    return uncached_replay(puzzle, puzzle.read(text))


def comparison_of(text, id):
    return f"{path_of(text).replace('/r/', '/compare/')}/{id}"


def shared_rows(name):
    if not SHARED.is_dir():
        pytest.skip("the reference data in ../shared is absent")
    with (gzip.open if name.endswith(".gz") else open)(SHARED / name, "rb") as file:
        return [json.loads(line) for line in file]


def shared_input(puzzle, name):
    rows = shared_rows(f"puzzles/{puzzle.number}/samples.jsonl")
    return next(row["input"] for row in rows if row["name"] == name)
