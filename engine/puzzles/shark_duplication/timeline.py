"""A run of Wizard Shark and Duplication, stored as the sea after each phase."""

from engine.puzzles.shark_duplication.events import Event, explain
from engine.puzzles.shark_duplication.rules import Rules
from engine.puzzles.shark_duplication.sea import Sea
from engine.puzzles.shark_duplication.setup import Setup
from engine.timeline import START, Step, Timeline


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
        self.answer = rules.answer(sea)

    def _step(self, index: int) -> Step[Sea, Event]:
        sea = self._seas[index]
        if index == 0:
            return Step(0, 0, START, sea, ())
        phase = self._rules.order[(index - 1) % len(self._rules.order)]
        before = self._seas[index - 1]._replace(round=sea.round)
        return Step(index, sea.round, phase, sea, tuple(explain(self._rules, phase, before, sea)))
