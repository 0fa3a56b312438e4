"""Printed boards of Adult Shark. Solutions keep up to three grids, and often print two."""

from collections.abc import Mapping

from engine.grid import Cell
from engine.prints.boards import Board, any_phases, grid_prints
from engine.puzzles.adult_shark.sea import Phase, Sea
from engine.values import Grid


def _grid(sea: Sea, values: Mapping[Cell, int]) -> Grid:
    return Grid.filled(sea.ends.shape).changed(values)


PRINTS = grid_prints(
    shape=lambda setup: setup.shape,
    boards=(
        Board("sharks", Sea.shark_grid),
        Board("owners", lambda sea: _grid(sea, sea.owners)),
        Board("timers", lambda sea: _grid(sea, sea.timers())),
    ),
    phase_words={
        Phase.CHOOSE: "choos|선택",
        Phase.MOVE: "move|이동",
        Phase.EVICT: "evict|kill|remov|쫓|제거",
        Phase.FADE: "fade|decreas|감소",
        Phase.MARK: "mark|spray|spread|뿌리",
    },
    patterns=any_phases(tuple(Phase), quiet=(Phase.CHOOSE, Phase.MOVE)),
    second_grid=True,
)
