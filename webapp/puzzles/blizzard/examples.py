"""Runs of Wizard Shark and Blizzard that are worth watching."""

from engine.puzzles.blizzard.setup import Setup
from engine.puzzles.blizzard.spiral import board_of
from engine.spells import Spell
from webapp.languages import later
from webapp.presentation import Example


def _text(size: int, line: str, *casts: tuple[int, int]) -> str:
    spells = tuple(Spell(Setup.WAYS[way], distance) for way, distance in casts)
    return Setup(board_of(bytes(map(int, line)), size), spells).text()


EXAMPLES = (
    Example(
        later("A chain of bursts"),
        later("Each wave brings together the marbles of the next."),
        _text(7, "1113321222333111233112113331113113331333233", (1, 3), (3, 2), (3, 3)),
        step=2,
    ),
    Example(
        later("No room to regroup"),
        later("Single marbles become pairs, and the outer ones fall off the board."),
        _text(5, "123122313211232", (4, 1), (3, 2)),
        step=3,
    ),
    Example(
        later("Ten casts"),
        later("On a larger board, several runs burst at once."),
        _text(
            13,
            "3222122213331133212221122322322233322212111233313222113113122233313233"
            "3111233312233322233322122233311123233312233311123122132322111221132211",
            *zip((4, 3, 4, 1, 3, 1, 2, 3, 2, 4), (6, 4, 1, 6, 2, 1, 3, 4, 3, 5), strict=True),
        ),
        step=3,
    ),
)
