"""Explains the steps of Baby Shark: what the shark found and did, and which steps get a mark."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from engine.board.cells import SIDES, Cell, neighbour
from engine.puzzles.baby_shark.rules import Phase, Rules, Tank
from engine.puzzles.baby_shark.setup import SHARK, Setup
from engine.simulation.explainer import Explainer
from engine.simulation.timeline import Mark, Timeline


@dataclass(frozen=True)
class Surveyed:
    """The result of searching the whole tank, though the rules stop at the nearest fish."""

    distances: Mapping[Cell, int]
    candidates: Sequence[Cell]
    """The smaller fish that the shark can reach, the best first."""
    cut_off: Sequence[Cell]
    """The smaller fish that the shark cannot reach."""

    def route_to(self, cell: Cell) -> list[Cell]:
        """Returns a shortest route from the shark to a cell. Which one makes no difference."""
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


class BabySharkExplainer(Explainer[Setup, Rules, Tank, Event]):
    def events(self, phase: str, before: Tank, after: Tank) -> Iterator[Event]:
        match phase:
            case Phase.EAT:
                yield Ate(after.latest_meal)
            case Phase.GROW:
                yield Grew(before.size)
            case _:
                yield self._survey(before)

    def _survey(self, tank: Tank) -> Surveyed:
        rings = enumerate(self.rules.cells_by_distance(tank))
        distances = {cell: distance for distance, ring in rings for cell in ring}
        fish = tank.fish.occupied()
        edible = [cell for cell, size in fish.items() if self.rules.is_edible(tank, size)]
        reached = sorted((cell for cell in edible if cell in distances), key=distances.__getitem__)
        return Surveyed(distances, reached, [cell for cell in edible if cell not in distances])

    def marks(self, timeline: Timeline[Tank, Event]) -> Iterator[Mark]:
        for index in timeline.steps_of(Phase.CHOOSE, Phase.GROW):
            if timeline.phase_of(index) == Phase.GROW:
                yield Mark(index, "growth")
            elif len(timeline.state(index).nearest) > 1:
                yield Mark(index, "tie")
        yield Mark(timeline.last, "stop")

    def chart_value(self, tank: Tank) -> int:
        return tank.clock

    def grid(self, tank: Tank) -> Sequence[Sequence[int]]:
        return tank.fish.changed({tank.shark: SHARK}).rows

    def content(self, tank: Tank, cell: Cell) -> object:
        shark = tank.shark == cell and (tank.size, tank.meals, tank.clock)
        return tank.fish[cell], shark, cell in tank.nearest and tank.distance, tank.prey == cell
