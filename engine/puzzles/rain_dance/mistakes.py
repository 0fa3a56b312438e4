"""What wrong solutions of Wizard Shark and Rain Dance do in place of one rule."""

from collections.abc import Collection, Sequence
from functools import lru_cache

from engine.grid import CORNERS, Cell, Shape, wrapped
from engine.puzzle import Mistake
from engine.puzzles.rain_dance import rules as right
from engine.puzzles.rain_dance.rules import CLOUD_COST, Diagonals, Rules, Sky


@lru_cache(maxsize=8)
def copy_wraps(shape: Shape) -> Diagonals:
    return {
        cell: {way: wrapped([cell], way, 1, shape.rows)[0] for way in CORNERS}
        for cell in shape.cells()
    }


def copy_before_all_rain(rules: Rules, sky: Sky) -> Sky:
    """In reading order, so a later cell that has only this round's rain is still dry."""
    dry, diagonals = set(sky.water.where(0)), rules.diagonals(sky.water.shape)
    waiting = {cell for cell in sky.rained if sky.water[cell] == 1}
    gains = {
        cell: sum(
            at not in dry and not (at in waiting and at > cell) for at in diagonals[cell].values()
        )
        for cell in sky.rained
    }
    return sky._replace(water=sky.water.plus(gains))


def bars_old_cells(sky: Sky) -> Collection[Cell]:
    return sky.origins


def rain_never_forgotten(rules: Rules, sky: Sky) -> Sky:
    return right.clear(rules, sky)._replace(remembered={*sky.remembered, *sky.clouds})


def total_before_last_clouds(skies: Sequence[Sky]) -> int:
    return right.answer(skies[:-1] or skies)


MISTAKES = (
    Mistake("copy-wraps", "diagonals", copy_wraps, "2 1\n0 0\n0 0\n2 1\n"),
    Mistake("copy-before-all-rain", "copy", copy_before_all_rain, "2 1\n0 0\n0 0\n1 1\n"),
    Mistake("bars-old-cells", "barred", bars_old_cells, "3 1\n0 0 0\n0 0 0\n0 0 0\n3 1\n"),
    Mistake("rain-never-forgotten", "clear", rain_never_forgotten, "2 2\n0 0\n0 0\n1 1\n5 1\n"),
    Mistake(
        "cloud-needs-three", "least_for_a_cloud", CLOUD_COST + 1, "3 1\n0 0 0\n0 0 0\n0 2 0\n2 1\n"
    ),
    Mistake(
        "total-before-last-clouds",
        "answer",
        total_before_last_clouds,
        "3 1\n0 0 0\n0 0 0\n0 2 0\n2 1\n",
    ),
)
