"""A run of Wizard Shark and Duplication, stored as the sea after each phase."""

from collections import defaultdict
from collections.abc import Iterator
from functools import partial

from engine.faults import Broken, Oddity
from engine.grid import Cell, rows_of
from engine.puzzles.shark_duplication.events import Event, Hunted, explain
from engine.puzzles.shark_duplication.rules import Rules, steer
from engine.puzzles.shark_duplication.sea import Phase, Sea, per_cell
from engine.puzzles.shark_duplication.setup import HEADINGS, PROMISED_FISH, SHAPE, SIZE, Setup
from engine.rounds import PhasedTimeline
from engine.timeline import Mark


class SharkTimeline(PhasedTimeline[Sea, Event]):
    """Phase p of round k is step 5(k - 1) + p."""

    def __init__(self, setup: Setup, rules: Rules) -> None:
        super().__init__(SHAPE, rules.place(setup), partial(rules.round, setup.rounds))
        self._rules = rules
        self.answer = rules.answer(self.states[-1])
        crowded = (k for k, end in enumerate(self.round_ends) if self.measure(end) > PROMISED_FISH)
        self.first_crowded_round = next(crowded, None)
        if self.first_crowded_round:
            self.oddities = [
                Oddity(None, Broken("million-fish", {"round": self.first_crowded_round}))
            ]

    def marks(self) -> Iterator[Mark]:
        for index in self.steps_of(Phase.SWIM, Phase.HUNT):
            phase = self.phase_of(index)
            if phase is Phase.SWIM and self._any_stuck(index):
                yield Mark(index, "stuck")
            if phase is Phase.HUNT and (hunt := self[index].first(Hunted)):
                if hunt.eaten:
                    yield Mark(index, "meal")
                if hunt.tied > 1:
                    yield Mark(index, "tie")

    def _any_stuck(self, swim: int) -> bool:
        """Far cheaper than the step's events, which explain every group."""
        before, after = self.states[swim - 1], self.states[swim]
        suspects = before.fish.keys() & after.fish.keys()
        return any(steer(self._rules, before, group) == group for group in suspects)

    def measure(self, index: int) -> int:
        """The number of fish."""
        return sum(self.states[index].fish.values())

    def grid(self, index: int) -> list[list[int]]:
        """The number of fish on each cell."""
        return rows_of(per_cell(self.states[index].fish), SIZE)

    def _holds(self, state: Sea, cell: Cell) -> object:
        """Fish of any heading, the shark, and a smell."""
        fish = [state.fish.get((cell, heading)) for heading in HEADINGS.values()]
        return fish, state.shark == cell, state.smells.get(cell)

    def held(self, index: int) -> dict[Cell, object]:
        """With the duplicates that wait, which a cell's changes leave out."""
        sea = self.states[index]
        held: dict[Cell, dict[object, object]] = defaultdict(dict)
        held[sea.shark]["shark"] = True
        for cell, smell in sea.smells.items():
            held[cell]["smell"] = smell.last_round
        for kind, fish in (("fish", sea.fish), ("waiting", sea.recorded)):
            for (cell, heading), count in fish.items():
                held[cell][kind, heading] = count
        return dict(held)

    def _explain(self, phase: str, before: Sea, after: Sea) -> Iterator[Event]:
        return explain(self._rules, Phase(phase), before._replace(round=after.round), after)
