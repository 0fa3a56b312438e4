"""What a solution to Goodbye, Fine Dust! keeps in its variables."""

from collections.abc import Mapping

from engine.board.cells import Cell
from engine.puzzles.fine_dust.rules import Air
from engine.puzzles.fine_dust.setup import PURIFIER
from engine.simulation.facts import Fact, Kind


def _dust(air: Air) -> dict[Cell, int]:
    return {cell: amount for cell, amount in air.dust.items() if amount > 0}


def _with_dust(air: Air, dust: Mapping[Cell, int]) -> Air:
    return air._replace(dust=air.dust.changed({**dust, **dict.fromkeys(air.purifier, PURIFIER)}))


FACTS = (Fact("dust", Kind.GRID, _dust, _with_dust),)
