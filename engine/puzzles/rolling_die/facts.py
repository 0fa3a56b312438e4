"""What a solution to Rolling the Die keeps in its variables."""

from engine.puzzles.rolling_die.rules import Faces
from engine.simulation.facts import Fact, Kind


def _face(name: str) -> Fact:
    return Fact(
        name,
        Kind.COUNTER,
        lambda it: getattr(it.faces, name),
        lambda it, number: it._replace(faces=it.faces._replace(**{name: number})),
        usual_names=f"dice|die|cube|face|{name}",
    )


FACTS = (
    Fact(
        "map",
        Kind.GRID,
        lambda it: it.map.occupied(),
        lambda it, digits: it._replace(map=it.map.changed(digits)),
    ),
    Fact("die", Kind.POSITION, lambda it: it.cell, lambda it, at: it._replace(cell=at)),
    *map(_face, Faces._fields),
)
