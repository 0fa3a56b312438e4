"""Explains the steps of Wizard Shark and the Tornado: where each part of the sand went."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import accumulate, pairwise, zip_longest

from engine.board.cells import Cell
from engine.puzzles.tornado.desert import Desert
from engine.puzzles.tornado.rules import SHARES, Rules
from engine.puzzles.tornado.setup import Setup
from engine.simulation.explainer import Explainer
from engine.simulation.timeline import Mark, Timeline


@dataclass(frozen=True)
class Landed:
    """One of the ten parts of the lifted sand."""

    percent: int | None
    """Its share, or None for the remainder."""
    amount: int
    cell: Cell
    is_outside: bool


Event = Landed


class TornadoExplainer(Explainer[Setup, Rules, Desert, Event]):
    def events(self, phase: str, before: Desert, after: Desert) -> Iterator[Event]:
        targets = self.rules.targets(after.way)
        for share, amount, (rows, columns) in zip_longest(SHARES, after.parts, targets):
            cell = after.row + rows, after.column + columns
            yield Landed(share and share.percent, amount, cell, not self.setup.shape.has(cell))

    def marks(self, timeline: Timeline[Desert, Event]) -> Iterator[Mark]:
        legs = (leg // 2 + 1 for leg in range(2 * self.setup.size - 2))
        turns = (Mark(step, "turn") for step in accumulate(legs, initial=1) if step > 1)
        totals = enumerate(pairwise(timeline.round_chart()), 1)
        losses = (Mark(step, "outside") for step, (before, after) in totals if after > before)
        return (mark for mark in sorted([*turns, *losses]) if mark.step <= timeline.last)

    def most_rounds(self) -> int:
        return self.setup.most_steps()

    def chart_value(self, desert: Desert) -> int:
        return desert.outside

    def grid(self, desert: Desert) -> Sequence[Sequence[int]]:
        return desert.rows()

    def content(self, desert: Desert, cell: Cell) -> object:
        return desert[cell]

    def differing_cells(self, desert: Desert, other: Desert) -> list[Cell]:
        return [
            (row, column)
            for row, lines in enumerate(zip(desert.rows(), other.rows(), strict=True), 1)
            if lines[0] != lines[1]
            for column, (one, two) in enumerate(zip(*lines, strict=True), 1)
            if one != two
        ]

    def answer_so_far(self, desert: Desert) -> str:
        return self.rules.answer(desert)

    def fingerprint(self, desert: Desert) -> object:
        return desert.outside, desert.parts, *desert.offsets
