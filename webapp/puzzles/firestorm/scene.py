"""Turns one step of Wizard Shark and the Firestorm into shapes, and each cell into words."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from engine.board.cells import Cell
from engine.puzzles.firestorm.events import Event, Melted, Rotated
from engine.puzzles.firestorm.rules import Cluster, Glacier
from engine.puzzles.firestorm.setup import Setup
from engine.simulation.timeline import Step
from webapp.drawing.heat import HeatMap, Scale
from webapp.drawing.layers import outlines, strips
from webapp.presentation.display import Translations
from webapp.presentation.scene import WHOLE_UP_TO, Scene

_COLOUR = "#3aa3d9"
_THIN, _THICK = (1, 2, 3, 5, 7, 9), (1, 3, 10, 25, 50, 75, 90)
_GLIDES_UP_TO = 8


@dataclass(frozen=True)
class IceScene(Scene):
    has_lead = False
    numbered_up_to = WHOLE_UP_TO

    heat: HeatMap
    sources: Mapping[Cell, Cell]
    """Where each cell's ice has just come from, if the board is small enough for it to glide."""
    rotated: Rotated | None
    melted: Melted | None
    melting: str
    clusters: Sequence[Cluster]
    outline: str
    others: str
    """The cells that are not in the largest cluster, once that is measured."""

    def source_of(self, cell: Cell) -> Cell:
        index = (cell[0] - 1) * self.size + cell[1] - 1
        return self.rotated.sources()[index] if self.rotated else cell


def scene(step: Step[Glacier, Event], setup: Setup) -> IceScene:
    glacier, rotated, melted = step.state, step.first(Rotated), step.first(Melted)
    cells, clusters = setup.shape.cells(), glacier.clusters or ()
    sources = {}
    if setup.size <= _GLIDES_UP_TO:
        sources = dict(zip(cells, rotated.sources() if rotated else cells, strict=True))
    is_thin = max(map(max, setup.ice.rows)) <= _THIN[-1] + 3
    return IceScene(
        shape=setup.shape,
        lines=[setup.size + 2] if step.index else range(2, setup.size + 2),
        focus=next(iter(melted.cells if melted else clusters[0] if clusters else ()), (1, 1)),
        heat=HeatMap(glacier.ice.rows, Scale(_COLOUR, _THIN if is_thin else _THICK)),
        sources=sources,
        rotated=rotated,
        melted=melted,
        melting=strips(melted.cells) if melted else "",
        clusters=clusters,
        outline=outlines(clusters[:1]),
        others=strips(set(cells).difference(clusters[0])) if clusters else "",
    )


def contents(step: Step[Glacier, Event], translations: Translations) -> dict[Cell, str]:
    _ = translations.gettext
    ice = _("ice %(amount)d")
    return {cell: ice % {"amount": amount} for cell, amount in step.state.ice.items()}
