"""The rules of Baby Shark, in the statement's order."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from engine.grid import Cell, rings
from engine.puzzles.baby_shark.setup import Setup
from engine.rounds import Round, in_order
from engine.values import Grid


class Phase(StrEnum):
    SEARCH = "search"
    CHOOSE = "choose"
    SWIM = "swim"
    EAT = "eat"
    GROW = "grow"


class Tank(NamedTuple):
    fish: Grid
    shark: Cell
    size: int = 2
    meals: int = 0
    """Since it last grew."""
    clock: int = 0
    nearest: Sequence[Cell] = ()
    """The candidates with the fewest steps, as the latest search met them."""
    distance: int = 0
    prey: Cell | None = None
    latest_meal: int = 0
    """The size of that fish."""
    stopped: bool = False


def place(setup: Setup) -> Tank:
    """The 9 is only a marker: its cell is empty water."""
    return Tank(setup.fish, setup.shark)


def one_hunt(rules: Rules, tank: Tank) -> Round[Tank]:
    if tank.stopped:
        return
    tank = rules.search(rules, tank)
    yield Phase.SEARCH, tank
    if not tank.stopped:
        played = list(in_order(rules, tank, (Phase.CHOOSE, Phase.SWIM, Phase.EAT)))
        yield from played
        if grown := rules.grow(rules, played[-1][1]):
            yield Phase.GROW, grown


# 1. Search, and the stop


def search(rules: Rules, tank: Tank) -> Tank:
    """The candidates are the smaller fish that it can reach. With none, the run is over."""
    for distance, ring in enumerate(rules.distances(rules, tank)):
        if nearest := [cell for cell in ring if is_edible(tank, tank.fish[cell])]:
            return tank._replace(nearest=nearest, distance=distance)
    return tank._replace(nearest=(), stopped=True)


def distances(rules: Rules, tank: Tank) -> Iterator[list[Cell]]:
    """The cells at each number of steps, by way of those that it may enter."""
    return rings(tank.shark, tank.fish.shape, lambda cell: rules.may_enter(tank, tank.fish[cell]))


def may_enter(tank: Tank, fish: int) -> bool:
    """Only a larger fish is in the way."""
    return fish <= tank.size


def is_edible(tank: Tank, fish: int) -> bool:
    return 0 < fish < tank.size


# 2. Choose


def choose(rules: Rules, tank: Tank) -> Tank:
    """Of the nearest, the topmost; of those, the leftmost."""
    return tank._replace(prey=min(tank.nearest))


# 3. Swim


def swim(rules: Rules, tank: Tank) -> Tank:
    """Each step takes a second."""
    assert tank.prey
    return tank._replace(shark=tank.prey, clock=tank.clock + tank.distance, nearest=())


# 4. Eat


def eat(rules: Rules, tank: Tank) -> Tank:
    """A fish is one meal, whatever its size, and takes no time."""
    fish, eaten = tank.fish.changed({tank.shark: 0}), tank.fish[tank.shark]
    return tank._replace(fish=fish, meals=tank.meals + 1, latest_meal=eaten, prey=None)


# 5. Grow


def grow(rules: Rules, tank: Tank) -> Tank | None:
    """After as many meals as its size, it grows by 1."""
    return rules.restart(tank._replace(size=tank.size + 1)) if tank.meals == tank.size else None


def restart(tank: Tank) -> Tank:
    return tank._replace(meals=0)


@dataclass(frozen=True, slots=True)
class Rules:
    place: Callable[[Setup], Tank] = place
    search: Callable[[Rules, Tank], Tank] = search
    distances: Callable[[Rules, Tank], Iterator[list[Cell]]] = distances
    may_enter: Callable[[Tank, int], bool] = may_enter
    choose: Callable[[Rules, Tank], Tank] = choose
    swim: Callable[[Rules, Tank], Tank] = swim
    eat: Callable[[Rules, Tank], Tank] = eat
    grow: Callable[[Rules, Tank], Tank | None] = grow
    restart: Callable[[Tank], Tank] = restart
