"""The input of Robots on a Conveyor Belt."""

from dataclasses import dataclass
from typing import TypeVar

from engine.board.cells import Cell, Shape
from engine.reading.reader import Bounds, Reader, plain_text

Item = TypeVar("Item")

LENGTHS = Bounds(2, 100, limit=120)
DURABILITIES = Bounds(1, 1000)
STEP_LIMIT = 7_000_000


@dataclass(frozen=True)
class Setup:
    durability: tuple[int, ...]
    goal: int
    """How many worn-out plates end the run."""

    @property
    def length(self) -> int:
        """The number of positions on each side."""
        return len(self.durability) // 2

    @property
    def shape(self) -> Shape:
        return Shape(2, self.length)

    @property
    def most_rounds(self) -> int:
        """Every plate that is not worn out loses at least 1 in each lap."""
        return len(self.durability) * max(self.durability)

    def text(self) -> str:
        return plain_text([(self.length, self.goal), self.durability])

    def most_steps(self) -> int:
        return 3 * self.most_rounds


def cell_of(place: int, length: int) -> Cell:
    """Returns the cell of a position that is counted from 0. The lower side runs leftwards."""
    return (1, place + 1) if place < length else (2, 2 * length - place)


def place_of(cell: Cell, length: int) -> int:
    return cell[1] - 1 if cell[0] == 1 else 2 * length - cell[1]


def sides_of(loop: tuple[Item, ...]) -> list[tuple[Item, ...]]:
    """Returns what is at each position as the two rows of the board."""
    length = len(loop) // 2
    return [loop[:length], loop[length:][::-1]]


def read_setup(reader: Reader) -> Setup:
    counts = reader.line("counts", width=2)
    plates = 2 * counts.number(0, "N", LENGTHS)
    goal = counts.number(1, "K", Bounds(1, plates))
    return Setup(reader.line("plates", width=plates).numbers("durability", DURABILITIES), goal)
