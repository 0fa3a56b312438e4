"""What a solution to Wizard Shark and Rain Dance keeps in its variables."""

from engine.simulation.facts import Fact, Kind

FACTS = (
    Fact(
        "water",
        Kind.GRID,
        lambda it: it.water.occupied(),
        lambda it, water: it._replace(water=it.water.changed(water)),
    ),
    Fact("clouds", Kind.CELLS, lambda it: it.clouds, lambda it, at: it._replace(clouds=at)),
    Fact("rained", Kind.CELLS, lambda it: it.remembered, form_of="clouds"),
)
