"""What a solution to Wizard Shark and Duplication keeps in its variables."""

from collections.abc import Collection

from engine.board.cells import Cell
from engine.puzzles.shark_duplication.sea import Sea, Smell, per_cell
from engine.simulation.facts import Fact, Kind


def _with_smells(sea: Sea, cells: Collection[Cell]) -> Sea:
    ending = Smell(sea.round, sea.round + 1)
    return sea._replace(smells={cell: sea.smells.get(cell, ending) for cell in cells})


FACTS = (
    Fact("fish", Kind.TALLIES, lambda it: it.fish, lambda it, fish: it._replace(fish=fish)),
    Fact("totals", Kind.GRID, lambda it: per_cell(it.fish)),
    Fact("shark", Kind.POSITION, lambda it: it.shark, lambda it, at: it._replace(shark=at)),
    Fact("smells", Kind.CELLS, lambda it: it.smells, _with_smells),
    Fact(
        "dated",
        Kind.GRID,
        lambda it: {at: s.dated for at, s in it.smells.items()},
        lingers=True,
        form_of="smells",
    ),
)
