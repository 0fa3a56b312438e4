"""What a solution to Adult Shark keeps in its variables."""

from collections.abc import Mapping

from engine.board.cells import Cell
from engine.puzzles.adult_shark.rules import Sea
from engine.puzzles.adult_shark.setup import CODES
from engine.simulation.facts import Fact, Kind


def _with_cells(sea: Sea, cells: Mapping[int, Cell]) -> Sea:
    return sea._replace(sharks=[each._replace(cell=cells[each.number]) for each in sea.sharks])


def _scented(sea: Sea) -> dict[Cell, int]:
    """Returns the second in which each scent was left, counted from 1."""
    return {cell: sea.ends[cell] - sea.lifetime + 1 for cell in sea.owners}


FACTS = (
    Fact("sharks", Kind.GRID, lambda it: it.shark_grid().occupied()),
    Fact(
        "cells",
        Kind.POSITIONS,
        lambda it: {s.number: s.cell for s in it.sharks},
        _with_cells,
        form_of="sharks",
    ),
    Fact("headings", Kind.NUMBERS, lambda it: {s.number: CODES[s.heading] for s in it.sharks}),
    Fact("owners", Kind.GRID, lambda it: it.owners),
    Fact("timers", Kind.GRID, Sea.timers),
    Fact("last-owners", Kind.GRID, lambda it: dict(it.owners), lingers=True, form_of="owners"),
    Fact("scented", Kind.GRID, _scented, lingers=True, form_of="timers"),
    Fact("ends", Kind.GRID, lambda it: it.ends.occupied(), lingers=True, form_of="timers"),
)
