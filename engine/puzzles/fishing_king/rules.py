"""The rules of Fishing King, in the statement's order."""

from enum import StrEnum

from engine.board.cells import Direction, Shape
from engine.puzzles.fishing_king.pool import Lap, Pool, Shark, lap_along
from engine.puzzles.fishing_king.setup import WAYS, Setup
from engine.simulation.rules import PhasedRules, Round


class Phase(StrEnum):
    WALK = "walk"
    CATCH = "catch"
    SWIM = "swim"
    EAT = "eat"


class Rules(PhasedRules[Setup, Pool]):
    """Phase p of second k is step 4(k - 1) + p."""

    def start(self, setup: Setup) -> Pool:
        sharks, places, shape = [], bytearray(), setup.shape
        by_size = sorted(enumerate(setup.sharks, 1), key=lambda each: each[1].size)
        for number, (row, column, speed, code, size) in by_size:
            way = self.heading(code)
            lap = self.lap(shape, row if way.columns else column, bool(way.columns))
            steps = self.steps(speed, shape.columns if way.columns else shape.rows)
            sharks.append(Shark(size, steps, lap, speed, way, number))
            places.append(lap.places[(row, column), way])
        return Pool(shape, tuple(sharks), bytes(places))

    def heading(self, code: int) -> Direction:
        """1 is up, 2 is down, 3 is right and 4 is left."""
        return WAYS[code]

    def is_over(self, setup: Setup, pool: Pool) -> bool:
        return pool.angler == setup.shape.columns

    def play_round(self, setup: Setup, pool: Pool) -> Round[Pool]:
        yield Phase.WALK, (pool := self.walk(pool))
        yield Phase.CATCH, (pool := self.catch(pool))
        yield Phase.SWIM, (pool := self.swim(pool))
        yield Phase.EAT, self.eat(pool)

    # 1. Walk

    def walk(self, pool: Pool) -> Pool:
        """The angler moves one column to the right."""
        return pool._replace(angler=pool.angler + 1)

    # 2. Catch

    def catch(self, pool: Pool) -> Pool:
        """He catches the shark in his column that is nearest to the shore."""
        cells, angler = pool.cells(), pool.angler
        nearest = min([cell for cell in cells if cell[1] == angler], default=None)
        if not nearest:
            return pool
        kept, caught = [True] * len(cells), cells.index(nearest)
        kept[caught] = False
        return pool.keeping(kept)._replace(caught=pool.caught + pool.sharks[caught].size)

    # 3. Swim

    def lap(self, shape: Shape, line: int, is_row: bool) -> Lap:
        """A shark turns round at an edge, and that costs no step."""
        return lap_along(shape, line, is_row, 0)

    def steps(self, speed: int, length: int) -> int:
        """A shark makes as many steps as its speed. `length` is that of its row or column."""
        return speed

    def swim(self, pool: Pool) -> Pool:
        """All sharks swim at once, and each keeps its latest heading for the next second."""
        pairs = zip(pool.sharks, pool.places, strict=True)
        places = [(place + shark.steps) % len(shark.lap.cells) for shark, place in pairs]
        return pool._replace(places=bytes(places), origins=pool.places)

    # 4. Eat

    def eat(self, pool: Pool) -> Pool:
        """Once all have arrived, only the largest shark on each cell is left."""
        cells = pool.cells()
        if len(set(cells)) == len(cells):
            return pool
        largest = {cell: index for index, cell in enumerate(cells)}
        return pool.keeping([largest[cell] == index for index, cell in enumerate(cells)])

    def answer(self, pool: Pool) -> str:
        """The answer is the sum of the sizes that were caught."""
        return str(pool.caught)
