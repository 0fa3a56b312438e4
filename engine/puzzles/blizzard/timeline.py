"""A run of Wizard Shark and Blizzard."""

from collections.abc import Iterator, Sequence
from functools import partial

from engine.grid import Cell
from engine.puzzles.blizzard.events import Event, explain
from engine.puzzles.blizzard.rules import Phase, Rules, Spiral, one_cast, place
from engine.puzzles.blizzard.setup import Setup
from engine.puzzles.blizzard.spiral import board_of, slots_of
from engine.rounds import PhasedTimeline
from engine.timeline import Mark


class BlizzardTimeline(PhasedTimeline[Spiral, Event]):
    """A round is one cast, with two more steps for each wave of bursts."""

    def __init__(self, setup: Setup, rules: Rules) -> None:
        super().__init__(setup.board.shape, place(setup), partial(one_cast, rules, setup.spells))
        self._rules, self._spells = rules, setup.spells
        self.answer = self.states[-1].score

    def marks(self) -> Iterator[Mark]:
        for index in self.steps_of(Phase.BURST):
            yield Mark(index, "chain" if self.phase_of(index - 2) == Phase.BURST else "burst")

    def measure(self, index: int) -> int:
        return self.states[index].score

    def grid(self, index: int) -> Sequence[Sequence[int]]:
        return board_of(self.states[index].line, self.shape.rows).rows

    def _holds(self, state: Spiral, cell: Cell) -> object:
        """The shark, in the centre, holds the score."""
        slot = slots_of(state.size)[cell]
        return state.line[slot - 1 : slot].strip(b"\0") if slot else state.score

    def _explain(self, phase: str, before: Spiral, after: Spiral) -> Iterator[Event]:
        return explain(self._rules, self._spells[after.casts - 1], phase, before, after)
