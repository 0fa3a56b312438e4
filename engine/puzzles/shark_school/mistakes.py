"""The known mistakes of Shark Elementary School. Each overrides one of the rules."""

from collections.abc import Collection, Mapping, Sequence

from typing_extensions import override

from engine.board.cells import Cell, Shape
from engine.board.grid import Grid
from engine.puzzles.shark_school.rules import Counts, Room, Rules, counts_of
from engine.puzzles.shark_school.setup import Pupil, Setup
from engine.simulation.rules import Mistake


class BestStartsAtZero(Rules):
    @override
    def choose(self, counts: Mapping[Cell, Counts]) -> Cell:
        best = super().choose(counts)
        return best if any(counts[best]) else (1, 1)


class FreeCountUnused(Rules):
    @override
    def count(self, room: Room) -> Mapping[Cell, Counts]:
        return {seat: counts_of(liked, 0) for seat, (liked, _) in super().count(room).items()}


class OutsideIsFree(Rules):
    @override
    def free_at_first(self, shape: Shape) -> Grid:
        return Grid.filled(shape, 4)


class StaleFreeCount(Rules):
    @override
    def choose(self, counts: Mapping[Cell, Counts]) -> Cell:
        chosen, best = (1, 1), Counts(-1, -1)
        for seat, (liked, free) in counts.items():
            if (liked, free) > best:
                chosen, best = seat, Counts(liked, max(free, best.free))
        return chosen


class ScoredOnSitting(Rules):
    @override
    def scores(self, setup: Setup, room: Room) -> Mapping[Cell, int]:
        turns, likes = {each.number: at for at, each in enumerate(room.queue)}, self.likes(setup)
        return {
            seat: self.points(len(room.liked_beside(seat, earlier)))
            for seat, number in room.seats.occupied().items()
            for earlier in [[other for other in likes[number] if turns[other] < turns[number]]]
        }


class SeatedByNumber(Rules):
    @override
    def order(self, setup: Setup) -> Sequence[Pupil]:
        return sorted(setup.pupils)


class ScoredByLineNumber(Rules):
    @override
    def likes(self, setup: Setup) -> Mapping[int, Collection[int]]:
        return {line: pupil.likes for line, pupil in enumerate(setup.pupils, 1)}


class LonelyScoresOne(Rules):
    @override
    def points(self, liked: int) -> int:
        return super().points(liked) or 1


MISTAKES = (
    Mistake(
        "best-starts-at-zero",
        BestStartsAtZero,
        "3\n7 1 2 3 4\n6 1 2 3 4\n9 1 2 3 4\n5 1 2 3 4\n3 1 2 4 5\n2 1 3 4 5\n1 2 3 4 5\n"
        "8 1 2 3 4\n4 1 2 3 5\n",
        passes_samples=True,
    ),
    Mistake(
        "free-count-unused",
        FreeCountUnused,
        "3\n1 2 3 4 5\n4 1 2 3 5\n2 1 3 4 5\n7 1 2 3 4\n6 1 2 3 4\n5 1 2 3 4\n8 1 2 3 4\n"
        "9 1 2 3 4\n3 1 2 4 5\n",
    ),
    Mistake(
        "outside-is-free",
        OutsideIsFree,
        "3\n1 2 3 4 5\n4 1 2 3 5\n2 1 3 4 5\n7 1 2 3 4\n6 1 2 3 4\n5 1 2 3 4\n8 1 2 3 4\n"
        "9 1 2 3 4\n3 1 2 4 5\n",
    ),
    Mistake(
        "stale-free-count",
        StaleFreeCount,
        "4\n9 1 2 3 4\n8 1 2 3 4\n2 1 3 4 5\n10 1 2 3 4\n3 1 2 4 5\n16 1 2 3 4\n1 2 3 4 5\n"
        "15 1 2 3 4\n14 1 2 3 4\n12 1 2 3 4\n7 1 2 3 4\n11 1 2 3 4\n13 1 2 3 4\n4 1 2 3 5\n"
        "5 1 2 3 4\n6 1 2 3 4\n",
        passes_samples=True,
    ),
    Mistake(
        "scored-on-sitting",
        ScoredOnSitting,
        "3\n1 2 3 4 5\n4 1 2 3 5\n2 1 3 4 5\n7 1 2 3 4\n6 1 2 3 4\n5 1 2 3 4\n8 1 2 3 4\n"
        "9 1 2 3 4\n3 1 2 4 5\n",
    ),
    Mistake(
        "seated-by-number",
        SeatedByNumber,
        "3\n1 2 3 4 5\n4 1 2 3 5\n2 1 3 4 5\n7 1 2 3 4\n6 1 2 3 4\n5 1 2 3 4\n8 1 2 3 4\n"
        "9 1 2 3 4\n3 1 2 4 5\n",
    ),
    Mistake(
        "scored-by-line-number",
        ScoredByLineNumber,
        "3\n1 2 3 4 5\n4 1 2 3 5\n2 1 3 4 5\n7 1 2 3 4\n6 1 2 3 4\n5 1 2 3 4\n8 1 2 3 4\n"
        "9 1 2 3 4\n3 1 2 4 5\n",
    ),
    Mistake(
        "lonely-scores-one",
        LonelyScoresOne,
        "3\n8 1 2 3 4\n9 1 2 3 4\n4 1 2 3 5\n7 1 2 3 4\n2 1 3 4 5\n3 1 2 4 5\n5 1 2 3 4\n"
        "1 2 3 4 5\n6 1 2 3 4\n",
        passes_samples=True,
    ),
)
