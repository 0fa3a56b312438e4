"""The list of all puzzles, and a way to find one by name."""

from engine.puzzle import AnyPuzzle
from engine.puzzles.adult_shark import ADULT_SHARK
from engine.puzzles.baby_shark import BABY_SHARK
from engine.puzzles.blizzard import BLIZZARD
from engine.puzzles.conveyor_belt import CONVEYOR_BELT
from engine.puzzles.fine_dust import FINE_DUST
from engine.puzzles.fireballs import FIREBALLS
from engine.puzzles.firestorm import FIRESTORM
from engine.puzzles.fishing_king import FISHING_KING
from engine.puzzles.migration import MIGRATION
from engine.puzzles.rain_dance import RAIN_DANCE
from engine.puzzles.robot_vacuum import ROBOT_VACUUM
from engine.puzzles.rolling_die import ROLLING_DIE
from engine.puzzles.shark_duplication import SHARK_DUPLICATION
from engine.puzzles.shark_school import SHARK_SCHOOL
from engine.puzzles.snake import SNAKE
from engine.puzzles.tornado import TORNADO

PUZZLES: tuple[AnyPuzzle, ...] = (
    SNAKE,
    SHARK_DUPLICATION,
    ROBOT_VACUUM,
    BABY_SHARK,
    ADULT_SHARK,
    BLIZZARD,
    RAIN_DANCE,
    MIGRATION,
    CONVEYOR_BELT,
    ROLLING_DIE,
    SHARK_SCHOOL,
    FINE_DUST,
    FISHING_KING,
    FIREBALLS,
    TORNADO,
    FIRESTORM,
)
"""All the puzzles. The order matters: when a pasted text fits several, the earliest wins."""


def find(name: str) -> AnyPuzzle | None:
    """Returns the puzzle with this slug or problem number, or None."""
    return next((each for each in PUZZLES if name in (each.slug, str(each.number))), None)
