"""What a solution to Wizard Shark and the Firestorm keeps in its variables."""

from engine.simulation.facts import Fact, Kind

FACTS = (
    Fact(
        "ice",
        Kind.GRID,
        lambda it: it.ice.occupied(),
        lambda it, ice: it._replace(ice=it.ice.changed(ice)),
    ),
)
