"""The rules of Wizard Shark and Blizzard, in the statement's order."""

from __future__ import annotations

import sys
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import StrEnum
from itertools import accumulate, groupby
from typing import NamedTuple

from engine.grid import Cell, neighbour
from engine.puzzles.blizzard.setup import Setup
from engine.puzzles.blizzard.spiral import (
    Line,
    Run,
    cells_of,
    emptied,
    line_of,
    long_runs,
    slots_of,
)
from engine.rounds import Round
from engine.spells import Spell

_LARGEST_VALUE = 255
"""Of a byte. Only a mistake leaves a run of more than 3 for Regroup."""


class Phase(StrEnum):
    STRIKE = "strike"
    CLOSE = "close"
    BURST = "burst"
    REGROUP = "regroup"


class Spiral(NamedTuple):
    size: int
    line: Line
    score: int = 0
    casts: int = 0


def place(setup: Setup) -> Spiral:
    return Spiral(setup.size, line_of(setup.board))


def one_cast(rules: Rules, spells: Sequence[Spell], spiral: Spiral) -> Round[Spiral]:
    if spiral.casts == len(spells):
        return
    spiral = rules.strike(spiral._replace(casts=spiral.casts + 1), spells[spiral.casts])
    yield Phase.STRIKE, spiral
    yield Phase.CLOSE, (spiral := rules.close(spiral))
    for _ in range(rules.most_waves):
        if not (wave := bursting(rules, spiral.line)):
            break
        yield Phase.BURST, (spiral := burst(spiral, wave))
        yield Phase.CLOSE, (spiral := rules.close(spiral))
    yield Phase.REGROUP, rules.regroup(spiral)


# 1. Strike


def strike(spiral: Spiral, spell: Spell) -> Spiral:
    """The marbles in a straight line from the centre are lost, and score nothing."""
    return spiral._replace(line=emptied(spiral.line, struck_slots(spiral, spell)))


def beam(size: int, spell: Spell) -> list[Cell]:
    """It goes straight across the spiral's walls."""
    return list(accumulate([spell.way] * spell.distance, neighbour, initial=cells_of(size)[0]))[1:]


def struck_slots(spiral: Spiral, spell: Spell) -> list[int]:
    slots = (slots_of(spiral.size)[cell] for cell in beam(spiral.size, spell))
    return [slot for slot in slots if slot <= len(spiral.line) and spiral.line[slot - 1]]


# 2. Close up


def close(spiral: Spiral) -> Spiral:
    """The marbles slide towards slot 1, in their order, until no gap is left."""
    return spiral._replace(line=spiral.line.replace(b"\0", b""))


# 3. Burst


def bursting(rules: Rules, line: Line) -> Sequence[Run]:
    return rules.wave(rules.tested(line))


def tested(line: Line) -> Sequence[Run]:
    """Every run of four or more, the outermost too."""
    return list(long_runs(line))


def wave(runs: Sequence[Run]) -> Sequence[Run]:
    """They all go together."""
    return runs


def burst(spiral: Spiral, runs: Sequence[Run]) -> Spiral:
    """Each marble adds its value to the score."""
    line = emptied(spiral.line, [slot for run in runs for slot in run.slots])
    return spiral._replace(
        line=line, score=spiral.score + sum(run.length * run.value for run in runs)
    )


# 4. Regroup


def regroup(spiral: Spiral) -> Spiral:
    """Each run becomes its length and then its value. What does not fit is dropped."""
    line = bytearray()
    for value, run in groupby(spiral.line.partition(b"\0")[0]):
        line += bytes((min(len(list(run)), _LARGEST_VALUE), value))
        if len(line) == spiral.size**2 - 1:
            break
    return spiral._replace(line=bytes(line))


@dataclass(frozen=True, slots=True)
class Rules:
    strike: Callable[[Spiral, Spell], Spiral] = strike
    close: Callable[[Spiral], Spiral] = close
    tested: Callable[[Line], Sequence[Run]] = tested
    wave: Callable[[Sequence[Run]], Sequence[Run]] = wave
    most_waves: int = sys.maxsize
    regroup: Callable[[Spiral], Spiral] = regroup
