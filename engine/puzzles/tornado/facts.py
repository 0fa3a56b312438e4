"""What a solution to Wizard Shark and the Tornado keeps in its variables."""

from array import array
from collections.abc import Mapping
from dataclasses import replace

from engine.board.cells import Cell
from engine.puzzles.tornado.desert import Desert
from engine.simulation.facts import Fact, Kind


def _sand(desert: Desert) -> dict[Cell, int]:
    return dict(zip(desert.shape.cells(), desert.sand, strict=True))


def _with_sand(desert: Desert, sand: Mapping[Cell, int]) -> Desert:
    return replace(desert, sand=array("H", sand.values()))


FACTS = (
    Fact("sand", Kind.GRID, _sand, _with_sand),
    Fact(
        "tornado",
        Kind.POSITION,
        lambda it: it.cell,
        lambda it, at: replace(it, row=at[0], column=at[1]),
    ),
    Fact("outside", Kind.COUNTER, lambda it: it.outside, usual_names="ans|res|out|total|lost"),
)
