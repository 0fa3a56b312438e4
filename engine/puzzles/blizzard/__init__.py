"""Wizard Shark and Blizzard, problem 21611."""

from engine.prints.boards import Board, any_phases, grid_prints
from engine.puzzle import Puzzle
from engine.puzzles.blizzard.cases import CASES
from engine.puzzles.blizzard.events import BlizzardExplainer
from engine.puzzles.blizzard.facts import FACTS
from engine.puzzles.blizzard.mistakes import MISTAKES
from engine.puzzles.blizzard.rules import Phase, Rules
from engine.puzzles.blizzard.setup import STEP_LIMIT, read_setup
from engine.puzzles.blizzard.spiral import board_of, cells_of
from engine.simulation.phased import Phased

_PRINTS = grid_prints(
    boards=(
        Board(
            "marbles",
            lambda spiral: board_of(spiral.line, spiral.size),
            # Programs mark the shark as they like.
            ignored=lambda spiral: cells_of(spiral.size)[:1],
            negatives_are_empty=True,
            is_patterned=True,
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


BLIZZARD = Puzzle(
    slug="blizzard",
    number=21611,
    names=("Blizzard", "블리자드"),
    read_setup=read_setup,
    rules=Rules,
    simulator=Phased(BlizzardExplainer),
    step_limit=STEP_LIMIT,
    mistakes=MISTAKES,
    cases=CASES,
    facts=FACTS,
    prints=_PRINTS,
)
