"""A run of Wizard Shark and Duplication, stored as the sea after each phase."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import cycle

from engine.faults import Broken, Oddity
from engine.grid import Cell, rows_of
from engine.puzzles.shark_duplication.events import Event, Hunted, explain
from engine.puzzles.shark_duplication.rules import Rules, steer
from engine.puzzles.shark_duplication.sea import Phase, Sea, per_cell
from engine.puzzles.shark_duplication.setup import HEADINGS, PROMISED_FISH, SIZE, Setup
from engine.timeline import START, Mark, Step, Timeline


class SharkTimeline(Timeline[Sea, Event]):
    """Phase p of round k is step 5(k - 1) + p."""

    def __init__(self, setup: Setup, rules: Rules) -> None:
        self._rules = rules
        sea = rules.place(setup)
        self._seas = [sea]
        for number in range(1, setup.rounds + 1):
            sea = sea._replace(round=number)
            for phase in rules.order:
                sea = rules.play(phase, sea)
                self._seas.append(sea)
        self.last = len(self._seas) - 1
        self.round_ends = range(0, len(self._seas), len(rules.order))
        self.answer = rules.answer(sea)
        crowded = (k for k, end in enumerate(self.round_ends) if self.measure(end) > PROMISED_FISH)
        if first := next(crowded, None):
            self.oddities = [Oddity(None, Broken("million-fish", {"round": first}))]

    def marks(self) -> Iterator[Mark]:
        for index, phase in zip(range(1, len(self)), cycle(self._rules.order)):
            if phase is Phase.SWIM and self._any_stuck(index):
                yield Mark(index, "stuck")
            if phase is Phase.HUNT and (hunt := self[index].first(Hunted)):
                if hunt.eaten:
                    yield Mark(index, "meal")
                if hunt.tied > 1:
                    yield Mark(index, "tie")

    def _any_stuck(self, swim: int) -> bool:
        """Far cheaper than the step's events, which explain every group."""
        before, after = self._seas[swim - 1], self._seas[swim]
        suspects = before.fish.keys() & after.fish.keys()
        return any(steer(self._rules, before, group) == group for group in suspects)

    def measure(self, index: int) -> int:
        """The number of fish."""
        return sum(self._seas[index].fish.values())

    def grid(self, index: int) -> list[list[int]]:
        """The number of fish on each cell."""
        return rows_of(per_cell(self._seas[index].fish), SIZE)

    def changes(self, cell: Cell) -> list[int]:
        """Fish of any heading, the shark, or a smell that is laid or fades."""
        groups = [(cell, heading) for heading in HEADINGS.values()]
        held = [
            ([sea.fish.get(group) for group in groups], sea.shark == cell, sea.smells.get(cell))
            for sea in self._seas
        ]
        return [index for index in range(1, len(held)) if held[index] != held[index - 1]]

    def index_at(self, round: int, phase: str) -> int:
        if phase == START:
            return 0
        return self.round_ends[round - 1] + self._rules.order.index(Phase(phase)) + 1

    def held(self, index: int) -> dict[Cell, object]:
        sea = self._seas[index]
        held: dict[Cell, dict[object, object]] = defaultdict(dict)
        held[sea.shark]["shark"] = True
        for cell, smell in sea.smells.items():
            held[cell]["smell"] = smell.last_round
        for kind, fish in (("fish", sea.fish), ("waiting", sea.recorded)):
            for (cell, heading), count in fish.items():
                held[cell][kind, heading] = count
        return dict(held)

    def trace(self, index: int) -> object:
        return self._seas[index]

    def _step(self, index: int) -> Step[Sea, Event]:
        sea = self._seas[index]
        if index == 0:
            return Step(0, 0, START, sea, ())
        phase = self._rules.order[(index - 1) % len(self._rules.order)]
        before = self._seas[index - 1]._replace(round=sea.round)
        return Step(index, sea.round, phase, sea, tuple(explain(self._rules, phase, before, sea)))
