"""Turns one step of Fishing King into shapes, and each cell into words."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

from engine.board.cells import Cell
from engine.progress import CachedProperty
from engine.puzzles.fishing_king.events import Ate, Event, Fished, Journey, Swam
from engine.puzzles.fishing_king.pool import Pool
from engine.puzzles.fishing_king.rules import Phase
from engine.puzzles.fishing_king.setup import Setup
from engine.simulation.timeline import Step
from webapp.drawing.geometry import Point, Window, centre, points
from webapp.drawing.heat import SHADED_UP_TO, HeatMap, Scale
from webapp.drawing.layers import strips_by_kind
from webapp.presentation.display import Translations
from webapp.presentation.scene import WHOLE_UP_TO, Scene
from webapp.wording.directions import DIRECTION_NAMES

_SCALE = Scale("#3f7fc4", (1, 1000, 2500, 5000, 7500, 9000))
_MOST_PIECES = 40
_LANE = 9
_CORNERS = ((-22, -22), (22, 22), (22, -22), (-22, 22))


class Piece(NamedTuple):
    size: int
    speed: int
    at: Point
    degrees: int
    shares: bool
    """Whether another shark is on its cell."""
    via: str


class Crowd(NamedTuple):
    """The largest shark on each cell of an area, as layers."""

    headings: Sequence[tuple[int, str]]
    sizes: Mapping[Cell, int]


@dataclass(frozen=True)
class PoolScene(Scene):
    numbered_up_to = WHOLE_UP_TO

    pool: Pool
    cells: Sequence[Cell]
    pieces: Sequence[Piece]
    """Each shark, if they are few enough to glide."""
    fished: Fished | None
    catch: tuple[Cell, int] | None
    swam: Swam | None
    ate: Ate | None

    def crowd(self, area: Window) -> Crowd:
        rows, columns = area.rows, area.columns
        cells = enumerate(() if self.pieces else self.cells)
        largest = {cell: at for at, cell in cells if cell[0] in rows and cell[1] in columns}
        headings = ((cell, self.pool.heading(at).degrees) for cell, at in largest.items())
        sizes = {cell: self.pool.sharks[at].size for cell, at in largest.items()}
        return Crowd(sorted(strips_by_kind(headings).items()), sizes)

    def journeys(self, cell: Cell | None = None, most: int = 17) -> list[Journey]:
        """Returns the swims of the largest sharks, or of those that start or end on a cell."""
        if not (swam := self.swam):
            return []
        ends = enumerate(zip(swam.before.cells(), self.cells, strict=True))
        chosen = [at for at, pair in ends if cell in (None, *pair)]
        return list(map(swam.journey, chosen[::-1][:most]))

    def route(self, journey: Journey) -> str:
        """Returns a swim's points, with each leg in a lane of its own so that a bounce shows."""
        legs, found = list(pairwise(map(centre, journey.route))), list[Point]()
        is_row = journey.shark.first_heading.columns
        for at, leg in enumerate(legs):
            lane = _LANE * (2 * at + 1 - len(legs))
            found += ((x, y + lane) if is_row else (x + lane, y) for x, y in leg)
        return points(found)


@dataclass(frozen=True)
class LargePoolScene(PoolScene):
    @CachedProperty
    def heat(self) -> HeatMap:
        return HeatMap(self.pool.grid().rows, _SCALE)


def scene(step: Step[Pool, Event], setup: Setup) -> PoolScene:
    pool, fished, swam, ate = step.state, step.first(Fished), step.first(Swam), step.first(Ate)
    cells, is_large = pool.cells(), max(setup.shape) > SHADED_UP_TO
    catch = fished.column[0] if fished and fished.column and step.phase == Phase.CATCH else None
    pieces = _pieces(pool, cells, swam) if len(cells) <= _MOST_PIECES and not is_large else []
    meal = min(ate.meals, default=None) if ate else None
    return (LargePoolScene if is_large else PoolScene)(
        shape=setup.shape,
        lines=[1],
        focus=catch[0] if catch else meal or (1, max(pool.angler, 1)),
        pool=pool,
        cells=cells,
        pieces=pieces,
        fished=fished,
        catch=catch,
        swam=swam,
        ate=ate,
    )


def _pieces(pool: Pool, cells: Sequence[Cell], swam: Swam | None) -> list[Piece]:
    counts, seen, pieces = Counter(cells), Counter[Cell](), []
    for index, (shark, cell) in enumerate(zip(pool.sharks, cells, strict=True)):
        (x, y), shares = centre(cell), counts[cell] > 1
        right, down = _CORNERS[seen[cell] % len(_CORNERS)] if shares else (0, 0)
        seen[cell] += 1
        via = points(map(centre, swam.journey(index).route)) if swam else ""
        degrees = pool.heading(index).degrees
        pieces.append(Piece(shark.size, shark.speed, (x + right, y + down), degrees, shares, via))
    return pieces


def contents(step: Step[Pool, Event], translations: Translations) -> dict[Cell, str]:
    _ = translations.gettext
    return _described(step.state, _("size %(size)d"), translations)


def details(step: Step[Pool, Event], translations: Translations) -> dict[Cell, str]:
    _ = translations.gettext
    return _described(step.state, _("size %(size)d heading %(way)s"), translations)


def _described(pool: Pool, wording: str, translations: Translations) -> dict[Cell, str]:
    ways = {way: translations.gettext(name) for way, name in DIRECTION_NAMES.items()}
    held: dict[Cell, str] = {}
    for index, cell in enumerate(pool.cells()):
        shark = wording % {"size": pool.sharks[index].size, "way": ways[pool.heading(index)]}
        held[cell] = f"{shark}; {held[cell]}" if cell in held else shark
    return held
