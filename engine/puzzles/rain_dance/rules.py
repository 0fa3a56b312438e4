"""The rules of Wizard Shark and Rain Dance, in the statement's order."""

from collections.abc import Collection, Mapping, Sequence
from enum import StrEnum
from functools import lru_cache
from itertools import chain
from typing import NamedTuple

from engine.board.cells import CORNERS, Cell, Direction, Shape, neighbour, wrapped
from engine.board.grid import Grid
from engine.puzzles.rain_dance.setup import Setup
from engine.reading.spells import Spell
from engine.simulation.rules import PhasedRules, Round

CLOUD_COST = 2

Diagonals = Mapping[Cell, Mapping[Direction, Cell]]
"""For each cell, its diagonal neighbours by direction."""


class Phase(StrEnum):
    DRIFT = "drift"
    RAIN = "rain"
    CLEAR = "clear"
    COPY = "copy"
    FORM = "form"


class Sky(NamedTuple):
    """The state of a run: the water and the clouds."""

    water: Grid
    clouds: Sequence[Cell]
    spells: Sequence[Spell]
    round: int = 0
    origins: Sequence[Cell] = ()
    """Where the clouds stood before this round's Drift."""
    rained: Sequence[Cell] = ()
    remembered: Collection[Cell] = ()
    """The cells that may not form a cloud. They are kept until the next Clear."""

    @property
    def spell(self) -> Spell:
        return self.spells[self.round - 1]


class Rules(PhasedRules[Setup, Sky]):
    """The rules of the five phases. Phase p of round k is step 5(k - 1) + p."""

    def start(self, setup: Setup) -> Sky:
        """Four clouds start over the 2 by 2 square in the bottom left corner."""
        clouds = [(row, column) for row in (setup.size - 1, setup.size) for column in (1, 2)]
        return Sky(setup.board, clouds, setup.spells)

    def is_over(self, setup: Setup, sky: Sky) -> bool:
        return sky.round == len(setup.spells)

    def play_round(self, setup: Setup, sky: Sky) -> Round[Sky]:
        sky = sky._replace(round=sky.round + 1)
        yield Phase.DRIFT, (sky := self.drift(sky))
        yield Phase.RAIN, (sky := self.rain(sky))
        yield Phase.CLEAR, (sky := self.clear(sky))
        yield Phase.COPY, (sky := self.copy(sky))
        yield Phase.FORM, self.form(sky)

    # 1. Drift

    def drift(self, sky: Sky) -> Sky:
        """All clouds shift, and wrap round the edges."""
        clouds = wrapped(sky.clouds, *sky.spell, len(sky.water.rows))
        return sky._replace(clouds=clouds, origins=sky.clouds)

    # 2. Rain

    def rain(self, sky: Sky) -> Sky:
        """Each cell under a cloud gains 1."""
        return sky._replace(water=sky.water.plus(dict.fromkeys(sky.clouds, 1)))

    # 3. Clear

    def clear(self, sky: Sky) -> Sky:
        """The clouds go, and the cells where they rained are remembered until the round ends."""
        return sky._replace(clouds=(), rained=sky.clouds, remembered=sky.clouds)

    # 4. Copy water

    def copy(self, sky: Sky) -> Sky:
        """Each cell that had rain gains 1 for each diagonal neighbour that holds any water."""
        dry, diagonals = set(sky.water.where(0)), self.diagonals(sky.water.shape)
        gains = {cell: len(diagonals[cell]) for cell in sky.rained}
        # Being diagonal neighbours is mutual, and the dry cells are few when the run is heavy.
        for cell in chain.from_iterable(diagonals[at].values() for at in dry):
            if cell in gains:
                gains[cell] -= 1
        return sky._replace(water=sky.water.plus(gains))

    def diagonals(self, shape: Shape) -> Diagonals:
        """A diagonal neighbour must be on the board: unlike the clouds, copying does not wrap."""
        return _diagonals_on(shape)

    # 5. Form clouds

    def form(self, sky: Sky) -> Sky:
        """Each cell with enough water pays 2 for a cloud, unless it is barred."""
        barred, least = set(self.barred(sky)), self.least_for_a_cloud()
        clouds = [
            cell for cell, water in sky.water.items() if water >= least and cell not in barred
        ]
        water = sky.water.plus(dict.fromkeys(clouds, -CLOUD_COST))
        return sky._replace(water=water, clouds=clouds, origins=(), rained=())

    def least_for_a_cloud(self) -> int:
        """A cell needs at least 2 units of water to form a cloud."""
        return CLOUD_COST

    def barred(self, sky: Sky) -> Collection[Cell]:
        """The cells that had rain in this round form no cloud."""
        return sky.remembered

    def answer(self, sky: Sky) -> str:
        """The answer is all the water on the board. Clouds count for nothing."""
        return str(sky.water.total)


@lru_cache(maxsize=8)
def _diagonals_on(shape: Shape) -> Diagonals:
    return {
        cell: {way: neighbour(cell, way) for way in CORNERS if shape.has(neighbour(cell, way))}
        for cell in shape.cells()
    }
