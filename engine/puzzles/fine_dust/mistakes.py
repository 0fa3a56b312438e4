"""The known mistakes of Goodbye, Fine Dust! Each overrides one of the rules."""

from collections.abc import Sequence

from typing_extensions import override

from engine.board.cells import neighbours_on
from engine.board.grid import Grid
from engine.puzzles.fine_dust.rules import PARTS, Air, Loop, Rules
from engine.puzzles.fine_dust.setup import Setup
from engine.simulation.rules import Mistake


class DustComesBack(Rules):
    @override
    def blown_out(self, swallowed: int) -> int:
        return swallowed


class SpreadsInPlace(Rules):
    @override
    def spread(self, air: Air) -> Grid:
        around = neighbours_on(air.dust.shape)
        dust = {cell: amount for cell, amount in air.dust.items() if cell not in air.purifier}
        for cell, amount in dust.items():
            if share := amount // PARTS:
                dust[cell] -= share * air.outlets[cell]
                for other in filter(dust.__contains__, around[cell]):
                    dust[other] += share
        return air.dust.changed(dust)


class AlwaysFourShares(Rules):
    @override
    def outlets(self, setup: Setup) -> Grid:
        return Grid.filled(setup.shape, 4)


class SpreadsIntoPurifier(Rules):
    @override
    def outlets(self, setup: Setup) -> Grid:
        around = neighbours_on(setup.shape)
        return Grid.from_cells(setup.shape, lambda cell: len(around[cell]))


class LowerLoopReversed(Rules):
    @override
    def loops(self, setup: Setup) -> Sequence[Loop]:
        upper, lower = super().loops(setup)
        return upper, lower[::-1]


class CountsThePurifier(Rules):
    @override
    def answer(self, air: Air) -> str:
        return str(air.dust.total)


MISTAKES = (
    Mistake(
        "dust-comes-back",
        DustComesBack,
        "6 6 1\n0 0 0 0 0 0\n1 0 0 0 0 0\n-1 0 0 0 0 0\n-1 0 0 0 0 0\n0 0 0 0 0 0\n0 0 0 0 0 0\n",
    ),
    Mistake(
        "spreads-in-place",
        SpreadsInPlace,
        "6 6 1\n0 0 0 0 0 0\n0 0 0 0 0 0\n-1 0 0 0 0 0\n-1 5 0 0 0 0\n0 4 0 0 0 0\n0 0 0 0 0 0\n",
    ),
    Mistake(
        "always-four-shares",
        AlwaysFourShares,
        "6 6 1\n0 5 0 0 0 0\n0 0 0 0 0 0\n-1 0 0 0 0 0\n-1 0 0 0 0 0\n0 0 0 0 0 0\n0 0 0 0 0 0\n",
    ),
    Mistake(
        "spreads-into-purifier",
        SpreadsIntoPurifier,
        "6 6 1\n0 0 0 0 0 0\n0 0 0 0 0 0\n-1 5 0 0 0 0\n-1 0 0 0 0 0\n0 0 0 0 0 0\n0 0 0 0 0 0\n",
    ),
    Mistake(
        "lower-loop-reversed",
        LowerLoopReversed,
        "6 6 1\n0 0 0 0 0 0\n0 0 0 0 0 0\n-1 0 0 0 0 0\n-1 1 0 0 0 0\n0 0 0 0 0 0\n0 0 0 0 0 0\n",
    ),
    Mistake(
        "counts-the-purifier",
        CountsThePurifier,
        "6 6 1\n0 0 0 0 0 0\n0 0 0 0 0 0\n-1 0 0 0 0 0\n-1 0 0 0 0 0\n0 0 0 0 0 0\n0 0 0 0 0 0\n",
    ),
)
