"""Turns one step of Rolling the Die into shapes, and each cell into words."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from math import ceil

from engine.board.cells import Cell, Direction
from engine.puzzles.rolling_die.events import Copied, Event, Tipped
from engine.puzzles.rolling_die.rules import Table, sources
from engine.puzzles.rolling_die.setup import Setup
from engine.simulation.timeline import Step
from webapp.drawing.layers import strips
from webapp.presentation.display import Translations
from webapp.presentation.puzzle import listed
from webapp.presentation.scene import Scene
from webapp.wording.languages import N_

_FACES = {
    "top": N_("top"),
    "bottom": N_("bottom"),
    "north": N_("north"),
    "south": N_("south"),
    "east": N_("east"),
    "west": N_("west"),
}
_HEADINGS = {
    Direction.RIGHT: "east",
    Direction.LEFT: "west",
    Direction.UP: "north",
    Direction.DOWN: "south",
}
_LATEST_LINES = 8


@dataclass(frozen=True)
class DieScene(Scene):
    numbered_up_to = 20
    face_names = _FACES

    digits: Mapping[Cell, int]
    filled: str
    heading: str
    """The name of the command's direction."""
    sources: Mapping[str, str]
    tipped: Tipped | None
    copied: Copied | None
    latest: Sequence[str]
    """The last few lines of the output."""
    line_count: int

    @property
    def size(self) -> int:
        """Leaves room for the unfolded die below the map, and for the output beside it."""
        return max(ceil(self.shape.rows / 0.64), ceil(self.shape.columns / 0.86), 4)


def scene(step: Step[Table, Event], setup: Setup) -> DieScene:
    table, tipped, printed = step.state, step.first(Tipped), step.state.printed.split()
    rows = setup.shape.rows
    return DieScene(
        shape=setup.shape,
        lines=[rows + 2] if step.index else range(2, rows + 2),
        focus=table.cell if setup.shape.has(table.cell) else (1, 1),
        digits=dict(table.map.items()),
        filled=strips(table.map.occupied()),
        heading=_FACES[_HEADINGS[table.way]],
        sources=sources(table.way) if tipped else {},
        tipped=tipped,
        copied=step.first(Copied),
        latest=printed[-_LATEST_LINES:],
        line_count=len(printed),
    )


def contents(step: Step[Table, Event], translations: Translations) -> dict[Cell, str]:
    _ = translations.gettext
    table = step.state
    return listed({at: str(n) for at, n in table.map.items()}, {table.cell: _("the die")})


def details(step: Step[Table, Event], translations: Translations) -> dict[Cell, str]:
    _ = translations.gettext
    faces = ", ".join(f"{_(_FACES[face])} {n}" for face, n in step.state.faces._asdict().items())
    held = contents(step, translations)
    return held | {step.state.cell: f"{held[step.state.cell]} ({faces})"}
