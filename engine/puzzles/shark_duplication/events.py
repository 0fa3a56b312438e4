"""Explains the steps of Wizard Shark and Duplication: what the fish and the shark did, and why."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from engine.board.cells import Cell, Direction, neighbour, rows_of
from engine.puzzles.shark_duplication.rules import Rules
from engine.puzzles.shark_duplication.sea import Barrier, Fish, Path, Phase, Sea, Smell, per_cell
from engine.puzzles.shark_duplication.setup import HEADINGS, PROMISED_FISH, SIZE, Group, Setup
from engine.reading.problems import Broken, InputWarning
from engine.simulation.explainer import Explainer
from engine.simulation.timeline import Mark, Timeline


@dataclass(frozen=True)
class Recorded:
    """The fish were recorded in Cast, to be duplicated at the end of the round."""

    fish: Fish


@dataclass(frozen=True)
class Swam:
    """A group of fish swam, or stayed put. `arrival` is None only if a mistake loses it."""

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
    """The recorded duplicates were added to the board."""

    fish: Fish


Event = Recorded | Swam | Hunted | Faded | Landed


class DuplicationExplainer(Explainer[Setup, Rules, Sea, Event]):
    def events(self, phase: str, before: Sea, after: Sea) -> Iterator[Event]:
        match phase:
            case Phase.CAST:
                yield Recorded(after.recorded)
            case Phase.SWIM:
                yield from (self._swam(before, group) for group in before.fish)
            case Phase.HUNT:
                yield self._hunted(before, after)
            case Phase.FADE:
                yield Faded(
                    {at: old for at, old in before.smells.items() if at not in after.smells}
                )
            case Phase.DUPLICATE:
                yield Landed(before.recorded)

    def _swam(self, sea: Sea, group: Group) -> Swam:
        cell, heading = group
        barred = []
        for tried in self.rules.rotations(heading):
            barrier = self.rules.barrier(sea, neighbour(cell, tried))
            if not barrier:
                break
            barred.append((tried, barrier))
        return Swam(group, sea.fish[group], tuple(barred), self.rules.steer(sea, group))

    def _hunted(self, before: Sea, after: Sea) -> Hunted:
        scored = self.rules.scored_paths(before)
        eaten = {group: count for group, count in before.fish.items() if group not in after.fish}
        ranking = tuple(sorted(scored, key=lambda entry: -entry[1]))
        return Hunted(before.shark, self.rules.choose(scored), eaten, ranking)

    def marks(self, timeline: Timeline[Sea, Event]) -> Iterator[Mark]:
        for index in timeline.steps_of(Phase.SWIM, Phase.HUNT):
            before, after = timeline.state(index - 1), timeline.state(index)
            if timeline.phase_of(index) == Phase.HUNT:
                hunt = self._hunted(before, after)
                if hunt.eaten:
                    yield Mark(index, "meal")
                if hunt.tied > 1:
                    yield Mark(index, "tie")
            elif any_stuck(self.rules, before, after):
                yield Mark(index, "stuck")

    def chart_value(self, sea: Sea) -> int:
        return sea.population

    def grid(self, sea: Sea) -> Sequence[Sequence[int]]:
        return rows_of(per_cell(sea.fish), SIZE)

    def content(self, sea: Sea, cell: Cell) -> object:
        fish = [sea.fish.get((cell, heading)) for heading in HEADINGS.values()]
        return fish, sea.shark == cell, sea.smells.get(cell)

    def cell_contents(self, sea: Sea) -> Mapping[Cell, object]:
        """Returns what each cell holds, with the waiting duplicates that `content` leaves out."""
        contents: dict[Cell, dict[object, object]] = defaultdict(dict)
        contents[sea.shark]["shark"] = True
        for cell, smell in sea.smells.items():
            contents[cell]["smell"] = smell.last_round
        for kind, fish in (("fish", sea.fish), ("waiting", sea.recorded)):
            for (cell, heading), count in fish.items():
                contents[cell][kind, heading] = count
        return dict(contents)

    def warning(self, round: int, sea: Sea) -> InputWarning | None:
        is_crowded = sea.population > PROMISED_FISH
        return InputWarning(None, Broken("million-fish", {"round": round})) if is_crowded else None

    def most_rounds(self) -> int:
        return self.setup.rounds


def any_stuck(rules: Rules, before: Sea, after: Sea) -> bool:
    """Says whether any fish stayed put in a Swim. It is far quicker than the step's events."""
    unchanged = before.fish.keys() & after.fish.keys()
    return any(rules.steer(before, group) == group for group in unchanged)
