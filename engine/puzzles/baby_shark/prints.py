"""Printed boards of Baby Shark."""

from engine.prints.boards import Board, grid_prints
from engine.puzzles.baby_shark.rules import Phase
from engine.puzzles.baby_shark.setup import SHARK

PRINTS = grid_prints(
    shape=lambda setup: setup.fish.shape,
    boards=(
        Board("fish-and-shark", lambda tank: tank.fish.changed({tank.shark: SHARK})),
        Board("fish", lambda tank: tank.fish),
    ),
    phase_words={
        Phase.SEARCH: "search|bfs|탐색",
        Phase.CHOOSE: "choos|target|선택",
        Phase.SWIM: "swim|move|이동",
        Phase.EAT: "eat|ate|먹",
        Phase.GROW: "grow|성장",
    },
    # After each meal; before each search; on reaching the fish.
    patterns=((4,), (1,), (3,)),
    varying=True,
)
