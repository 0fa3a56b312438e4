"""The rules of Wizard Shark and Rain Dance, in the statement's order."""

from __future__ import annotations

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple

from engine.grid import CORNERS, Cell, Direction, Shape, neighbour, wrapped
from engine.puzzles.rain_dance.setup import Setup
from engine.rounds import Round, in_order
from engine.spells import Spell
from engine.values import Grid

CLOUD_COST = 2

Diagonals = Mapping[Cell, Mapping[Direction, Cell]]


class Phase(StrEnum):
    DRIFT = "drift"
    RAIN = "rain"
    CLEAR = "clear"
    COPY = "copy"
    FORM = "form"


class Sky(NamedTuple):
    water: Grid
    clouds: Sequence[Cell]
    spells: Sequence[Spell]
    round: int = 0
    origins: Sequence[Cell] = ()
    """Where the clouds stood before this round's Drift."""
    rained: Sequence[Cell] = ()
    remembered: Collection[Cell] = ()
    """The cells that may not form a cloud. It lasts until the next Clear."""

    @property
    def spell(self) -> Spell:
        return self.spells[self.round - 1]


def place(setup: Setup) -> Sky:
    """Four clouds, on the bottom-left square."""
    clouds = [(row, column) for row in (setup.size - 1, setup.size) for column in (1, 2)]
    return Sky(setup.board, clouds, setup.spells)


def one_round(rules: Rules, sky: Sky) -> Round[Sky]:
    if sky.round < len(sky.spells):
        yield from in_order(rules, sky._replace(round=sky.round + 1), Phase)


# 1. Drift


def drift(rules: Rules, sky: Sky) -> Sky:
    """All clouds shift, and wrap round the edges."""
    return sky._replace(
        clouds=wrapped(sky.clouds, *sky.spell, len(sky.water.rows)), origins=sky.clouds
    )


# 2. Rain


def rain(rules: Rules, sky: Sky) -> Sky:
    """Each cell under a cloud gains 1."""
    return sky._replace(water=sky.water.plus(dict.fromkeys(sky.clouds, 1)))


# 3. Clear


def clear(rules: Rules, sky: Sky) -> Sky:
    """The clouds go, and the rained cells are remembered until the round ends."""
    return sky._replace(clouds=(), rained=sky.clouds, remembered=sky.clouds)


# 4. Copy water


def copy(rules: Rules, sky: Sky) -> Sky:
    """Each rained cell gains 1 for each diagonal neighbour that holds any water."""
    dry, diagonals = set(sky.water.where(0)), rules.diagonals(sky.water.shape)
    gains = {
        cell: len([at for at in diagonals[cell].values() if at not in dry]) for cell in sky.rained
    }
    return sky._replace(water=sky.water.plus(gains))


@lru_cache(maxsize=8)
def diagonals(shape: Shape) -> Diagonals:
    """This look does not wrap."""
    return {
        cell: {way: neighbour(cell, way) for way in CORNERS if shape.has(neighbour(cell, way))}
        for cell in shape.cells()
    }


# 5. Form clouds


def form(rules: Rules, sky: Sky) -> Sky:
    """Every cell with at least 2 that is not barred pays 2 for a cloud, in the last round too."""
    barred, least = set(rules.barred(sky)), rules.least_for_a_cloud
    clouds = [cell for cell, water in sky.water.items() if water >= least and cell not in barred]
    water = sky.water.plus(dict.fromkeys(clouds, -CLOUD_COST))
    return sky._replace(water=water, clouds=clouds, origins=(), rained=())


def barred(sky: Sky) -> Collection[Cell]:
    """The rained cells of this round."""
    return sky.remembered


def answer(skies: Sequence[Sky]) -> int:
    """All the water after the last step. Clouds count for nothing."""
    return skies[-1].water.total


@dataclass(frozen=True, slots=True)
class Rules:
    drift: Callable[[Rules, Sky], Sky] = drift
    rain: Callable[[Rules, Sky], Sky] = rain
    clear: Callable[[Rules, Sky], Sky] = clear
    copy: Callable[[Rules, Sky], Sky] = copy
    diagonals: Callable[[Shape], Diagonals] = diagonals
    form: Callable[[Rules, Sky], Sky] = form
    barred: Callable[[Sky], Collection[Cell]] = barred
    least_for_a_cloud: int = CLOUD_COST
    answer: Callable[[Sequence[Sky]], int] = answer
