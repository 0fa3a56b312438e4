"""The test cases of Wizard Shark and Blizzard."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import count
from random import Random
from typing import Any

from engine.board.cells import Direction
from engine.board.shrinking import without_a_part
from engine.puzzle import Cases
from engine.puzzles.blizzard.setup import CASTS, SIZES, Setup
from engine.puzzles.blizzard.spiral import beam, board_of, line_of, slots_of
from engine.reading.spells import Spell
from engine.simulation.timeline import Timeline

_LEFT, _UP = Spell(Direction.LEFT, 1), Spell(Direction.UP, 1)


def _text(size: int, line: Sequence[int], spells: Sequence[Spell]) -> str:
    return Setup(board_of(bytes(line), size), tuple(spells)).text()


_SCREENING = (
    "5 3\n0 1 1 1 3\n3 2 3 3 3\n3 2 0 3 3\n1 2 3 2 2\n3 2 3 2 2\n2 2\n1 1\n3 2\n",
    "5 1\n0 0 0 2 2\n1 3 3 3 1\n1 2 0 1 2\n1 1 1 3 1\n2 2 2 1 1\n4 2\n",
)
_EDGES = (
    # No marbles; only one, which is struck; a full line, which Regroup overflows.
    _text(3, [], [_UP]),
    _text(3, [2], [_LEFT, _UP]),
    _text(3, [1, 2, 3, 1, 2, 3, 1, 2], [_UP] * 3),
    # A chain of bursts that leaves nothing.
    _text(5, [3, 3, 2, 2, 1, 1, 3, 1, 1, 2, 2, 3, 3], [_UP, _LEFT]),
    _text(
        SIZES.high, [1, 1, 2, 3, 3, 3] * 400, [Spell(way, 24) for way in Setup.WAYS.values()] * 25
    ),
)


def generate(random: Random, scale: float) -> Setup:
    size = 2 * random.randint(2 + round(20 * scale**3), 3 + round(21 * scale**2)) + 1
    casts = random.randint(1 + round(70 * scale**2), 3 + round((CASTS.high - 3) * scale))
    ways = random.choices(list(Setup.WAYS.values()), k=casts)
    reaches = [size // 2, *(random.randint(1, size // 2) for _ in ways[1:])]
    spells = tuple(map(Spell, ways, reaches))
    planted = _chains(random, [slots_of(size)[cell] for cell in beam(size, spells[0])])
    line: list[int] = []
    for slot in range(1, random.randint(size**2 // 4, size**2 - 1) + 1):
        value = planted.get(slot) or random.choice([1, 2, 3, *line[-1:] * 2])
        line.append(value % 3 + 1 if line[-3:] == [value] * 3 else value)
    return Setup(board_of(bytes(line), size), spells)


def _chains(random: Random, struck: Sequence[int]) -> dict[int, int]:
    """Returns marbles, by slot, that set off chains of bursts, because random ones seldom burst.

    It plants equal marbles on both sides of each struck slot, layer on layer.
    """
    marbles = {slot: random.randint(1, 3) for slot in struck}
    for _ in range(random.randint(0, 4)):
        for slot in struck:
            inner, outer = (
                next(at for at in count(slot, by) if at not in marbles) for by in (-1, 1)
            )
            value = random.choice(sorted({1, 2, 3} - {marbles[inner + 1], marbles[outer - 1]}))
            before = random.randint(1, 3)
            slots = [
                *range(inner - before + 1, inner + 1),
                *range(outer, outer + random.randint(4 - before, 3)),
            ]
            marbles = dict.fromkeys(slots, value) | marbles
    return marbles


def smaller(setup: Setup) -> Iterator[Setup]:
    line, size = line_of(setup.board), setup.size
    if size > SIZES.low:
        spells = tuple(Spell(way, min(reach, size // 2 - 1)) for way, reach in setup.spells)
        yield Setup(board_of(line, size - 2), spells)
    yield from setup.with_less_magic()
    yield from (
        replace(setup, board=board_of(bytes(kept), size)) for kept in without_a_part(tuple(line))
    )


def work(timeline: Timeline[Any, Any]) -> int:
    return len(timeline) * len(timeline.shape.cells())


CASES = Cases(_SCREENING, _EDGES, generate, smaller, work)
