"""The test cases of Wizard Shark and Duplication."""

from collections.abc import Iterator
from dataclasses import replace
from heapq import nlargest
from random import Random

from engine.board.cells import Shape
from engine.board.shrinking import without_a_part
from engine.puzzle import Cases
from engine.puzzles.shark_duplication.events import any_stuck
from engine.puzzles.shark_duplication.rules import Rules
from engine.puzzles.shark_duplication.sea import Phase, Sea, per_cell
from engine.puzzles.shark_duplication.setup import (
    FISH_COUNTS,
    HEADINGS,
    PROMISED_FISH,
    ROUNDS,
    SIZE,
    Setup,
)
from engine.simulation.rules import with_mistakes
from engine.simulation.timeline import Outcome

_SCREENING = (
    "1 11\n3 4 8\n1 4\n",
    "3 10\n2 1 5\n1 2 7\n1 1 3\n1 3\n",
)
_EDGES = (
    # One round; nothing within the shark's reach; every fish on the shark's cell.
    "1 1\n1 1 1\n4 4\n",
    "1 3\n4 4 5\n1 1\n",
    "10 6\n" + "".join(f"2 2 {heading}\n" for heading in (1, 2, 3, 4, 5, 6, 7, 8, 1, 1)) + "2 2\n",
    # Ten fish alike, in a corner beside the shark.
    "10 9\n" + "1 1 2\n" * 10 + "1 2\n",
    # All hundred rounds.
    "1 100\n4 1 2\n2 1\n",
    # The answer still changes in the hundredth round.
    "2 100\n4 3 6\n4 3 1\n2 2\n",
    # Close to the million fish that the statement allows.
    "2 30\n3 1 1\n3 1 4\n1 3\n",
)
_AIMS = ("stuck", "repeated kill", "return", "no prey")
_TRIES = 4
_RULES = with_mistakes(Rules, ())

_Rounds = list[dict[str, Sea]]
"""The state after each phase of each round."""


def generate(random: Random, scale: float) -> Setup:
    """Generates an input, trying a few times for one in which a rare rule comes into play.

    Ties need no such help, as they come by themselves.
    """
    aim = random.choice(_AIMS)
    for _ in range(_TRIES):
        setup, played = _cut_to_size(_scattered(random, scale), PROMISED_FISH ** (0.5 + scale / 2))
        if any(_meets(aim, seas[Phase.CAST], seas[Phase.HUNT]) for seas in played):
            break
    return setup


def unusual(random: Random, scale: float) -> Setup:
    """Generates a short run with many fish, of which some share a cell or are under the shark."""
    cells = random.choices(Shape.square(SIZE).cells(), k=random.choice([2, 4, 12]))
    count = random.choice([FISH_COUNTS.high, random.randint(1, FISH_COUNTS.high)])
    fish = tuple((random.choice(cells), HEADINGS[random.randint(1, 8)]) for _ in range(count))
    setup = Setup(random.randint(1, 9 + round(20 * scale)), fish, random.choice(cells))
    return _cut_to_size(setup, 2000)[0]


def extremes(random: Random) -> Iterator[Setup]:
    """Generates runs from each cell with the most fish, the longest runs and the largest meals."""
    cells = Shape.square(SIZE).cells()
    for shark in cells:
        group = random.choice(cells), HEADINGS[random.randint(1, 8)]
        yield Setup(random.randint(1, 8), (group,) * FISH_COUNTS.high, shark)
    # In most runs the fish double every few rounds, and pass a million long before round 100.
    tried = (replace(_scattered(random, 0), rounds=ROUNDS.high) for _ in range(60))
    cut = (_cut_to_size(setup, 300)[0] for setup in tried)
    yield from nlargest(6, cut, key=lambda setup: (setup.rounds, len(setup.fish)))
    # The shark's choice then rests on counts that do not fit 16 bits.
    tried = (replace(_scattered(random, 0.5), rounds=ROUNDS.high) for _ in range(40))
    runs = (_cut_to_size(setup, PROMISED_FISH / 2) for setup in tried)
    yield from (setup for setup, _ in nlargest(3, runs, key=lambda run: _largest_meal(run[1])))


def _largest_meal(played: _Rounds) -> int:
    """Returns the most fish that the shark eats on one cell."""
    meals = (
        fish
        for seas in played
        for left in [per_cell(seas[Phase.HUNT].fish)]
        for cell, fish in per_cell(seas[Phase.SWIM].fish).items()
        if cell not in left
    )
    return max(meals, default=0)


def _scattered(random: Random, scale: float) -> Setup:
    """Returns a random input. Half of the time the fish crowd a corner, to be easily boxed in."""
    lines = random.choice([range(1, SIZE + 1)] * 2 + [range(1, 3), range(SIZE - 1, SIZE + 1)])
    count = random.randint(1, 3 + round((FISH_COUNTS.high - 3) * min(2 * scale, 1)))
    fish = (
        ((random.choice(lines), random.choice(lines)), HEADINGS[random.randint(1, 8)])
        for _ in range(count)
    )
    rounds = random.randint(2 + round(60 * scale**2), 16 + round((ROUNDS.high - 16) * scale**2))
    return Setup(rounds, tuple(fish), (random.randint(1, SIZE), random.randint(1, SIZE)))


def _cut_to_size(setup: Setup, most_fish: float) -> tuple[Setup, _Rounds]:
    """Ends an input before the fish pass a number, and also returns the rounds until then."""
    sea, played = _RULES.start(setup), _Rounds()
    while len(played) < setup.rounds:
        seas = dict(_RULES.play_round(setup, sea))
        sea = seas[Phase.DUPLICATE]
        if sea.population > most_fish:
            break
        played.append(seas)
    return replace(setup, rounds=len(played)), played


def _meets(aim: str, before: Sea, after: Sea) -> bool:
    if aim == "stuck":
        return any_stuck(_RULES, before, after)
    kills = {cell for cell, smell in after.smells.items() if smell.dated == after.round}
    if aim == "repeated kill":
        return bool(kills & before.smells.keys())
    return before.shark in kills if aim == "return" else not kills


def smaller(setup: Setup) -> Iterator[Setup]:
    sooner = range(1, setup.rounds)
    yield from (replace(setup, rounds=rounds) for rounds in sooner[:: 1 + len(sooner) // 16])
    yield replace(setup, rounds=setup.rounds - 1)
    yield from (replace(setup, fish=fish) for fish in without_a_part(setup.fish))
    yield from (replace(setup, fish=(one,)) for one in setup.fish)


def work(run: Outcome) -> int:
    return run.chart_total


CASES = Cases(_SCREENING, _EDGES, generate, unusual, extremes, smaller, work, count=500)
