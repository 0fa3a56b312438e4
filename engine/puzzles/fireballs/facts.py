"""What a solution to Wizard Shark and Fireballs keeps in its variables."""

from collections import Counter
from collections.abc import Mapping

from engine.board.cells import Cell
from engine.puzzles.fireballs.events import totals
from engine.puzzles.fireballs.rules import Sky
from engine.puzzles.fireballs.setup import Fireball
from engine.simulation.facts import Fact, Kind


def _with_masses(sky: Sky, masses: Mapping[Cell, int]) -> Sky:
    """Returns a sky in which each cell with another mass has one fireball of that mass."""
    right, held = totals(sky), sky.by_cell()
    for cell, mass in masses.items():
        if mass != right.get(cell, 0):
            like = held.get(cell, [Fireball(0, 0, 0)])[0]
            held[cell] = [like._replace(mass=mass)] * bool(mass)
    return sky.holding([(cell, ball) for cell, balls in held.items() for ball in balls])


FACTS = (
    Fact("masses", Kind.GRID, totals, _with_masses),
    Fact("counts", Kind.GRID, lambda it: Counter(it.cells), form_of="masses"),
    Fact("speeds", Kind.GRID, lambda it: totals(it, "speed")),
    Fact("directions", Kind.GRID, lambda it: totals(it, "direction")),
)
