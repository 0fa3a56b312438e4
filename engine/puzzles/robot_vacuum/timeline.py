"""A run of Robot Vacuum."""

from collections.abc import Iterator, Sequence
from functools import partial

from engine.grid import Cell
from engine.puzzles.robot_vacuum.events import Event, explain
from engine.puzzles.robot_vacuum.rules import Phase, Room, Rules, one_round, place
from engine.puzzles.robot_vacuum.setup import Setup
from engine.rounds import PhasedTimeline
from engine.timeline import Mark


class RobotTimeline(PhasedTimeline[Room, Event]):
    def __init__(self, setup: Setup, rules: Rules) -> None:
        super().__init__(setup.room.shape, place(setup), partial(one_round, rules))
        self._rules = rules
        self.answer = self.states[-1].cleaned

    def marks(self) -> Iterator[Mark]:
        """Only the first of several steps back in a row."""
        for index in self.steps_of(Phase.REVERSE)[:-1]:
            if self.phase_of(index - 2) != Phase.REVERSE:
                yield Mark(index, "reverse")
        yield Mark(self.last, "halt")

    def cleaned_at(self, cell: Cell) -> int | None:
        return next((at for at in self.steps_of(Phase.CLEAN) if self.states[at].cell == cell), None)

    def measure(self, index: int) -> int:
        return self.states[index].cleaned

    def grid(self, index: int) -> Sequence[Sequence[int]]:
        return self.states[index].floor.rows

    def _holds(self, state: Room, cell: Cell) -> object:
        robot = state.cell == cell and (state.heading, state.cleaned, state.halted)
        return state.floor[cell], robot

    def _explain(self, phase: str, before: Room, after: Room) -> Iterator[Event]:
        return explain(self._rules, phase, before, after)
