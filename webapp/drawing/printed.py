"""Lays a printed board out beside the right one, for the page and the command line."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from engine.board.cells import Cell
from engine.board.grid import Grid
from engine.prints.diff import Finding
from engine.simulation.timeline import Timeline


class BoardPair(NamedTuple):
    """Two boards with their cells where the program printed them. Empty cells are left out."""

    printed: Mapping[Cell, str]
    empty: str
    """What the program prints for an empty cell."""
    right: Mapping[Cell, str] | None
    """None for a grid that programs keep in too many ways, such as the smells."""
    differing: list[Cell]
    fits_the_scene: bool
    """Whether the player's picture of the step shows what was compared, the same way round."""


def board_pair(finding: Finding, timeline: Timeline[Any, Any]) -> BoardPair | None:
    """Returns the boards to show for a finding, or None if no single board differs."""
    if finding.printed is None or finding.step is None or not finding.interpretation:
        return None

    def placed(cell: Cell) -> Cell:
        return (cell[1], cell[0]) if finding.is_mirrored else cell

    right = finding.right
    if not right and finding.kind != "side-grid":
        right = Grid.of(timeline.grid(finding.step))
    return BoardPair(
        printed={placed(cell): value for cell, value in finding.printed.items()},
        empty=finding.interpretation.orientation.empty,
        right={placed(at): str(value) for at, value in right.occupied().items()} if right else None,
        differing=list(map(placed, finding.cells)),
        fits_the_scene=not finding.right and not finding.is_mirrored,
    )
