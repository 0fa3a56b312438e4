"""The input of Shark Elementary School."""

from dataclasses import dataclass
from math import isqrt
from typing import NamedTuple

from engine.board.cells import Shape
from engine.reading.reader import Bounds, Reader, plain_text

SIZES = Bounds(3, 20, limit=30)
LIKES = 4
STEP_LIMIT = 15_000


class Pupil(NamedTuple):
    number: int
    likes: tuple[int, ...]


@dataclass(frozen=True)
class Setup:
    pupils: tuple[Pupil, ...]

    @property
    def size(self) -> int:
        return isqrt(len(self.pupils))

    @property
    def shape(self) -> Shape:
        return Shape.square(self.size)

    def text(self) -> str:
        return plain_text([[self.size], *((number, *likes) for number, likes in self.pupils)])

    def most_steps(self) -> int:
        return 3 * len(self.pupils) + 1


def read_setup(reader: Reader) -> Setup:
    count = reader.line("size", width=1).number(0, "N", SIZES) ** 2
    pupils: dict[int, Pupil] = {}
    for line in reader.lines("pupil", count, width=1 + LIKES):
        number, *likes = line.numbers("pupil", Bounds(1, count))
        if number in pupils:
            raise line.error("pupil-twice", number=number)
        if len({number, *likes}) <= LIKES:
            line.warn("repeated-like", number=number)
        pupils[number] = Pupil(number, tuple(likes))
    return Setup(tuple(pupils.values()))
