"""Explains the steps of Shark Elementary School: how the tie-break narrows the free seats."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from engine.board.cells import Cell
from engine.puzzles.shark_school.rules import Counts, Phase, Room, Rules
from engine.puzzles.shark_school.setup import Setup
from engine.simulation.explainer import Explainer
from engine.simulation.timeline import Mark, Timeline


@dataclass(frozen=True)
class Ranked:
    """The seats that are left after each level of the tie-break, in reading order."""

    best: Counts
    most_liked: Sequence[Cell]
    most_free: Sequence[Cell]


@dataclass(frozen=True)
class Scored:
    liked: Mapping[Cell, Sequence[Cell]]
    """For each pupil's seat, the neighbouring seats of those whom they like."""


Event = Ranked | Scored


def ranked(counts: Mapping[Cell, Counts]) -> Ranked:
    best = max(counts.values())
    most_liked = [seat for seat, each in counts.items() if each.liked == best.liked]
    return Ranked(best, most_liked, [seat for seat in most_liked if counts[seat] == best])


class SchoolExplainer(Explainer[Setup, Rules, Room, Event]):
    def events(self, phase: str, before: Room, after: Room) -> Iterator[Event]:
        if phase == Phase.SCORE:
            likes, seated = self.rules.likes(self.setup), after.seats.occupied().items()
            yield Scored({seat: after.liked_beside(seat, likes[who]) for seat, who in seated})
        else:
            yield ranked(after.counts or before.counts)

    def marks(self, timeline: Timeline[Room, Event]) -> Iterator[Mark]:
        for index in timeline.steps_of(Phase.CHOOSE):
            seats = ranked(timeline.state(index).counts)
            if not any(seats.best):
                yield Mark(index, "zeros")
            elif seats.most_free[1:]:
                yield Mark(index, "tie")

    def most_rounds(self) -> int:
        return len(self.setup.pupils) + 1

    def chart_value(self, room: Room) -> int:
        return len(room.liked_beside(room.chosen, room.pupil.likes)) if room.chosen else 0

    def grid(self, room: Room) -> Sequence[Sequence[int]]:
        return room.seats.rows

    def content(self, room: Room, cell: Cell) -> object:
        return room.seats[cell], room.scores and room.scores.get(cell)

    def fingerprint(self, room: Room) -> object:
        return room.seats, room.scores
