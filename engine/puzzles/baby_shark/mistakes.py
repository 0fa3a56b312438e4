"""What wrong solutions of Baby Shark do in place of one rule."""

from collections.abc import Iterator

from engine.grid import Cell, rings
from engine.puzzle import Mistake
from engine.puzzles.baby_shark.rules import Rules, Tank
from engine.puzzles.baby_shark.setup import SHARK, Setup


def first_found_wins(rules: Rules, tank: Tank) -> Tank:
    return tank._replace(prey=tank.nearest[0])


def nine_stays(setup: Setup) -> Tank:
    return Tank(setup.fish.changed({setup.shark: SHARK}), setup.shark)


def through_larger_fish(rules: Rules, tank: Tank) -> Iterator[list[Cell]]:
    return rings(tank.shark, tank.fish.shape, lambda cell: True)


def grows_by_fish_size(rules: Rules, tank: Tank) -> Tank:
    return tank._replace(size=tank.size + tank.latest_meal)


def equal_fish_blocks(tank: Tank, fish: int) -> bool:
    return fish < tank.size


def meals_not_reset(tank: Tank) -> Tank:
    return tank


MISTAKES = (
    Mistake("first-found-wins", "choose", first_found_wins, "3\n0 3 1\n2 1 0\n1 9 1\n"),
    Mistake("nine-stays", "place", nine_stays, "3\n0 0 1\n0 0 9\n0 0 1\n"),
    Mistake("through-larger-fish", "distances", through_larger_fish, "2\n9 3\n3 1\n"),
    Mistake("grows-by-fish-size", "grow", grows_by_fish_size, "2\n1 2\n0 9\n"),
    Mistake("equal-fish-blocks", "may_enter", equal_fish_blocks, "2\n2 1\n9 2\n"),
    Mistake("meals-not-reset", "restart", meals_not_reset, "3\n0 0 1\n0 0 9\n3 1 1\n"),
)
