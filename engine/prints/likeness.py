"""Tells a wrong board of this input from a board of another input, or of something else."""

from collections import Counter
from collections.abc import Sequence
from math import log

from engine.board.cells import Shape
from engine.prints.printed import Values

_LEAST_SURPRISE = log(1000)
_LEAST_SHARE = 0.4


def is_alike(printed: Values, right: Sequence[Values], shape: Shape, least: float = 0) -> bool:
    """Says whether a board repeats more of some right boards than chance would.

    Chance is measured by scattering the same printed values over the board at random. `least`
    raises the share of them that has to be in place.
    """
    held = {entry for board in right for entry in board.items()}
    hits = sum(entry in held for entry in printed.items())
    if not hits or hits < max(least, _LEAST_SHARE) * len(printed):
        return False
    places = Counter(value for _, value in held)
    by_chance = sum(places[value] for value in printed.values()) / (shape.rows * shape.columns)
    share, chance = hits / len(printed), by_chance / len(printed)
    if share <= chance:
        return False
    # By the Chernoff bound, chance does as well at most once in e ** surprise tries.
    surprise = hits * log(share / chance)
    if share < 1:
        surprise += (len(printed) - hits) * log((1 - share) / (1 - chance))
    return surprise >= _LEAST_SURPRISE
