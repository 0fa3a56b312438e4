"""Turns one step of Shark Elementary School into shapes, and each cell into words."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from math import ceil

from engine.board.cells import BY_STEP, Cell
from engine.puzzles.shark_school.events import Event, Ranked, Scored
from engine.puzzles.shark_school.rules import Phase, Room
from engine.puzzles.shark_school.setup import Pupil, Setup
from engine.simulation.timeline import Step
from webapp.drawing.layers import strips, strips_by_kind
from webapp.presentation.display import Translations
from webapp.presentation.puzzle import listed
from webapp.presentation.scene import Scene

_QUEUE_SHOWN = 5


@dataclass(frozen=True)
class SchoolScene(Scene):
    has_lead = False
    numbered_up_to = 12

    pupil: Pupil | None
    """The pupil whose turn it is."""
    waiting: Sequence[int]
    seated: Mapping[Cell, int]
    friends: str
    liked: Mapping[Cell, int]
    free: Mapping[Cell, int]
    ranked: Ranked | None
    ranking: Sequence[Cell]
    """The free seats, from the best."""
    scored: Scored | None
    hearts: Sequence[tuple[int, str]]
    """For each direction in degrees, the pupils who like their neighbour on that side."""
    scores: Mapping[Cell, int]

    @property
    def size(self) -> int:
        """Leaves room for the pupil whose turn it is, and for the queue."""
        return ceil(self.shape.rows / 0.86)


def scene(step: Step[Room, Event], setup: Setup) -> SchoolScene:
    room, ranked, scored = step.state, step.first(Ranked), step.first(Scored)
    pupil, seated = room.pupil if ranked else None, room.seats.occupied()
    counts = room.counts if ranked else {}
    liked_beside = scored.liked if scored else {}
    if pupil and room.chosen and step.phase == Phase.SIT:
        liked_beside = {room.chosen: room.liked_beside(room.chosen, pupil.likes)}
        seated.pop(room.chosen)
    hearts = (
        (seat, BY_STEP[other[0] - seat[0], other[1] - seat[1]].degrees)
        for seat, others in liked_beside.items()
        for other in others
    )
    return SchoolScene(
        shape=setup.shape,
        lines=[room.turn + 1] if pupil else [1],
        focus=room.chosen or (ranked.most_free[0] if ranked else (1, 1)),
        pupil=pupil,
        waiting=[each.number for each in room.queue[room.turn :][:_QUEUE_SHOWN]],
        seated=seated,
        friends=strips(at for at, who in seated.items() if pupil and who in pupil.likes),
        liked={seat: each.liked for seat, each in counts.items()},
        free={seat: each.free for seat, each in counts.items()},
        ranked=ranked,
        ranking=sorted(counts, key=counts.__getitem__, reverse=True),
        scored=scored,
        hearts=sorted(strips_by_kind(hearts).items()),
        scores=room.scores or {},
    )


def contents(step: Step[Room, Event], translations: Translations) -> dict[Cell, str]:
    _ = translations.gettext
    room, pupil, score = step.state, _("pupil %(number)d"), _("satisfaction %(score)d")
    return listed(
        {seat: pupil % {"number": who} for seat, who in room.seats.occupied().items()},
        {seat: score % {"score": each} for seat, each in (room.scores or {}).items()},
    )
