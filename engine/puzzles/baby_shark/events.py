"""What the shark found and did in a phase, worked out from the pieces that played it."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from engine.grid import SIDES, Cell, neighbour
from engine.puzzles.baby_shark.rules import Phase, Rules, Tank, is_edible


@dataclass(frozen=True)
class Surveyed:
    """The whole search, though the rules stop at the nearest fish."""

    distances: Mapping[Cell, int]
    candidates: Sequence[Cell]
    """Best first."""
    cut_off: Sequence[Cell]
    """The smaller fish that it cannot reach."""

    def route_to(self, cell: Cell) -> list[Cell]:
        """One of the shortest, from the shark. Which one makes no difference."""
        route = [cell]
        for distance in reversed(range(self.distances[cell])):
            beside = (neighbour(route[-1], side) for side in SIDES)
            route.append(next(at for at in beside if self.distances.get(at) == distance))
        return route[::-1]


@dataclass(frozen=True)
class Ate:
    size: int


@dataclass(frozen=True)
class Grew:
    before: int


Event = Surveyed | Ate | Grew


def survey(rules: Rules, tank: Tank) -> Surveyed:
    rings = enumerate(rules.distances(rules, tank))
    distances = {cell: distance for distance, ring in rings for cell in ring}
    edible = [cell for cell, fish in tank.fish.occupied().items() if is_edible(tank, fish)]
    reached = sorted((cell for cell in edible if cell in distances), key=distances.__getitem__)
    return Surveyed(distances, reached, [cell for cell in edible if cell not in distances])


def explain(rules: Rules, phase: str, before: Tank, after: Tank) -> Iterator[Event]:
    match phase:
        case Phase.EAT:
            yield Ate(after.latest_meal)
        case Phase.GROW:
            yield Grew(before.size)
        case _:
            yield survey(rules, before)
