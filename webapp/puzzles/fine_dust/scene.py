"""Turns one step of Goodbye, Fine Dust! into shapes, and each cell into words."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from heapq import nlargest
from itertools import chain, pairwise

from engine.board.cells import BY_STEP, Cell
from engine.puzzles.fine_dust.events import Blew, Event, Spread
from engine.puzzles.fine_dust.rules import Air, Loop
from engine.puzzles.fine_dust.setup import Setup
from engine.simulation.timeline import Step
from webapp.drawing.geometry import centre, points
from webapp.drawing.heat import HeatMap, Scale
from webapp.drawing.layers import strips_by_kind
from webapp.presentation.display import Translations
from webapp.presentation.scene import WHOLE_UP_TO, Scene

_LEVELS = (1, 5, 15, 40, 100, 250, 500, 800)
_SIGNS_UP_TO = 10


@dataclass(frozen=True)
class DustScene(Scene):
    has_lead = False
    numbered_up_to = WHOLE_UP_TO

    heat: HeatMap
    routes: Sequence[str]
    """The corners of each loop, from the purifier and back into it."""
    winds: Sequence[tuple[int, str]]
    """For each direction in degrees, the cells from which the air goes that way."""
    riders: Sequence[Loop]
    """The loops, if the board is small enough for their cells to glide."""
    shares: Mapping[Cell, int]
    outflows: Sequence[tuple[int, str]]
    """For each direction in degrees, the cells that hand a share that way."""
    spread: Spread | None
    blew: Blew | None

    def thickest(self, count: int) -> list[Cell]:
        """Returns the cells that hand out the largest shares."""
        amounts = dict(self.spread.before.items()) if self.spread else {}
        return [
            at
            for at in nlargest(count, amounts, key=amounts.__getitem__)
            if self.spread and self.spread.share(at)
        ]


def scene(step: Step[Air, Event], setup: Setup) -> DustScene:
    air, spread = step.state, step.first(Spread)
    has_signs = max(setup.shape) <= _SIGNS_UP_TO
    shares, outflows = {}, {}
    if spread and has_signs:
        shares = {at: share for at in setup.shape.cells() if (share := spread.share(at))}
        outflows = strips_by_kind(
            (at, way.degrees) for at in shares for way in spread.neighbours(at)
        )
    return DustScene(
        shape=setup.shape,
        lines=[1] if step.index else range(2, setup.shape.rows + 2),
        focus=air.purifier[0],
        heat=HeatMap(air.dust.rows, _scale(max(map(max, setup.dust.rows)))),
        routes=list(map(_route, air.purifier, air.loops)),
        winds=sorted(strips_by_kind(chain(*map(_winds, air.purifier, air.loops))).items()),
        riders=air.loops if has_signs else (),
        shares=shares,
        outflows=sorted(outflows.items()),
        spread=spread,
        blew=step.first(Blew),
    )


@lru_cache(maxsize=8)
def _scale(thickest: int) -> Scale:
    """Leaves out the shades that an input with little dust would never use."""
    levels = tuple(level for level in _LEVELS if level <= max(thickest, 40))
    return Scale("#b5783a", levels)


def _winds(purifier: Cell, loop: Loop) -> Iterator[tuple[Cell, int]]:
    for cell, ahead in pairwise([purifier, *loop, purifier]):
        yield cell, BY_STEP[ahead[0] - cell[0], ahead[1] - cell[1]].degrees


def _route(purifier: Cell, loop: Loop) -> str:
    cells = [purifier, *loop, purifier]
    turns = (
        b
        for a, b, c in zip(cells, cells[1:], cells[2:], strict=False)
        if a[0] != c[0] and a[1] != c[1]
    )
    return points(map(centre, [purifier, *turns, purifier]))


def contents(step: Step[Air, Event], translations: Translations) -> dict[Cell, str]:
    _ = translations.gettext
    air, dust = step.state, _("dust %(amount)d")
    amounts = {cell: dust % {"amount": amount} for cell, amount in air.dust.items()}
    return amounts | dict.fromkeys(air.purifier, _("the purifier"))
