"""Printed boards of Wizard Shark and Rain Dance."""

from engine.prints.boards import Board, any_phases, grid_prints
from engine.puzzles.rain_dance.rules import Phase

PRINTS = grid_prints(
    shape=lambda setup: setup.board.shape,
    boards=(Board("water", lambda sky: sky.water),),
    phase_words={
        Phase.DRIFT: "drift|move|이동",
        Phase.RAIN: "rain|비",
        Phase.CLEAR: "clear|사라|소멸",
        Phase.COPY: "copy|bug|복사",
        Phase.FORM: "form|make|new|생성",
    },
    patterns=any_phases(tuple(Phase), quiet=(Phase.DRIFT, Phase.CLEAR)),
)
