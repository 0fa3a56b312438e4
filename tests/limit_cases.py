"""For each limit, the largest input that it allows and others that it refuses."""

from engine.limits import LARGEST_INPUT
from tests.strategies import as_text

TINY = "4\n0\n1\n2 D\n"


def laps(size, turns, apples=0):
    """Round the wall, with the apples on the way."""
    edge = [(1, at) for at in range(2, size + 1)] + [(at, size) for at in range(2, size + 1)]
    cells = [*edge, *((2, at) for at in range(2, size)), *((3, at) for at in range(2, size))]
    lines = [size, apples, *(f"{row} {column}" for row, column in cells[:apples]), turns]
    lines += [f"{(size - 1) * lap} D" for lap in range(1, turns + 1)]
    return "".join(f"{line}\n" for line in lines)


def shoal(fish, rounds):
    lines = (f"{1 + at % 4} {1 + at // 4 % 4} {1 + at % 7}\n" for at in range(fish))
    return f"{fish} {rounds}\n{''.join(lines)}2 3\n"


def board(head, rows, columns, value, *tail, first=()):
    """`first` are the values at the start of the top row."""
    lines = [[value] * columns for _ in range(rows)]
    lines[0][: len(first)] = first
    return as_text([*([each] for each in head), *lines, *([each] for each in tail)])


def room(size):
    return board([f"{size} {size}", "1 1 0"], size, size, 0)


def tank(size):
    return board([size], size, size, 1, first=[9])


def rivals(size):
    return board([f"{size} 2 9"], size, size, 0, "1 1", *["1 2 3 4"] * 8, first=[1, 0, 2])


def spells(size, count, value=0):
    return board([f"{size} {count}"], size, size, value, *["2 1"] * count)


LIMITS = {
    "bytes": (TINY.ljust(LARGEST_INPUT), TINY.ljust(LARGEST_INPUT + 1), "1 2\n" * 240_000),
    "tests": (TINY * 100, TINY * 101, TINY * 9000),
    "board size": (laps(320, 3), laps(321, 3), "1000000000\n0\n0\n"),
    "apples": (laps(320, 3, 1000), laps(320, 3, 1001), f"9\n{10**30}\n"),
    "turns": (laps(9, 1000), laps(9, 1001), laps(9, 9000)),
    "snake steps": (laps(320, 312, 1000), laps(320, 313), laps(320, 1000)),
    "steps of a paste": (laps(100, 100) * 10, laps(100, 100) * 11, laps(100, 100) * 100),
    "fish": (shoal(100, 5), shoal(101, 5), shoal(9000, 5)),
    "rounds": (shoal(100, 1000), shoal(1, 1001), shoal(1, 10**9)),
    "room": (room(100), room(101), room(200)),
    "tank": (tank(35), tank(36), tank(200)),
    "adult sharks' board": (rivals(30), rivals(31), rivals(200)),
    "spiral": (spells(99, 300), spells(101, 3), spells(199, 3)),
    "rain": (spells(70, 200, 9), spells(70, 201, 9), spells(200, 200, 9)),
}
"""At the limit, just above it, and far above it."""
PUZZLE_OF = {"spiral": "blizzard", "rain": "rain-dance"}
"""Where the text is within the limits of another puzzle."""
