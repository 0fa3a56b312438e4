"""The known mistakes of Wizard Shark and Blizzard. Each overrides one of the rules."""

from collections.abc import Sequence

from typing_extensions import override

from engine.puzzles.blizzard.rules import Rules, Spiral
from engine.puzzles.blizzard.spiral import Line, Run
from engine.reading.spells import Spell
from engine.simulation.rules import Mistake


class FirstSlotNotRefilled(Rules):
    @override
    def close(self, spiral: Spiral) -> Spiral:
        return spiral._replace(line=spiral.line[:1] + spiral.line[1:].replace(b"\0", b""))


class OldTailStays(Rules):
    @override
    def regroup(self, spiral: Spiral) -> Spiral:
        line = super().regroup(spiral).line
        return spiral._replace(line=line + spiral.line[len(line) :])


class LastRunUntested(Rules):
    @override
    def runs_of_four(self, line: Line) -> Sequence[Run]:
        return [run for run in super().runs_of_four(line) if run.slots[-1] < len(line)]


class OneRunAtATime(Rules):
    @override
    def wave(self, line: Line) -> Sequence[Run]:
        return super().wave(line)[:1]


class NoChainBursts(Rules):
    @override
    def most_waves(self) -> int:
        return 1


class StrikeScores(Rules):
    @override
    def strike(self, spiral: Spiral, spell: Spell) -> Spiral:
        after = super().strike(spiral, spell)
        return after._replace(score=spiral.score + sum(spiral.line) - sum(after.line))


class SingleRunVanishes(Rules):
    @override
    def regroup(self, spiral: Spiral) -> Spiral:
        is_one_run = len(set(spiral.line)) == 1
        return spiral._replace(line=b"") if is_one_run else super().regroup(spiral)


MISTAKES = (
    Mistake(
        "first-slot-not-refilled",
        FirstSlotNotRefilled,
        "5 1\n0 0 0 0 0\n1 1 1 2 0\n3 3 0 2 0\n1 1 1 1 0\n0 0 0 0 0\n3 2\n",
    ),
    Mistake(
        "old-tail-stays",
        OldTailStays,
        "5 2\n0 0 0 0 0\n3 3 2 2 0\n2 3 0 2 0\n3 1 1 1 0\n0 0 0 0 0\n3 2\n2 1\n",
        passes_samples=True,
    ),
    Mistake(
        "last-run-untested", LastRunUntested, "3 1\n0 0 0\n1 0 1\n1 2 1\n2 1\n", passes_samples=True
    ),
    Mistake(
        "one-run-at-a-time",
        OneRunAtATime,
        "5 1\n0 0 0 2 2\n1 3 3 3 1\n1 2 0 1 2\n1 1 1 3 1\n2 2 2 1 1\n4 2\n",
        passes_samples=True,
    ),
    Mistake(
        "no-chain-bursts",
        NoChainBursts,
        "5 1\n0 0 0 0 0\n1 1 1 2 0\n0 1 0 2 0\n0 2 1 2 0\n0 0 0 0 0\n2 1\n",
    ),
    Mistake("strike-scores", StrikeScores, "3 1\n0 0 0\n1 0 0\n1 2 0\n2 1\n"),
    Mistake(
        "single-run-vanishes",
        SingleRunVanishes,
        "5 6\n0 0 0 0 0\n0 0 0 0 0\n0 1 0 0 0\n0 1 1 0 0\n0 0 0 0 0\n"
        "1 1\n2 1\n1 1\n3 1\n1 1\n3 2\n",
        passes_samples=True,
    ),
)
