"""The rules of Baby Shark, in the statement's order."""

from collections.abc import Iterator, Sequence
from enum import StrEnum
from typing import NamedTuple

from engine.board.cells import Cell
from engine.board.grid import Grid
from engine.board.search import rings
from engine.puzzles.baby_shark.setup import Setup
from engine.simulation.rules import PhasedRules, Round


class Phase(StrEnum):
    SEARCH = "search"
    CHOOSE = "choose"
    SWIM = "swim"
    EAT = "eat"
    GROW = "grow"


class Tank(NamedTuple):
    """The state of a run: the fish, the shark and its current hunt."""

    fish: Grid
    shark: Cell
    size: int = 2
    meals: int = 0
    """The number of fish eaten since the shark last grew."""
    clock: int = 0
    nearest: Sequence[Cell] = ()
    """The nearest edible fish, in the order in which the latest search met them."""
    distance: int = 0
    prey: Cell | None = None
    latest_meal: int = 0
    """The size of the fish that was eaten last."""
    stopped: bool = False


class Rules(PhasedRules[Setup, Tank]):
    """A round is one hunt. The last round has only its search, which finds nothing."""

    def start(self, setup: Setup) -> Tank:
        """The 9 is only a marker: its cell is empty water."""
        return Tank(setup.fish, setup.shark)

    def is_over(self, setup: Setup, tank: Tank) -> bool:
        return tank.stopped

    def play_round(self, setup: Setup, tank: Tank) -> Round[Tank]:
        yield Phase.SEARCH, (tank := self.search(tank))
        if tank.stopped:
            return
        yield Phase.CHOOSE, (tank := self.choose(tank))
        yield Phase.SWIM, (tank := self.swim(tank))
        yield Phase.EAT, (tank := self.eat(tank))
        if grown := self.grow(tank):
            yield Phase.GROW, grown

    # 1. Search

    def search(self, tank: Tank) -> Tank:
        """The shark looks for the nearest smaller fish. If it can reach none, it stops."""
        for distance, ring in enumerate(self.cells_by_distance(tank)):
            if nearest := [cell for cell in ring if self.is_edible(tank, tank.fish[cell])]:
                return tank._replace(nearest=nearest, distance=distance)
        return tank._replace(nearest=(), stopped=True)

    def cells_by_distance(self, tank: Tank) -> Iterator[list[Cell]]:
        """A cell's distance is the fewest steps to it, through cells that the shark may enter."""
        return rings(tank.shark, tank.fish.shape, lambda at: self.may_enter(tank, tank.fish[at]))

    def may_enter(self, tank: Tank, fish: int) -> bool:
        """Only a larger fish is in the way."""
        return fish <= tank.size

    def is_edible(self, tank: Tank, fish: int) -> bool:
        """The shark eats only smaller fish."""
        return 0 < fish < tank.size

    # 2. Choose

    def choose(self, tank: Tank) -> Tank:
        """Of the nearest fish it takes the topmost, and of those the leftmost."""
        return tank._replace(prey=min(tank.nearest))

    # 3. Swim

    def swim(self, tank: Tank) -> Tank:
        """The shark swims to its prey. Each step takes a second."""
        assert tank.prey
        return tank._replace(shark=tank.prey, clock=tank.clock + tank.distance, nearest=())

    # 4. Eat

    def eat(self, tank: Tank) -> Tank:
        """A fish is one meal, whatever its size, and eating takes no time."""
        fish, eaten = tank.fish.changed({tank.shark: 0}), tank.fish[tank.shark]
        return tank._replace(fish=fish, meals=tank.meals + 1, latest_meal=eaten, prey=None)

    # 5. Grow

    def grow(self, tank: Tank) -> Tank | None:
        """After as many meals as its size, the shark grows by 1. None means that it does not."""
        if tank.meals != tank.size:
            return None
        return self.reset_meals(tank._replace(size=tank.size + 1))

    def reset_meals(self, tank: Tank) -> Tank:
        """After growing, it counts its meals from 0 again."""
        return tank._replace(meals=0)

    def answer(self, tank: Tank) -> str:
        """The answer is the number of seconds that have passed."""
        return str(tank.clock)
