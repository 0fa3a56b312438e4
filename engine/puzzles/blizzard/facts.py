"""What a solution to Wizard Shark and Blizzard keeps in its variables."""

from engine.puzzles.blizzard.spiral import cells_of, marbles_of
from engine.simulation.facts import Fact, Kind

FACTS = (
    Fact(
        "board",
        Kind.GRID,
        lambda it: marbles_of(it.line, it.size),
        lambda it, on: it._replace(line=bytes(on[at] for at in cells_of(it.size)[1:])),
    ),
    Fact(
        "line",
        Kind.LINE,
        lambda it: it.line,
        lambda it, line: it._replace(line=bytes(line)),
        form_of="board",
        slots=lambda shape: len(shape.cells()) - 1,
    ),
    Fact("score", Kind.COUNTER, lambda it: it.score, usual_names="score|ans|res|total"),
)
