"""Builds inputs of Population Movement that last for a chosen number of days.

Random boards come to rest within a few dozen days. Here a single border opens each day: each
average lies exactly L from the next country along a winding path.
"""

from collections.abc import Iterable
from random import Random

from engine.board.grid import Grid
from engine.puzzles.migration.setup import POPULATIONS, Setup

_GAP = 21
_PEOPLE = range(POPULATIONS.high + 1)


def wave(random: Random, size: int, days: int) -> Setup:
    """Returns an input whose answer is `days`, which must be less than the number of cells."""
    held = _along_the_path(random, size, days)
    while len(held) < size**2:
        beside = [*held[-1], *_above(held, size)]
        held.append([random.choice([each for each in _PEOPLE if _stays_shut(each, beside)])])
    rows = ([values[0] for values in held[at : at + size]] for at in range(0, size**2, size))
    return Setup(Grid.of(row[:: -1 if at % 2 else 1] for at, row in enumerate(rows)), _GAP, _GAP)


def _along_the_path(random: Random, size: int, days: int) -> list[list[int]]:
    """Returns, for each cell that the wave visits, the populations that it has in turn."""
    held = [[random.choice(_PEOPLE)]]
    while len(held) <= days:
        carried = held[-1][-1]
        beside = [*_above(held, size), *held[-1][:-1]]
        final = _above(held[:-1], size)[-1:]
        options = [
            [people, average]
            for people in (carried - _GAP, carried + _GAP)
            for average in [(carried + people) // 2]
            if people in _PEOPLE and _stays_shut(people, beside)
            if _stays_shut(average, [*_above(held, size)[-1:], *final])
        ]
        if options:
            held.append(random.choice(options))
            held[-2] = [*held[-2], held[-1][-1]]
        else:
            # A dead end. Going back a few cells gives other choices.
            del held[max(len(held) - random.randint(1, 6), 1) :]
            held[-1] = held[-1][: min(len(held), 2)]
    return held


def _above(held: list[list[int]], size: int) -> list[int]:
    """Returns the populations of the cell above the next one, unless the path comes from there."""
    row, place = divmod(len(held), size)
    return held[len(held) - 2 * place - 1] if row and place else []


def _stays_shut(people: int, others: Iterable[int]) -> bool:
    return all(abs(people - other) != _GAP for other in others)
