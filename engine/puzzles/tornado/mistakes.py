"""The known mistakes of Wizard Shark and the Tornado. Each overrides one of the rules."""

from collections.abc import Sequence

from typing_extensions import override

from engine.board.cells import Direction
from engine.puzzles.tornado.desert import Desert
from engine.puzzles.tornado.rules import SHARES, Offset, Rules
from engine.simulation.rules import Mistake


class RemainderIs55Percent(Rules):
    @override
    def remainder(self, lifted: int, shares: Sequence[int]) -> int:
        return lifted * 55 // 100


class RoundsToNearest(Rules):
    @override
    def shares(self, lifted: int) -> Sequence[int]:
        return [(lifted * share.percent + 50) // 100 for share in SHARES]


class SharesOfWhatIsLeft(Rules):
    @override
    def shares(self, lifted: int) -> Sequence[int]:
        shares: list[int] = []
        for share in SHARES:
            shares.append((lifted - sum(shares)) * share.percent // 100)
        return shares


class RemainderOutsideIsLost(Rules):
    @override
    def fall_outside(self, desert: Desert, index: int) -> None:
        if index < len(SHARES):
            super().fall_outside(desert, index)


class LastCellNotScattered(Rules):
    @override
    def scatter(self, desert: Desert) -> None:
        if self.is_over(desert):
            desert.lifted, desert.parts = 0, (0,) * len(desert.parts)
        else:
            super().scatter(desert)


class VerticalPatternReversed(Rules):
    @override
    def targets(self, way: Direction) -> Sequence[Offset]:
        *shares, _ = super().targets(way.rotated(180) if way.rows else way)
        return [*shares, (way.rows, way.columns)]


MISTAKES = (
    Mistake("remainder-is-55-percent", RemainderIs55Percent, "3\n0 0 0\n0 0 0\n0 0 1\n"),
    Mistake("rounds-to-nearest", RoundsToNearest, "3\n0 5 0\n0 0 0\n0 0 0\n"),
    Mistake("shares-of-what-is-left", SharesOfWhatIsLeft, "3\n12 3 0\n0 0 0\n0 0 0\n"),
    Mistake("remainder-outside-is-lost", RemainderOutsideIsLost, "3\n0 0 0\n0 0 0\n0 0 1\n"),
    Mistake("last-cell-not-scattered", LastCellNotScattered, "3\n1 0 0\n0 0 0\n0 0 0\n"),
    Mistake("vertical-pattern-reversed", VerticalPatternReversed, "3\n0 0 1\n0 0 9\n0 0 0\n"),
)
