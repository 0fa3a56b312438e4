"""Builds the rows that explain a phase, for the Why panel and the cell inspector."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from engine.board.cells import Cell, Direction
from engine.puzzles.shark_duplication import events
from engine.puzzles.shark_duplication.rules import SHARK_MOVES
from engine.puzzles.shark_duplication.sea import Fish, Path, Sea, per_cell
from engine.puzzles.shark_duplication.setup import HEADING_NUMBERS
from engine.simulation.timeline import Step
from webapp.puzzles.shark_duplication.scene import Move, moves, route


class Shoal(NamedTuple):
    """The fish that share a cell and a heading."""

    cell: Cell
    number: int
    heading: Direction
    fish: int


class Candidate(NamedTuple):
    """A path that the shark could take, with its score."""

    path: Path
    digits: str
    """The moves written 1 to 4, so that dictionary order is the order of numbers."""
    score: int
    catches: Sequence[int]
    """How many fish each move catches, which is 0 on a cell entered before."""
    route: str
    moves: Sequence[Move]


@dataclass(frozen=True)
class Why:
    fish: Sequence[Shoal]
    waiting: Sequence[Shoal]
    landed: Sequence[Shoal]
    eaten: Sequence[Shoal]
    swims: Sequence[events.Swam]
    """The move of each group of fish, with those that stayed first."""
    candidates: Sequence[Candidate]


def why(step: Step[Sea, events.Event]) -> Why:
    sea, hunted, landed = step.state, step.first(events.Hunted), step.first(events.Landed)
    return Why(
        fish=_shoals(sea.fish),
        waiting=_shoals(sea.recorded),
        landed=_shoals(landed.fish if landed else {}),
        eaten=_shoals(hunted.eaten if hunted else {}),
        swims=sorted(step.all(events.Swam), key=_reading_order),
        candidates=_candidates(hunted, sea) if hunted else [],
    )


def _shoals(fish: Fish) -> list[Shoal]:
    return sorted(Shoal(cell, HEADING_NUMBERS[way], way, n) for (cell, way), n in fish.items())


def _reading_order(swim: events.Swam) -> tuple[bool, Cell, int]:
    cell, heading = swim.group
    return not swim.stayed, cell, HEADING_NUMBERS[heading]


def _candidates(hunted: events.Hunted, after: Sea) -> list[Candidate]:
    before = per_cell({**after.fish, **hunted.eaten})
    return [
        Candidate(
            path,
            "".join(str(SHARK_MOVES.index(move) + 1) for move in path.moves),
            score,
            [0 if at in path.cells[:i] else before.get(at, 0) for i, at in enumerate(path.cells)],
            route(hunted.start, path),
            list(moves(path)),
        )
        for path, score in hunted.ranking
    ]
