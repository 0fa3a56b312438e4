"""What became of the marbles in a phase."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby

from engine.grid import Cell
from engine.puzzles.blizzard.rules import Phase, Rules, Spiral, beam, bursting, struck_slots
from engine.puzzles.blizzard.spiral import Line, Run, runs
from engine.spells import Spell


@dataclass(frozen=True)
class Struck:
    spell: Spell
    beam: Sequence[Cell]
    lost: Mapping[int, int]
    """The values, by slot."""


@dataclass(frozen=True)
class Closed:
    sources: Sequence[int]
    """The slot that each marble came from, from the innermost."""
    gaps: int
    """Those that had a marble beyond them."""
    long_runs: Sequence[Run]
    """Those that stand in the new line."""


@dataclass(frozen=True)
class Burst:
    runs: Sequence[Run]
    score: int


@dataclass(frozen=True)
class Regrouped:
    before: Line
    pairs: int
    """One for each run."""
    kept: int
    """How many of them found room."""

    @cached_property
    def runs(self) -> Sequence[Run]:
        """Only the Why tab asks, and a full board has nearly two thousand."""
        return list(runs(self.before))


Event = Struck | Closed | Burst | Regrouped


def explain(
    rules: Rules, spell: Spell, phase: str, before: Spiral, after: Spiral
) -> Iterator[Event]:
    match phase:
        case Phase.STRIKE:
            lost = {slot: before.line[slot - 1] for slot in struck_slots(before, spell)}
            yield Struck(spell, beam(before.size, spell), lost)
        case Phase.CLOSE:
            sources = [slot for slot, value in enumerate(before.line, 1) if value]
            yield Closed(sources, before.line.rstrip(b"\0").count(0), bursting(rules, after.line))
        case Phase.BURST:
            yield Burst(bursting(rules, before.line), after.score - before.score)
        case Phase.REGROUP:
            pairs = sum(1 for _ in groupby(before.line.partition(b"\0")[0]))
            yield Regrouped(before.line, pairs, min(pairs, before.size**2 // 2))
