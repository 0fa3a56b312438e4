"""The known mistakes of Rolling the Die. Each overrides one of the rules."""

from typing_extensions import override

from engine.board.cells import Cell, Direction
from engine.puzzles.rolling_die.rules import Phase, Rules, Table
from engine.puzzles.rolling_die.setup import WAYS, Setup
from engine.simulation.rules import Mistake, Round


class XIsTheColumn(Rules):
    @override
    def first_cell(self, setup: Setup) -> Cell:
        return setup.start[1], setup.start[0]


class IgnoredStillCopies(Rules):
    @override
    def ignore(self, table: Table) -> Table:
        return self.copy(table) if table.map.shape.has(table.cell) else table


class IgnoredStillPrints(Rules):
    @override
    def ignore(self, table: Table) -> Table:
        return self.print_top(table)


class IgnoredStillTips(Rules):
    @override
    def ignore(self, table: Table) -> Table:
        return self.tip(table)


class CellKeepsItsNumber(Rules):
    @override
    def take(self, table: Table) -> Table:
        return super().take(table)._replace(map=table.map)


class BottomIsCleared(Rules):
    @override
    def give(self, table: Table) -> Table:
        return super().give(table)._replace(faces=table.faces._replace(bottom=0))


class NorthSouthExchanged(Rules):
    @override
    def heading(self, command: int) -> Direction:
        return WAYS[{3: 4, 4: 3}.get(command, command)]


class CopiesBeforeTipping(Rules):
    @override
    def roll(self, table: Table) -> Round[Table]:
        yield Phase.COPY, (table := self.copy(table))
        yield Phase.TIP, self.print_top(self.tip(table))


MISTAKES = (
    Mistake("x-is-the-column", XIsTheColumn, "1 2 0 1 1\n0 0\n3\n", passes_samples=True),
    Mistake(
        "ignored-still-copies",
        IgnoredStillCopies,
        "2 3 0 0 8\n0 0 0\n1 0 0\n4 4 1 3 2 4 1 1\n",
        passes_samples=True,
    ),
    Mistake("ignored-still-prints", IgnoredStillPrints, "1 1 0 0 1\n0\n2\n"),
    Mistake("ignored-still-tips", IgnoredStillTips, "2 1 1 0 5\n1\n0\n3 2 2 3 4\n"),
    Mistake(
        "cell-keeps-its-number", CellKeepsItsNumber, "2 3 0 1 7\n1 0 0\n0 0 0\n2 4 1 3 2 1 1\n"
    ),
    Mistake("bottom-is-cleared", BottomIsCleared, "1 3 0 2 6\n1 0 0\n2 2 1 2 1 1\n"),
    Mistake("north-south-exchanged", NorthSouthExchanged, "2 1 0 0 1\n0\n0\n3\n"),
    Mistake("copies-before-tipping", CopiesBeforeTipping, "1 3 0 0 2\n0 1 0\n1 1\n"),
)
