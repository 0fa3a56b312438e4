"""The test cases of Wizard Shark and Blizzard."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import count, dropwhile, groupby
from random import Random

from engine.board.cells import Direction
from engine.board.shrinking import without_a_part
from engine.puzzle import Cases
from engine.puzzles.blizzard.rules import Rules
from engine.puzzles.blizzard.setup import CASTS, SIZES, Setup
from engine.puzzles.blizzard.spiral import beam, board_of, line_of, slots_of
from engine.reading.spells import Spell
from engine.simulation.timeline import Outcome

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


def unusual(random: Random, scale: float) -> Setup:
    """Generates a line that is nearly empty, full, or one long chain, with many casts."""
    if scale < 0.15 and random.random() < 0.3:
        return random.choice([_regrown, _touching])(random)
    size = 2 * random.randint(1 + round(15 * scale**3), 3 + round(21 * scale**2)) + 1
    most = size**2 - 1
    length = random.choice([random.randint(0, 4), random.randint(0, most), most - 1, most])
    casts = random.randint(1, random.choice([3, 10, 20 + round(80 * scale)]))
    if random.random() < 0.25:
        return _chained(random, size, length, casts)
    longest = random.choice([[1], [1, 2, 3], [2, 3, 3], [3]])
    return _with_spells(random, size, _runs(random, length, longest), casts)


def extremes(random: Random) -> Iterator[Setup]:
    """Generates the smallest and the largest board, empty and full, and the longest chains."""
    for size in (SIZES.low, 5, SIZES.high):
        most, casts = size**2 - 1, 10 if size == SIZES.high else CASTS.high
        yield from (_with_spells(random, size, [1] * count, CASTS.high) for count in (0, 1, 3))
        for lengths in ([1], [2], [3], [1, 2, 3]):
            yield _with_spells(random, size, _runs(random, most, lengths), casts)
        yield from (_chained(random, size, most, casts) for casts in (1, 1, 2, 5))
    yield _with_spells(random, SIZES.high, _runs(random, SIZES.high**2 - 1, [2, 3]), CASTS.high)


def _runs(random: Random, length: int, lengths: Sequence[int]) -> list[int]:
    """Returns a line of a given length, made of runs whose lengths are drawn from `lengths`."""
    line: list[int] = []
    while len(line) < length:
        line += [random.choice(sorted({1, 2, 3} - {*line[-1:]}))] * random.choice(lengths)
    return line[:length]


def _chained(random: Random, size: int, length: int, casts: int) -> Setup:
    """Returns a line that mirrors itself around a struck marble, and so bursts wave after wave."""
    way = random.choice(list(Setup.WAYS.values()))
    spell = Spell(way, random.randint(max(size // 3, 1), max(size * 3 // 8, 1)))
    *struck, middle = (slots_of(size)[cell] for cell in beam(size, spell))
    half = _runs(random, middle - 1 - len(struck), [2])
    line = [*half[::-1], half[0] % 3 + 1 if half else 1, *half]
    for slot in struck:
        line.insert(slot - 1, min({1, 2, 3} - {*line[max(slot - 2, 0) : slot]}))
    line += dropwhile(line[-1].__eq__, _runs(random, max(length - len(line), 0), [1, 2, 3]))
    setup = _with_spells(random, size, line, casts - 1)
    return replace(setup, spells=(spell, *setup.spells))


def _regrown(random: Random) -> Setup:
    """Returns one short run, with casts that let it grow until a strike can score."""
    setup = _with_spells(
        random, random.choice([3, 5]), [random.randint(1, 3)] * random.randint(1, 3), 0
    )
    rules = Rules()
    spiral = rules.start(setup)
    while not spiral.score and spiral.casts < 12:
        tried = (_with_spells(random, setup.size, [], 1).spells for _ in range(6))
        setups = [replace(setup, spells=setup.spells + spells) for spells in tried]
        ends = {each: [*rules.play_round(each, spiral)][-1][1] for each in setups}
        setup = max(ends, key=lambda each: (ends[each].score, len(ends[each].line)))
        spiral = ends[setup]
    return setup


def _touching(random: Random) -> Setup:
    """Returns a line in which two chains of bursts grow until their runs touch in one wave."""
    spell = Spell(random.choice([Direction.DOWN, Direction.RIGHT, Direction.UP]), 2)
    inner, outer = (slots_of(7)[cell] for cell in beam(7, spell))
    between = _runs(random, outer - inner - 1, [2, 3, 3])
    runs = [list(run) for _, run in groupby(between)]
    half = len(runs) // 2

    def mirrored(part: list[list[int]]) -> list[int]:
        return [run[0] for run in part for _ in range(max(4 - len(run), 1))]

    # The marble before the inner chain equals the outer chain's last run.
    before = [*mirrored(runs[:half]), runs[half][0], *_runs(random, inner, [1])][: inner - 1][::-1]
    after = [*mirrored(runs[: half - 1 : -1]), *_runs(random, random.randint(0, 12), [1, 2])]
    line = [*before, between[0] % 3 + 1, *between, between[-1] % 3 + 1, *after]
    setup = _with_spells(random, 7, line, random.randint(0, 2))
    return replace(setup, spells=(spell, *setup.spells))


def _with_spells(random: Random, size: int, line: Sequence[int], casts: int) -> Setup:
    ways = random.choices(list(Setup.WAYS.values()), k=casts)
    reaches = (random.choice([1, size // 2, random.randint(1, size // 2)]) for _ in ways)
    return Setup(board_of(bytes(line), size), tuple(map(Spell, ways, reaches)))


def smaller(setup: Setup) -> Iterator[Setup]:
    yield from _later(setup)
    line, size = line_of(setup.board), setup.size
    if size > SIZES.low:
        spells = tuple(Spell(way, min(reach, size // 2 - 1)) for way, reach in setup.spells)
        yield Setup(board_of(line, size - 2), spells)
    yield from setup.with_less_magic()
    yield from (
        replace(setup, board=board_of(bytes(kept), size)) for kept in without_a_part(tuple(line))
    )


def _later(setup: Setup) -> Iterator[Setup]:
    """Yields inputs that start from the line after some of the casts, the latest first."""
    rules, later = Rules(), []
    spiral = rules.start(setup)
    while spiral.casts < len(setup.spells) - 1:
        *_, (_, spiral) = rules.play_round(setup, spiral)
        later.append(spiral)
    for spiral in reversed(later):
        yield Setup(board_of(spiral.line, setup.size), setup.spells[spiral.casts :])


def work(run: Outcome) -> int:
    return (run.last + 1) * len(run.shape.cells())


CASES = Cases(_SCREENING, _EDGES, generate, unusual, extremes, smaller, work)
