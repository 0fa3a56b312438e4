"""What a solution to Shark Elementary School keeps in its variables."""

from engine.simulation.facts import Fact, Kind

FACTS = (
    Fact(
        "seats",
        Kind.GRID,
        lambda it: it.seats.occupied(),
        lambda it, seats: it._replace(seats=it.seats.changed(seats)),
    ),
    Fact("free-around", Kind.GRID, lambda it: it.free_around.occupied()),
)
