"""What a solution to Population Movement keeps in its variables."""

from engine.simulation.facts import Fact, Kind

FACTS = (
    Fact(
        "people",
        Kind.GRID,
        lambda it: it.people.occupied(),
        lambda it, people: it._replace(people=it.people.changed(people)),
    ),
    Fact("days", Kind.COUNTER, lambda it: it.counted, usual_names="day|ans|res|time"),
)
