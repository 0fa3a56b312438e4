"""Snake's input."""

from dataclasses import dataclass
from enum import Enum
from typing import NamedTuple

from engine.grid import Cell
from engine.reader import Line, Reader

START_CELL: Cell = (1, 1)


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

    def text(self) -> str:
        lines = [
            self.size,
            len(self.apples),
            *(f"{row} {column}" for row, column in self.apples),
            len(self.turns),
            *(f"{turn.second} {turn.side.value}" for turn in self.turns),
        ]
        return "".join(f"{line}\n" for line in lines)

    def line_of_apple(self, apple: Cell) -> int:
        return 3 + self.apples.index(apple)

    def line_of_turn(self, turn: Turn) -> int:
        return 4 + len(self.apples) + self.turns.index(turn)


def read_setup(reader: Reader) -> Setup:
    size = reader.line("size", width=1).number(0, "N", 2, 100)
    return Setup(size, _read_apples(reader, size), _read_turns(reader))


def _read_apples(reader: Reader, size: int) -> tuple[Cell, ...]:
    count = reader.line("apple-count", width=1).number(0, "K", 0, 100)
    listed_on: dict[Cell, int] = {}
    for line in reader.lines("apple", count, width=2):
        apple = line.cell(size)
        if apple == START_CELL:
            raise line.breaks("apple-on-start")
        if apple in listed_on:
            raise line.breaks("apple-repeated", found=line.text, first=listed_on[apple])
        listed_on[apple] = line.position
    return tuple(listed_on)


def _read_turns(reader: Reader) -> tuple[Turn, ...]:
    count = reader.line("turn-count", width=1).number(0, "L", 1, 100)
    turns: list[Turn] = []
    for line in reader.lines("turn", count, width=2):
        second = line.number(0, "X", 1, 10_000)
        if turns and second == turns[-1].second:
            raise line.breaks("turn-repeated", second=second)
        if turns and second < turns[-1].second:
            raise line.breaks("turn-out-of-order", second=second, before=turns[-1].second)
        turns.append(Turn(second, _read_side(line)))
    return tuple(turns)


def _read_side(line: Line) -> Side:
    try:
        return Side(line.values[1])
    except ValueError:
        raise line.breaks("unknown-side", found=line.values[1]) from None
