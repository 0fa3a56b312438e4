"""Turns one step of Robots on a Conveyor Belt into shapes, and each cell into words."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from math import ceil
from typing import NamedTuple

from engine.board.cells import Cell
from engine.puzzles.conveyor_belt.belt import Belt, each_of
from engine.puzzles.conveyor_belt.events import Event, Left, Tried, Wore
from engine.puzzles.conveyor_belt.setup import Setup, cell_of, place_of
from engine.simulation.timeline import Step
from webapp.drawing.layers import strips
from webapp.presentation.display import Translations
from webapp.presentation.puzzle import listed
from webapp.presentation.scene import WHOLE_UP_TO, Scene

_WHOLE_UP_TO = 12
_END_COLUMNS = 3
"""How many columns at each end of a longer belt are enlarged."""


class Plate(NamedTuple):
    number: int
    """Its place in the input, from 1."""
    cell: Cell
    position: int
    durability: int
    is_worn_now: bool


class Robot(NamedTuple):
    number: int
    cell: Cell
    state: str
    """An `Outcome`, "leaves", or nothing."""


@dataclass(frozen=True)
class BeltScene(Scene):
    has_lead = False
    numbered_up_to = WHOLE_UP_TO

    columns: int
    """The width of the belt that is drawn piece by piece: all of it, or its two ends and a gap."""
    plates: Sequence[Plate]
    robots: Sequence[Robot]
    durability: Mapping[Cell, int]
    worn_layer: str
    robot_layer: str
    bars: Sequence[str]
    """The paths of the wear chart: what is left of each plate, and the worn-out plates."""
    tries: Sequence[Tried]
    left: Left | None
    wore: Sequence[int]

    @property
    def size(self) -> int:
        return max(self.shape.columns, 4)

    @property
    def is_long(self) -> bool:
        return self.shape.columns > _WHOLE_UP_TO

    def cell_of(self, place: int) -> Cell:
        return cell_of(place, self.shape.columns)

    def place_of(self, cell: Cell) -> int:
        return place_of(cell, self.shape.columns)


def scene(step: Step[Belt, Event], setup: Setup) -> BeltScene:
    belt, length, left = step.state, setup.length, step.first(Left)
    cells = [cell_of(place, length) for place in range(2 * length)]
    drawn, wore = _drawn_columns(length), [each.place for each in step.all(Wore)]
    states: dict[int, str] = {each.robot: each.outcome for each in step.all(Tried)}
    robots = [(belt.numbers[place], cells[place]) for place in each_of(belt.robots)]
    if left:
        states[left.robot] = "leaves"
        robots.append((left.robot, cells[belt.exit.bit_length() - 1]))
    return BeltScene(
        shape=setup.shape,
        lines=[1] if step.index else [2],
        focus=cells[wore[-1]] if wore else (1, 1),
        columns=max(drawn.values()),
        plates=[
            Plate(
                (place - belt.round) % len(cells) + 1,
                (row, drawn[column]),
                place + 1,
                strength,
                place in wore,
            )
            for place, ((row, column), strength) in enumerate(
                zip(cells, belt.durability, strict=True)
            )
            if column in drawn
        ],
        robots=[
            Robot(number, (row, drawn[column]), states.get(number, ""))
            for number, (row, column) in robots
            if column in drawn
        ],
        durability=dict(zip(cells, belt.durability, strict=True)),
        worn_layer=strips(cells[place] for place in each_of(belt.worn)),
        robot_layer=strips(cells[place] for place in each_of(belt.robots)),
        bars=_bars(belt),
        tries=step.all(Tried),
        left=left,
        wore=wore,
    )


def _drawn_columns(length: int) -> dict[int, int]:
    """Maps each column that is drawn piece by piece to its column in that drawing."""
    if length <= _WHOLE_UP_TO:
        return {column: column for column in range(1, length + 1)}
    first = range(1, _END_COLUMNS + 1)
    return {at: at for at in first} | {
        length - _END_COLUMNS + at: _END_COLUMNS + 1 + at for at in first
    }


def _bars(belt: Belt) -> tuple[str, str]:
    """Returns paths with a unit of width for each plate, and a height of 100 for a new one."""
    now, new = belt.durability.copy(), belt.setup.durability
    now.rotate(-belt.round)
    shares = [ceil(100 * left / full) for left, full in zip(now, new, strict=True)]
    return (
        "".join(
            f"M{plate} 0v-{min(share, 100)}h.84V0z" for plate, share in enumerate(shares) if share
        ),
        "".join(f"M{plate} 0v-100h.84V0z" for plate, share in enumerate(shares) if not share),
    )


def contents(step: Step[Belt, Event], translations: Translations) -> dict[Cell, str]:
    _ = translations.gettext
    length, position = step.state.setup.length, _("position %(number)d")
    return listed(
        {cell_of(place, length): position % {"number": place + 1} for place in range(2 * length)},
        details(step, translations),
    )


def details(step: Step[Belt, Event], translations: Translations) -> dict[Cell, str]:
    _ = translations.gettext
    belt, length = step.state, step.state.setup.length
    plate = _("durability %(durability)d")
    return listed(
        {
            cell_of(place, length): plate % {"durability": durability}
            for place, durability in enumerate(belt.durability)
        },
        {cell_of(place, length): _("a robot") for place in each_of(belt.robots)},
    )
