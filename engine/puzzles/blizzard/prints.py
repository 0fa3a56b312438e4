"""Printed boards of Wizard Shark and Blizzard."""

from engine.prints.boards import Board, any_phases, grid_prints
from engine.puzzles.blizzard.rules import Phase
from engine.puzzles.blizzard.spiral import board_of, cells_of

PRINTS = grid_prints(
    shape=lambda setup: setup.board.shape,
    boards=(
        Board(
            "marbles",
            lambda spiral: board_of(spiral.line, spiral.size),
            # Programs mark the shark as they like.
            ignored=lambda spiral: cells_of(spiral.size)[:1],
        ),
    ),
    phase_words={
        Phase.STRIKE: "strike|blizzard|destroy|블리자드|파괴",
        Phase.CLOSE: "close|move|pull|이동|당기",
        Phase.BURST: "burst|explo|boom|bomb|폭발",
        Phase.REGROUP: "group|chang|변화|변환",
    },
    patterns=any_phases(tuple(Phase)),
    varying=True,
)
