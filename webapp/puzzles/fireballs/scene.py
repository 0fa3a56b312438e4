"""Turns one step of Wizard Shark and Fireballs into shapes, and each cell into words."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby, islice
from math import ceil, sqrt
from typing import NamedTuple

from engine.board.cells import Cell, rows_of
from engine.puzzles.fireballs.events import Event, Flew, Split, totals
from engine.puzzles.fireballs.rules import Sky
from engine.puzzles.fireballs.setup import Fireball, Setup
from engine.reading.spells import Spell
from engine.simulation.timeline import Step
from webapp.drawing.geometry import CELL, Point, centre
from webapp.drawing.heat import HeatMap, Scale
from webapp.drawing.layers import strips, strips_by_kind
from webapp.presentation.display import Translations
from webapp.presentation.scene import WHOLE_UP_TO, Scene

_SCALE = Scale("#ea6a1f", (1, 10, 40, 150, 400, 800, 1500))
_MOST_PIECES = 48
_MOST_LISTED = 8


class Flight(NamedTuple):
    ball: Fireball
    start: Cell
    end: Cell

    @property
    def move(self) -> Spell:
        return Spell(self.ball.way, self.ball.speed)

    @property
    def wraps(self) -> bool:
        return self.move.reach(self.start) != self.end


class Piece(NamedTuple):
    ball: Fireball
    at: Point
    scale: float
    shift: Point | None
    """How far it glides in x and y. Of several laps, only the last is shown."""


@dataclass(frozen=True)
class FireScene(Scene):
    has_lead = False
    numbered_up_to = WHOLE_UP_TO

    sky: Sky
    pieces: Sequence[Piece]
    flew: Flew | None
    splits: Sequence[Split]
    split_layer: str
    ash_layer: str

    def flights(self, cell: Cell | None = None, most: int | None = None) -> list[Flight]:
        """Returns the flights of this step, or those that start or end on a cell."""
        found = zip(
            self.sky.balls, self.flew.origins if self.flew else (), self.sky.cells, strict=False
        )
        return [
            Flight(*each) for each in islice((f for f in found if cell in (None, *f[1:])), most)
        ]


@dataclass(frozen=True)
class CrowdedScene(FireScene):
    """A scene with too many fireballs to draw each, which shows their mass and directions."""

    heat: HeatMap
    directions: Sequence[tuple[int, str]]


def scene(step: Step[Sky, Event], setup: Setup) -> FireScene:
    sky, flew, splits = step.state, step.first(Flew), step.all(Split)
    is_crowded = len(sky.balls) > _MOST_PIECES or setup.size > WHOLE_UP_TO
    plain = FireScene(
        shape=setup.shape,
        lines=[1],
        focus=splits[0].cell if splits else min(sky.cells, default=(1, 1)),
        sky=sky,
        pieces=() if is_crowded else _pieces(sky, bool(flew)),
        flew=flew,
        splits=splits,
        split_layer=strips(each.cell for each in splits if each.pieces),
        ash_layer=strips(each.cell for each in splits if not each.pieces),
    )
    if not is_crowded:
        return plain
    ways = set(zip(sky.cells, [ball.direction for ball in sky.balls], strict=True))
    heat = HeatMap(rows_of(totals(sky), sky.size), _SCALE)
    return CrowdedScene(**vars(plain), heat=heat, directions=sorted(strips_by_kind(ways).items()))


def _pieces(sky: Sky, have_flown: bool) -> list[Piece]:
    """Lays out the fireballs of each cell in a square."""
    counts, seen, pieces = Counter(sky.cells), Counter[Cell](), []
    for cell, ball in zip(sky.cells, sky.balls, strict=True):
        side = ceil(sqrt(counts[cell]))
        # The first two lie on a diagonal, and four pieces each face outward.
        place = (1, 3, 2, 0)[seen[cell]] if side == 2 else seen[cell]
        place = 3 * seen[cell] if counts[cell] == 2 else place
        seen[cell] += 1
        x, y = (
            round(at + (2 * line + 1 - side) * 46 / side)
            for at, line in zip(centre(cell), divmod(place, side)[::-1], strict=True)
        )
        length = CELL * ((ball.speed - 1) % sky.size + 1) if have_flown and ball.speed else 0
        shift = (ball.way.columns * length, ball.way.rows * length) if length else None
        pieces.append(Piece(ball, (x, y), round(min(1.15 / side, 1), 2), shift))
    return pieces


def contents(step: Step[Sky, Event], translations: Translations) -> dict[Cell, str]:
    _ = translations.gettext
    wording = _("mass %(mass)d, speed %(speed)d, direction %(directions)s")

    def described(balls: Sequence[Fireball]) -> Iterator[str]:
        listed = sorted(balls)[:_MOST_LISTED]
        for (mass, speed), alike in groupby(listed, lambda ball: (ball.mass, ball.speed)):
            directions = "·".join(str(ball.direction) for ball in alike)
            yield wording % {"mass": mass, "speed": speed, "directions": directions}
        if balls[_MOST_LISTED:]:
            yield "…"

    return {cell: "; ".join(described(balls)) for cell, balls in step.state.by_cell().items()}
