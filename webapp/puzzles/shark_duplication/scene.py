"""Turns one step of Wizard Shark and Duplication into shapes, and each cell into words."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from engine.board.cells import Cell, Direction
from engine.puzzles.shark_duplication import events
from engine.puzzles.shark_duplication.events import Event
from engine.puzzles.shark_duplication.sea import Fish, Path, Phase, Sea, Smell, per_cell
from engine.puzzles.shark_duplication.setup import HEADING_NUMBERS, SHAPE, Group, Setup
from engine.simulation.timeline import Step
from webapp.drawing.geometry import CELL, Point, centre, points, towards
from webapp.presentation.display import Translations
from webapp.presentation.scene import Scene
from webapp.puzzles.shark_duplication.outlines import outlines
from webapp.wording.directions import ARROWS

_ROSE_RADIUS = 31
_HALF_LANE = 8


class FishMark(NamedTuple):
    heading: int
    """The heading's number. Marks sort by it first, so few change their sprite in a morph."""
    key: str
    at: Point
    fish: int
    sources: str
    """The keys, in the step before, of the groups that swam here."""
    stayed: bool


class Total(NamedTuple):
    at: Point
    fish: int
    waiting: int
    eaten: int
    under_shark: bool


class SmellMark(NamedTuple):
    at: Point
    rounds_left: int


class Move(NamedTuple):
    at: Point
    degrees: int


@dataclass(frozen=True)
class SharkScene(Scene):
    fish: Sequence[FishMark]
    ghosts: str
    eaten: str
    totals: Sequence[Total]
    smells: Sequence[SmellMark]
    shark: Point
    moves: Sequence[Move]
    hunted: events.Hunted | None
    route: str
    faded: Mapping[Cell, Smell]
    population: int
    waiting: int
    caught: int
    landed: int
    rotated: int
    stayed: int


def scene(step: Step[Sea, events.Event], setup: Setup) -> SharkScene:
    sea = step.state
    swims, hunted = step.all(events.Swam), step.first(events.Hunted)
    faded, landed = step.first(events.Faded), step.first(events.Landed)
    eaten = hunted.eaten if hunted else {}
    return SharkScene(
        shape=SHAPE,
        focus=sea.shark,
        lines=_lines(step, setup),
        fish=_marks(sea.fish, swims),
        ghosts=_outlines(sea.recorded),
        eaten=_outlines(eaten),
        totals=_totals(sea, eaten),
        smells=_smells(sea, step.phase),
        shark=centre(sea.shark),
        moves=list(moves(hunted.path)) if hunted else [],
        hunted=hunted,
        route=route(hunted.start, hunted.path) if hunted else "",
        faded=faded.smells if faded else {},
        population=sum(sea.fish.values()),
        waiting=sum(sea.recorded.values()),
        caught=sum(eaten.values()),
        landed=sum(landed.fish.values()) if landed else 0,
        rotated=sum(swim.count for swim in swims if swim.barred and not swim.stayed),
        stayed=sum(swim.count for swim in swims if swim.stayed),
    )


def route(start: Cell, path: Path) -> str:
    """Returns the centres of the cells that the shark passes, from its start, as SVG points."""
    return points(map(centre, (start, *path.cells)))


def moves(path: Path) -> Iterator[Move]:
    """Yields an arrow for each edge the path crosses. Arrows on one edge stand side by side."""
    edges = [
        towards(centre(cell), direction, -CELL // 2)
        for cell, direction in zip(path.cells, path.moves, strict=True)
    ]
    for index, (edge, direction) in enumerate(zip(edges, path.moves, strict=True)):
        lane = 2 * edges[:index].count(edge) + 1 - edges.count(edge)
        across = Direction.RIGHT if direction.rows else Direction.DOWN
        yield Move(towards(edge, across, lane * _HALF_LANE), direction.degrees)


def _lines(step: Step[Sea, events.Event], setup: Setup) -> Sequence[int]:
    """Returns the input lines that are in effect at a step.

    These are the lines of the fish and the shark while they stand where the input put them. After
    that, only the first line, with the number of rounds S, has any effect.
    """
    shark_line = len(setup.fish) + 2
    if step.index == 0:
        return range(2, shark_line + 1)
    if step.round == 1 and step.phase == Phase.HUNT:
        return [shark_line]
    if step.round == 1 and step.phase != Phase.FADE:
        return range(2, shark_line)
    return [1]


def _key(group: Group) -> str:
    (row, column), heading = group
    return f"{row}{column}{HEADING_NUMBERS[heading]}"


def _place(group: Group) -> Point:
    return towards(centre(group[0]), group[1], _ROSE_RADIUS)


def _outlines(fish: Fish) -> str:
    return outlines(sorted((_place(group), HEADING_NUMBERS[group[1]]) for group in fish))


def _marks(fish: Fish, swims: Sequence[events.Swam]) -> list[FishMark]:
    sources: Mapping[Group | None, list[str]] = defaultdict(list)
    for swim in swims:
        sources[swim.arrival].append(_key(swim.group))
    stayed = {swim.group for swim in swims if swim.stayed}
    return sorted(
        FishMark(
            HEADING_NUMBERS[group[1]],
            _key(group),
            _place(group),
            count,
            " ".join(sources.get(group, ())),
            group in stayed,
        )
        for group, count in fish.items()
    )


def _totals(sea: Sea, eaten: Fish) -> list[Total]:
    fish, waiting, lost = per_cell(sea.fish), per_cell(sea.recorded), per_cell(eaten)
    return [
        Total(centre(at), fish.get(at, 0), waiting.get(at, 0), lost.get(at, 0), at == sea.shark)
        for at in sorted({*fish, *waiting, *lost})
    ]


def _smells(sea: Sea, phase: str) -> list[SmellMark]:
    """Returns a mark for each smell, with the number of Swim phases in which it still bars fish.

    A Swim phase that is being shown counts as one of them.
    """
    swims_over = sea.round - 1 if phase in (Phase.CAST, Phase.SWIM) else sea.round
    return [
        SmellMark(centre(cell), max(smell.last_round - swims_over, 0))
        for cell, smell in sorted(sea.smells.items())
    ]


def contents(step: Step[Sea, Event], translations: Translations) -> dict[Cell, str]:
    _ = translations.gettext
    sea = step.state
    held: dict[Cell, list[str]] = defaultdict(list)
    held[sea.shark].append(_("shark"))
    for cell, count in per_cell(sea.fish).items():
        held[cell].append(_("%(count)s fish") % {"count": f"{count:,}"})
    for cell in sea.smells:
        held[cell].append(_("smell"))
    return {cell: ", ".join(things) for cell, things in held.items()}


def details(step: Step[Sea, Event], translations: Translations) -> dict[Cell, str]:
    _ = translations.gettext
    sea = step.state
    held: dict[Cell, list[str]] = defaultdict(list)
    held[sea.shark].append(_("shark"))
    for message, fish in (
        (_("fish %(groups)s"), sea.fish),
        (_("duplicates %(groups)s"), sea.recorded),
    ):
        for cell in per_cell(fish):
            held[cell].append(message % {"groups": _groups(fish, cell)})
    for cell, smell in sea.smells.items():
        held[cell].append(_("a smell due to fade in round %(round)d") % {"round": smell.last_round})
    return {cell: ", ".join(things) for cell, things in held.items()}


def _groups(fish: Fish, cell: Cell) -> str:
    counts = ((arrow, fish.get((cell, heading))) for heading, arrow in ARROWS.items())
    return " ".join(f"{arrow}{count:,}" for arrow, count in counts if count)
