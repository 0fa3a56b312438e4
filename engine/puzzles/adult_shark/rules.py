"""The rules of Adult Shark, in the statement's order."""

from collections.abc import Mapping, Sequence
from enum import StrEnum
from typing import NamedTuple

from engine.board.cells import Cell, neighbour
from engine.board.grid import Grid
from engine.puzzles.adult_shark.setup import LAST_SECOND, Setup, Shark
from engine.simulation.rules import PhasedRules, Round


class Phase(StrEnum):
    CHOOSE = "choose"
    MOVE = "move"
    EVICT = "evict"
    FADE = "fade"
    MARK = "mark"


class Moves(dict[Shark, Sequence[Shark]]):
    """Maps a shark to what it would be after each move within the grid, the most preferred first.

    It is a cache, because sharks go back and forth over the same cells for up to 1,000 seconds.
    """

    def __init__(self, setup: Setup) -> None:
        self._setup = setup

    def __missing__(self, shark: Shark) -> Sequence[Shark]:
        ways, shape = self._setup.preference(shark), self._setup.shape
        moved = (Shark(shark.number, neighbour(shark.cell, way), way) for way in ways)
        self[shark] = moves = [each for each in moved if shape.has(each.cell)]
        return moves


class Sea(NamedTuple):
    """The state of a run: the sharks and their scents."""

    lifetime: int
    moves: Moves
    sharks: Sequence[Shark]
    """The sharks that are left, in order of number."""
    owners: Mapping[Cell, int]
    """Whose scent each scented cell has."""
    ends: Grid
    """For each cell, the count of Fades at which its scent goes, so a Fade updates no timers."""
    fades: int = 0
    second: int = 0
    chosen: Sequence[Shark] = ()
    """Each shark as it will be after Move."""

    def timer(self, cell: Cell) -> int:
        return self.ends[cell] - self.fades if cell in self.owners else 0

    def timers(self) -> dict[Cell, int]:
        return {cell: self.ends[cell] - self.fades for cell in self.owners}

    def shark_grid(self) -> Grid:
        """Returns the sharks' numbers as a grid. A shared cell shows the shark that will stay."""
        numbers = {shark.cell: shark.number for shark in reversed(self.sharks)}
        return Grid.filled(self.ends.shape).changed(numbers)


class Rules(PhasedRules[Setup, Sea]):
    """A round is one second. Phase p of second t is step 5(t - 1) + p."""

    def start(self, setup: Setup) -> Sea:
        """Each shark's starting cell gets its scent."""
        sea = Sea(setup.lifetime, Moves(setup), setup.sharks, {}, Grid.filled(setup.shape))
        return self.mark(sea)

    def is_over(self, setup: Setup, sea: Sea) -> bool:
        return len(sea.sharks) == 1 or sea.second >= self.last_second()

    def last_second(self) -> int:
        """Second 1,000 is played, and no later one."""
        return LAST_SECOND

    def play_round(self, setup: Setup, sea: Sea) -> Round[Sea]:
        sea = sea._replace(second=sea.second + 1)
        yield Phase.CHOOSE, (sea := self.choose(sea))
        yield Phase.MOVE, (sea := self.move(sea))
        yield Phase.EVICT, (sea := self.evict(sea))
        yield Phase.FADE, (sea := self.fade(sea))
        yield Phase.MARK, self.mark(sea)

    # 1. Choose

    def choose(self, sea: Sea) -> Sea:
        """All sharks decide from the scents as they stood when the second began."""
        pick, owners, moves = self.pick, sea.owners, sea.moves
        return sea._replace(chosen=[pick(shark, moves[shark], owners) for shark in sea.sharks])

    def pick(self, shark: Shark, moves: Sequence[Shark], owners: Mapping[Cell, int]) -> Shark:
        """A shark takes its first move to a cell with no scent, or else to one with its own."""
        fallback = None
        for move in moves:
            owner = owners.get(move.cell)
            if not owner:
                return move
            if not fallback and owner == shark.number:
                fallback = move
        # Under the right rules, the cell that it came from is always open.
        return fallback or shark

    # 2. Move

    def move(self, sea: Sea) -> Sea:
        """All sharks step at once, and face the way that they stepped."""
        return sea._replace(sharks=sea.chosen, chosen=())

    # 3. Evict

    def evict(self, sea: Sea) -> Sea:
        """Of the sharks on one cell, the lowest number stays. The others' scents remain."""
        staying = {shark.cell: shark for shark in reversed(sea.sharks)}
        if len(staying) == len(sea.sharks):
            return sea
        return sea._replace(sharks=sorted(staying.values()))

    # 4. Fade

    def fade(self, sea: Sea) -> Sea:
        """Every timer drops by 1, and a scent whose timer reaches 0 disappears."""
        fades, owners = sea.fades + 1, sea.owners
        if sea.ends.count(fades):
            owners = {cell: owner for cell, owner in owners.items() if sea.ends[cell] > fades}
        return sea._replace(fades=fades, owners=owners)

    # 5. Mark

    def mark(self, sea: Sea) -> Sea:
        """Each shark's cell gets its scent with timer k, in place of any older one."""
        laid = {shark.cell: shark.number for shark in sea.sharks}
        owners = sea.owners if laid.keys() <= sea.owners.keys() else {**sea.owners, **laid}
        ends = sea.ends.changed(dict.fromkeys(laid, sea.fades + sea.lifetime))
        return sea._replace(owners=owners, ends=ends)

    def answer(self, sea: Sea) -> str:
        """The answer is the second after which shark 1 is alone, or -1 if time runs out first."""
        return str(sea.second if len(sea.sharks) == 1 else -1)
