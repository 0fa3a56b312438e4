"""The rules of Shark Elementary School, in the statement's order."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from enum import StrEnum
from functools import cache
from typing import NamedTuple

from engine.board.cells import Cell, Shape, neighbours_on
from engine.board.grid import Grid
from engine.puzzles.shark_school.setup import Pupil, Setup
from engine.simulation.rules import PhasedRules, Round

POINTS = (0, 1, 10, 100, 1000)


class Phase(StrEnum):
    COUNT = "count"
    CHOOSE = "choose"
    SIT = "sit"
    SCORE = "score"


class Counts(NamedTuple):
    """What a pupil sees in a free seat: how many of its neighbours are liked, and how many free."""

    liked: int
    free: int


counts_of = cache(Counts)
"""Shares equal counts, of which a run would otherwise keep 80,000."""


class Room(NamedTuple):
    """The state of a run: who sits where, and what the latest pupil makes of the free seats."""

    seats: Grid
    free_around: Grid
    """How many free neighbours each seat has."""
    queue: Sequence[Pupil]
    turn: int = 0
    """How many pupils have had their turn, or are having it."""
    counts: Mapping[Cell, Counts] = {}
    chosen: Cell | None = None
    scores: Mapping[Cell, int] | None = None

    @property
    def pupil(self) -> Pupil:
        return self.queue[self.turn - 1]

    def liked_beside(self, seat: Cell, likes: Collection[int]) -> list[Cell]:
        """Returns the neighbours of a seat on which one of some pupils sits."""
        return [at for at in neighbours_on(self.seats.shape)[seat] if self.seats[at] in likes]


class Rules(PhasedRules[Setup, Room]):
    """Each pupil has a round of three phases. One more round has only Score."""

    def start(self, setup: Setup) -> Room:
        return Room(Grid.filled(setup.shape), self.free_at_first(setup.shape), self.order(setup))

    def order(self, setup: Setup) -> Sequence[Pupil]:
        """The pupils sit down in the order of the input."""
        return setup.pupils

    def free_at_first(self, shape: Shape) -> Grid:
        """A place outside the room is neither free nor taken."""
        return Grid.from_cells(shape, lambda seat: len(neighbours_on(shape)[seat]))

    def is_over(self, setup: Setup, room: Room) -> bool:
        return room.scores is not None

    def play_round(self, setup: Setup, room: Room) -> Round[Room]:
        if room.turn == len(room.queue):
            yield Phase.SCORE, room._replace(chosen=None, scores=self.scores(setup, room))
            return
        room = room._replace(turn=room.turn + 1, chosen=None)
        yield Phase.COUNT, (room := room._replace(counts=self.count(room)))
        seat = self.choose(room.counts)
        yield Phase.CHOOSE, (room := room._replace(chosen=seat))
        yield Phase.SIT, self.sit(room, seat)

    # 1. Count

    def count(self, room: Room) -> Mapping[Cell, Counts]:
        """Each free seat has two counts. A liked pupil who has no seat yet counts for nothing."""
        around, likes = neighbours_on(room.seats.shape), room.pupil.likes
        liked = Counter(
            at for seat, who in room.seats.items() if who in likes for at in around[seat]
        )
        seats = zip(room.seats.items(), room.free_around.items(), strict=True)
        return {at: counts_of(liked.get(at, 0), free) for (at, who), (_, free) in seats if not who}

    # 2. Choose

    def choose(self, counts: Mapping[Cell, Counts]) -> Cell:
        """Most liked neighbours win, then most free ones, then the first in reading order."""
        return max(counts, key=counts.__getitem__)

    # 3. Sit

    def sit(self, room: Room, seat: Cell) -> Room:
        """The pupil takes the seat for good."""
        seats = room.seats.changed({seat: room.pupil.number})
        around = neighbours_on(seats.shape)[seat] if seat in room.counts else ()
        free_around = room.free_around.plus(dict.fromkeys(around, -1))
        return room._replace(seats=seats, free_around=free_around, counts={})

    # 4. Score

    def scores(self, setup: Setup, room: Room) -> Mapping[Cell, int]:
        """Once all are seated, each pupil scores for the liked ones on neighbouring seats."""
        likes = self.likes(setup)
        return {
            seat: self.points(len(room.liked_beside(seat, likes[number])))
            for seat, number in room.seats.occupied().items()
        }

    def likes(self, setup: Setup) -> Mapping[int, Collection[int]]:
        """Each pupil is judged by their own list."""
        return {pupil.number: pupil.likes for pupil in setup.pupils}

    def points(self, liked: int) -> int:
        return POINTS[liked]

    def answer(self, room: Room) -> str:
        """The answer is the sum of the scores."""
        return str(sum((room.scores or {}).values()))
