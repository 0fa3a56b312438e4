"""What happened in a phase and why, worked out from the pieces that played it."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from engine.grid import Cell, Direction, neighbour
from engine.puzzles.shark_duplication.rules import Rules, scored_paths, steer
from engine.puzzles.shark_duplication.sea import Barrier, Fish, Path, Phase, Sea, Smell
from engine.puzzles.shark_duplication.setup import Group


@dataclass(frozen=True)
class Recorded:
    fish: Fish


@dataclass(frozen=True)
class Swam:
    group: Group
    count: int
    barred: tuple[tuple[Direction, Barrier], ...]
    """The headings that it tried in vain, in order."""
    arrival: Group | None

    @property
    def stayed(self) -> bool:
        return self.arrival == self.group


@dataclass(frozen=True)
class Hunted:
    start: Cell
    path: Path
    eaten: Fish
    ranking: tuple[tuple[Path, int], ...]
    """Every legal path with its score: best first, and in dictionary order among equals."""

    @property
    def tied(self) -> int:
        """How many paths have the best score."""
        return sum(score == self.ranking[0][1] for _, score in self.ranking)


@dataclass(frozen=True)
class Faded:
    smells: Mapping[Cell, Smell]


@dataclass(frozen=True)
class Landed:
    fish: Fish


Event = Recorded | Swam | Hunted | Faded | Landed


def explain(rules: Rules, phase: Phase, before: Sea, after: Sea) -> Iterator[Event]:
    match phase:
        case Phase.CAST:
            yield Recorded(after.recorded)
        case Phase.SWIM:
            yield from (_swam(rules, before, group) for group in before.fish)
        case Phase.HUNT:
            yield _hunted(rules, before, after)
        case Phase.FADE:
            yield Faded(
                {cell: old for cell, old in before.smells.items() if cell not in after.smells}
            )
        case Phase.DUPLICATE:
            yield Landed(before.recorded)


def _swam(rules: Rules, sea: Sea, group: Group) -> Swam:
    cell, heading = group
    barred = []
    for tried in rules.rotations(heading):
        barrier = rules.barrier(sea, neighbour(cell, tried))
        if not barrier:
            break
        barred.append((tried, barrier))
    return Swam(group, sea.fish[group], tuple(barred), steer(rules, sea, group))


def _hunted(rules: Rules, before: Sea, after: Sea) -> Hunted:
    scored = scored_paths(rules, before)
    eaten = {group: count for group, count in before.fish.items() if group not in after.fish}
    ranking = tuple(sorted(scored, key=lambda entry: -entry[1]))
    return Hunted(before.shark, rules.choose(scored), eaten, ranking)
