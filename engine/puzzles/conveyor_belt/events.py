"""Explains the steps of Robots on a Conveyor Belt: why each robot moves or waits."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum
from itertools import pairwise

from engine.board.cells import Cell
from engine.puzzles.conveyor_belt.belt import Belt, each_of
from engine.puzzles.conveyor_belt.rules import Phase, Rules
from engine.puzzles.conveyor_belt.setup import Setup, place_of, sides_of
from engine.reading.problems import Broken, InputWarning
from engine.simulation.explainer import Explainer
from engine.simulation.timeline import Mark, Timeline


class Outcome(StrEnum):
    WALKS = "walks"
    WORN = "worn"
    """It waits, because the next plate is worn out."""
    OCCUPIED = "occupied"


@dataclass(frozen=True)
class Tried:
    """One robot's turn in a Walk."""

    robot: int
    place: int
    outcome: Outcome


@dataclass(frozen=True)
class Left:
    robot: int


@dataclass(frozen=True)
class Wore:
    """A plate lost 1."""

    place: int


Event = Tried | Left | Wore


class BeltExplainer(Explainer[Setup, Rules, Belt, Event]):
    def events(self, phase: str, before: Belt, after: Belt) -> Iterator[Event]:
        if phase == Phase.WALK:
            for place in each_of(before.robots):
                yield Tried(before.numbers[place], place, _outcome(place, before, after))
        if phase != Phase.TURN:
            pairs = enumerate(zip(before.durability, after.durability, strict=True))
            yield from (Wore(place) for place, (old, new) in pairs if old != new)
        yield from map(Left, sorted(_numbers(before) - _numbers(after)))

    def marks(self, timeline: Timeline[Belt, Event]) -> Iterator[Mark]:
        for round, (before, after) in enumerate(pairwise(timeline.round_chart())):
            if after > before:
                steps = range(timeline.round_ends[round], timeline.round_ends[round + 1] + 1)
                counts = pairwise(map(timeline.chart_value, steps))
                for step, (old, new) in zip(steps[1:], counts, strict=True):
                    yield from [Mark(step, "worn")] * (new > old)
        yield Mark(timeline.last, "end")

    def chart_value(self, belt: Belt) -> int:
        return belt.worn.bit_count()

    def grid(self, belt: Belt) -> Sequence[Sequence[int]]:
        return sides_of(tuple(belt.durability))

    def content(self, belt: Belt, cell: Cell) -> object:
        place = place_of(cell, belt.setup.length)
        return belt.durability[place], belt.robots >> place & 1

    def fingerprint(self, belt: Belt) -> object:
        return belt.robots, belt.worn, belt.round, belt.wear

    def warning(self, round: int, belt: Belt) -> InputWarning | None:
        return InputWarning(None, Broken("endless", {})) if round > belt.last_round else None


def _outcome(place: int, before: Belt, after: Belt) -> Outcome:
    if after.walked >> place & 1:
        return Outcome.WALKS
    return Outcome.WORN if before.forward(1 << place) & before.worn else Outcome.OCCUPIED


def _numbers(belt: Belt) -> set[int]:
    return {belt.numbers[place] for place in each_of(belt.robots)}
