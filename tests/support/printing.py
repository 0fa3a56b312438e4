"""Writes a right or a mistaken run as debug prints, in the formats that people use."""

import io
from collections import Counter
from functools import partial

from engine.puzzles.shark_duplication.setup import HEADING_NUMBERS
from webapp.presentation.puzzle import presentation


def spaced(rows, gap=" ", end=" "):
    return "".join(gap.join(map(str, row)) + end + "\n" for row in rows)


def dumped(puzzle, round, phase, grid):
    """Returns what the Python function that we offer for a puzzle prints."""
    printed = io.StringIO()
    names = {"print": partial(print, file=printed)}
    exec(presentation(puzzle).prints.snippets["Python"], names)
    names["dump"](round, *([phase] if len(puzzle.prints.phases) > 1 else []), grid)
    return printed.getvalue()


def snake_grid(step, apple=1, body=2, empty=0):
    board, lines = step.state, range(1, step.state.size + 1)
    values = dict.fromkeys(board.apples, apple)
    for age, cell in enumerate(reversed(board.body)):
        values[cell] = step.index - age + 1 if body == "time" else body
    return [[values.get((row, column), empty) for column in lines] for row in lines]


def padded(rows, wall=None):
    fill, tail = (0, []) if wall is None else (wall, [wall])
    edge = [fill] * (len(rows[0]) + 1 + len(tail))
    return [edge, *([fill, *row, *tail] for row in rows), *([edge] if tail else [])]


def cells(step, base):
    return [(row - 1 + base, column - 1 + base) for row, column in step.state.body]


SNAKE_FORMATS = {
    "spaces": lambda step: spaced(snake_grid(step)) + "\n",
    "nothing between": lambda step: spaced(snake_grid(step, apple=2, body=1), end=""),
    "a sentence": lambda step: f"현재 경과시간 : {step.index}\n{spaced(snake_grid(step))}\n",
    "a bare number": lambda step: f"{step.index}\n{spaced(snake_grid(step))}",
    "a number after": lambda step: f"{spaced(snake_grid(step))}{step.index + 1}\n-----\n",
    "brackets": lambda step: (
        "".join(f"{row}\n" for row in snake_grid(step, apple=-1, body=1)) + "====\n"
    ),
    "nested": lambda step: f"{snake_grid(step)}\n",
    "digits": lambda step: spaced(snake_grid(step), "", "") + "\n",
    "commas": lambda step: spaced(snake_grid(step), ", ", ", ") + "\n",
    "tabs and times": lambda step: spaced(snake_grid(step, apple=-1, body="time"), "\t") + "\n",
    "no apples": lambda step: spaced(snake_grid(step, apple=0, body=1)) + "\n",
    "symbols": lambda step: spaced(snake_grid(step, "A", "#", "."), "", "") + "\n",
    "padding": lambda step: spaced(padded(snake_grid(step))) + "\n",
    "walls": lambda step: spaced(padded(snake_grid(step), wall=-1)) + "\n",
    "walls like the body": lambda step: spaced(padded(snake_grid(step), wall=2)) + "\n",
    "a deque": lambda step: f"{step.index} deque({cells(step, 0)})\n",
    "pairs": lambda step: " ".join(map(str, cells(step, 1)[::-1])) + "\n",
    "columns first": lambda step: f"{[[column, row] for row, column in cells(step, 0)]}\n",
    "a part on each line": lambda step: spaced(cells(step, 1), end="") + "\n",
    "the head": lambda step: "{}:: {} {} 1\n".format(
        step.index, *(at - 1 for at in step.state.head)
    ),
}


def headings(step):
    held = [[[] for _ in range(4)] for _ in range(4)]
    for ((row, column), heading), count in step.state.fish.items():
        held[row - 1][column - 1] += [HEADING_NUMBERS[heading] - 1] * count
    return held


def counts(step):
    return [[len(cell) for cell in row] for row in headings(step)]


def smells(step, value):
    smelling, lines = step.state.smells, range(1, 5)
    return [
        [value(smelling[r, c], step) if (r, c) in smelling else 0 for c in lines] for r in lines
    ]


def by_cell(step):
    rows = enumerate(headings(step), 1)
    return {(r, c): fish for r, row in rows for c, fish in enumerate(row, 1) if fish}


def countdown(smell, step):
    return smell.last_round - step.round + (step.phase in ("swim", "hunt"))


SHARK_FORMATS = {
    "counts": lambda step: spaced(counts(step)) + "\n",
    "labels": lambda step: f"== round {step.round}, after {step.phase} ==\n{spaced(counts(step))}",
    "padding": lambda step: spaced(padded(counts(step))) + "\n",
    "headings": lambda step: "".join(f"{row}\n" for row in headings(step)) + "\n",
    "headings with spaces": lambda step: spaced(headings(step)) + "---\n",
    "all on one line": lambda step: f"{headings(step)}\n",
    "eight counts": lambda step: "".join(
        f"{[[Counter(cell)[way] for way in range(8)] for cell in row]}\n" for row in headings(step)
    ),
    "a dictionary": lambda step: f"{by_cell(step)}\n",
    "a fish on each line": lambda step: (
        "fish\n"
        + "".join(
            f"({r},{c}), dir:{way}\n" for (r, c), fish in by_cell(step).items() for way in fish
        )
    ),
    "a cell on each line": lambda step: (
        "".join(f"{r - 1}행 {c - 1}열: {len(fish)}마리\n" for (r, c), fish in by_cell(step).items())
        + "\n"
    ),
    "smell countdown": lambda step: f"{spaced(counts(step))}\n{spaced(smells(step, countdown))}\n",
    "smell dates first": lambda step: (
        f"냄새\n{spaced(smells(step, lambda smell, _: smell.dated))}물고기\n{spaced(counts(step))}"
    ),
    "headings and smell flags": lambda step: "".join(
        f"{row}\n" for row in (*headings(step), *smells(step, lambda *_: 1))
    ),
}


def snake_prints(timeline, style, first=0, answer=True):
    boards = (SNAKE_FORMATS[style](timeline[index]) for index in range(first, timeline.last))
    return "".join(boards) + f"{timeline.answer}\n" * answer


def shark_prints(timeline, style, phases, answer=True):
    boards = (SHARK_FORMATS[style](step) for step in timeline if step.phase in phases)
    return "".join(boards) + f"{timeline.answer}\n" * answer
