"""The rules of Wizard Shark and Blizzard, in the statement's order."""

import sys
from collections.abc import Sequence
from enum import StrEnum
from itertools import groupby
from typing import NamedTuple

from engine.puzzles.blizzard.setup import Setup
from engine.puzzles.blizzard.spiral import (
    Line,
    Run,
    beam,
    emptied,
    line_of,
    long_runs,
    slots_of,
)
from engine.reading.spells import Spell
from engine.simulation.rules import PhasedRules, Round

_LARGEST_VALUE = 255
"""The largest value that a byte holds. Only a mistake leaves a run of more than 3 for Regroup."""


class Phase(StrEnum):
    STRIKE = "strike"
    CLOSE = "close"
    BURST = "burst"
    REGROUP = "regroup"


class Spiral(NamedTuple):
    """The state of a run: the line of marbles, the score, and the number of spells cast."""

    size: int
    line: Line
    score: int = 0
    casts: int = 0


class Rules(PhasedRules[Setup, Spiral]):
    """A round is one cast, with two more steps for each wave of bursts."""

    def start(self, setup: Setup) -> Spiral:
        return Spiral(setup.size, line_of(setup.board))

    def is_over(self, setup: Setup, spiral: Spiral) -> bool:
        return spiral.casts == len(setup.spells)

    def play_round(self, setup: Setup, spiral: Spiral) -> Round[Spiral]:
        spell, spiral = setup.spells[spiral.casts], spiral._replace(casts=spiral.casts + 1)
        yield Phase.STRIKE, (spiral := self.strike(spiral, spell))
        yield Phase.CLOSE, (spiral := self.close(spiral))
        for _ in range(self.most_waves()):
            if not (wave := self.wave(spiral.line)):
                break
            yield Phase.BURST, (spiral := self.burst(spiral, wave))
            yield Phase.CLOSE, (spiral := self.close(spiral))
        yield Phase.REGROUP, self.regroup(spiral)

    # 1. Strike

    def strike(self, spiral: Spiral, spell: Spell) -> Spiral:
        """The marbles in a straight line from the centre are lost, and score nothing."""
        return spiral._replace(line=emptied(spiral.line, self.struck_slots(spiral, spell)))

    def struck_slots(self, spiral: Spiral, spell: Spell) -> list[int]:
        """The strike goes straight across the spiral's walls, and hits every marble on its way."""
        slots = (slots_of(spiral.size)[cell] for cell in beam(spiral.size, spell))
        return [slot for slot in slots if slot <= len(spiral.line) and spiral.line[slot - 1]]

    # 2. Close up

    def close(self, spiral: Spiral) -> Spiral:
        """The marbles slide towards slot 1, in their order, until no gap is left."""
        return spiral._replace(line=spiral.line.replace(b"\0", b""))

    # 3. Burst

    def runs_of_four(self, line: Line) -> Sequence[Run]:
        """Every run of four or more marbles bursts, the outermost too."""
        return list(long_runs(line))

    def wave(self, line: Line) -> Sequence[Run]:
        """Those runs all burst together, in one wave."""
        return self.runs_of_four(line)

    def burst(self, spiral: Spiral, runs: Sequence[Run]) -> Spiral:
        """Each marble that bursts adds its value to the score."""
        line = emptied(spiral.line, [slot for run in runs for slot in run.slots])
        gain = sum(run.length * run.value for run in runs)
        return spiral._replace(line=line, score=spiral.score + gain)

    def most_waves(self) -> int:
        """Waves follow one another for as long as anything bursts."""
        return sys.maxsize

    # 4. Regroup

    def regroup(self, spiral: Spiral) -> Spiral:
        """Each run becomes its length and then its value. What does not fit is dropped."""
        line = bytearray()
        for value, run in groupby(spiral.line.partition(b"\0")[0]):
            line += bytes((min(len(list(run)), _LARGEST_VALUE), value))
            if len(line) == spiral.size**2 - 1:
                break
        return spiral._replace(line=bytes(line))

    def answer(self, spiral: Spiral) -> str:
        """The answer is the score."""
        return str(spiral.score)
