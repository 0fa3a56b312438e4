"""What a solution to Baby Shark keeps in its variables."""

from engine.simulation.facts import Fact, Kind

FACTS = (
    Fact("shark", Kind.POSITION, lambda it: it.shark, lambda it, at: it._replace(shark=at)),
    Fact(
        "fish",
        Kind.GRID,
        lambda it: it.fish.occupied(),
        lambda it, fish: it._replace(fish=it.fish.changed(fish)),
    ),
    Fact("size", Kind.COUNTER, lambda it: it.size, usual_names="size|level|lv|sz|big"),
    Fact("meals", Kind.COUNTER, lambda it: it.meals, usual_names="eat|ate|exp|meal"),
    Fact("clock", Kind.COUNTER, lambda it: it.clock, usual_names="time|sec|ans|res|clock"),
)
