"""Explains the steps of Rolling the Die: which way a number was copied."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from engine.board.cells import Cell
from engine.puzzles.rolling_die.rules import Faces, Phase, Rules, Table
from engine.puzzles.rolling_die.setup import Setup
from engine.simulation.explainer import Explainer
from engine.simulation.timeline import Mark, Timeline


@dataclass(frozen=True)
class Tipped:
    before: Faces


@dataclass(frozen=True)
class Copied:
    """What the cell and the bottom face held before a Copy."""

    cell: int
    bottom: int


Event = Tipped | Copied


class DieExplainer(Explainer[Setup, Rules, Table, Event]):
    def events(self, phase: str, before: Table, after: Table) -> Iterator[Event]:
        if phase == Phase.TIP:
            yield Tipped(before.faces)
        elif phase == Phase.COPY:
            yield Copied(before.map[after.cell], before.faces.bottom)

    def marks(self, timeline: Timeline[Table, Event]) -> Iterator[Mark]:
        for index in range(1, len(timeline)):
            change = timeline.chart_value(index) - timeline.chart_value(index - 1)
            if timeline.phase_of(index) == Phase.IGNORE:
                yield Mark(index, "ignored")
            elif change:
                yield Mark(index, "gives" if change > 0 else "takes")

    def most_rounds(self) -> int:
        return len(self.setup.commands)

    def chart_value(self, table: Table) -> int:
        return table.map.total

    def grid(self, table: Table) -> Sequence[Sequence[int]]:
        return table.map.rows

    def content(self, table: Table, cell: Cell) -> object:
        return table.map[cell], cell == table.cell and table.faces

    def answer_so_far(self, table: Table) -> str:
        return self.rules.answer(table)
