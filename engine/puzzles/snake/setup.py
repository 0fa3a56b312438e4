"""Snake's input."""

from dataclasses import dataclass
from enum import Enum
from typing import NamedTuple

from engine.board.cells import Cell, Shape
from engine.reading.reader import Bounds, Line, Reader

START_CELL: Cell = (1, 1)

SIZES = Bounds(2, 100, least=1, limit=320)
APPLE_COUNTS = Bounds(0, 100, limit=1000)
TURN_COUNTS = Bounds(1, 100, least=0, limit=1000)
TURN_SECONDS = Bounds(1, 10_000, least=0, limit=10**9)
STEP_LIMIT = 100_000


class Side(Enum):
    LEFT = "L"
    RIGHT = "D"


class Turn(NamedTuple):
    second: int
    side: Side


@dataclass(frozen=True)
class Setup:
    size: int
    apples: tuple[Cell, ...]
    turns: tuple[Turn, ...]

    @property
    def shape(self) -> Shape:
        return Shape.square(self.size)

    def text(self) -> str:
        lines = [
            self.size,
            len(self.apples),
            *(f"{row} {column}" for row, column in self.apples),
            len(self.turns),
            *(f"{turn.second} {turn.side.value}" for turn in self.turns),
        ]
        return "".join(f"{line}\n" for line in lines)

    def most_steps(self) -> int:
        """Bounds the number of steps: a straight run as long as the board ends in a wall."""
        reached = 0
        for second, _ in sorted(self.turns, key=lambda turn: turn.second):
            if second - reached >= self.size:
                break
            reached = second
        return reached + self.size

    def line_of_apple(self, apple: Cell) -> int:
        return 3 + self.apples.index(apple)

    def line_of_turn(self, turn: Turn) -> int:
        return 4 + len(self.apples) + self.turns.index(turn)


def read_setup(reader: Reader) -> Setup:
    size = reader.line("size", width=1).number(0, "N", SIZES)
    return Setup(size, _read_apples(reader, size), _read_turns(reader))


def _read_apples(reader: Reader, size: int) -> tuple[Cell, ...]:
    count = reader.line("apple-count", width=1).number(0, "K", APPLE_COUNTS)
    apples: list[Cell] = []
    listed_on: dict[Cell, int] = {}
    for line in reader.lines("apple", count, width=2):
        apple = line.cell(size)
        if apple == START_CELL:
            raise line.error("apple-on-start")
        if apple in listed_on:
            line.warn("apple-repeated", found=line.row.text, first=listed_on[apple])
        listed_on.setdefault(apple, line.row.position)
        apples.append(apple)
    return tuple(apples)


def _read_turns(reader: Reader) -> tuple[Turn, ...]:
    count = reader.line("turn-count", width=1).number(0, "L", TURN_COUNTS)
    turns: dict[int, Turn] = {}
    before = 0
    for line in reader.lines("turn", count, width=2):
        second = line.number(0, "X", TURN_SECONDS)
        if second in turns:
            raise line.error("turn-repeated", second=second)
        if second < before:
            line.warn("turn-out-of-order", second=second, before=before)
        turns[second] = Turn(second, _read_side(line))
        before = second
    return tuple(turns.values())


def _read_side(line: Line) -> Side:
    try:
        return Side(line.row.values[1])
    except ValueError:
        raise line.error("unknown-side", found=line.row.values[1]) from None
