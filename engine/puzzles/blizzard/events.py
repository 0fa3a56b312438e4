"""Explains the steps of Wizard Shark and Blizzard: what became of the marbles in each phase."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby

from engine.board.cells import Cell
from engine.puzzles.blizzard.rules import Phase, Rules, Spiral
from engine.puzzles.blizzard.setup import Setup
from engine.puzzles.blizzard.spiral import Line, Run, beam, board_of, runs, slots_of
from engine.reading.spells import Spell
from engine.simulation.explainer import Explainer
from engine.simulation.timeline import Mark, Timeline


@dataclass(frozen=True)
class Struck:
    spell: Spell
    beam: Sequence[Cell]
    lost: Mapping[int, int]
    """The values of the marbles that were destroyed, by slot."""


@dataclass(frozen=True)
class Closed:
    """The marbles slid inwards to close the gaps."""

    sources: Sequence[int]
    """The slot that each marble came from, starting with the innermost marble."""
    gaps: int
    """The number of gaps that had a marble beyond them."""
    long_runs: Sequence[Run]
    """The runs in the new line that are long enough to burst."""


@dataclass(frozen=True)
class Burst:
    runs: Sequence[Run]
    score: int


@dataclass(frozen=True)
class Regrouped:
    before: Line
    pairs: int
    """The number of (length, value) pairs, one for each run."""
    kept: int
    """How many of those pairs fit on the board."""

    @cached_property
    def runs(self) -> Sequence[Run]:
        """The runs before regrouping, found on demand.

        Only the Why tab needs them, and a full board has nearly two thousand.
        """
        return list(runs(self.before))


Event = Struck | Closed | Burst | Regrouped


class BlizzardExplainer(Explainer[Setup, Rules, Spiral, Event]):
    def events(self, phase: str, before: Spiral, after: Spiral) -> Iterator[Event]:
        match phase:
            case Phase.STRIKE:
                spell = self.setup.spells[after.casts - 1]
                lost = {at: before.line[at - 1] for at in self.rules.struck_slots(before, spell)}
                yield Struck(spell, beam(before.size, spell), lost)
            case Phase.CLOSE:
                sources = [slot for slot, value in enumerate(before.line, 1) if value]
                gaps = before.line.rstrip(b"\0").count(0)
                yield Closed(sources, gaps, self.rules.wave(after.line))
            case Phase.BURST:
                yield Burst(self.rules.wave(before.line), after.score - before.score)
            case Phase.REGROUP:
                pairs = sum(1 for _ in groupby(before.line.partition(b"\0")[0]))
                yield Regrouped(before.line, pairs, min(pairs, before.size**2 // 2))

    def marks(self, timeline: Timeline[Spiral, Event]) -> Iterator[Mark]:
        for index in timeline.steps_of(Phase.BURST):
            yield Mark(index, "chain" if timeline.phase_of(index - 2) == Phase.BURST else "burst")

    def most_rounds(self) -> int:
        return len(self.setup.spells)

    def chart_value(self, spiral: Spiral) -> int:
        return spiral.score

    def grid(self, spiral: Spiral) -> Sequence[Sequence[int]]:
        return board_of(spiral.line, spiral.size).rows

    def content(self, spiral: Spiral, cell: Cell) -> object:
        """Returns a slot's marble. The centre, where the shark is, stands for the score."""
        slot = slots_of(spiral.size)[cell]
        return spiral.line[slot - 1 : slot].strip(b"\0") if slot else spiral.score
