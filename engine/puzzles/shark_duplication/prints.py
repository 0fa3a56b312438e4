"""How the printed boards of Wizard Shark and Duplication are compared.

Only the number of fish on each cell counts, because programs number headings as they like.
"""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

from engine.board.cells import Cell, Shape
from engine.prints.boards import any_phases
from engine.prints.grids import cell_lists, grids
from engine.prints.likeness import is_alike
from engine.prints.listings import NUMBER, coordinates, records
from engine.prints.printed import Values
from engine.prints.rules import PrintRules, Steps
from engine.puzzles.shark_duplication.events import Event
from engine.puzzles.shark_duplication.sea import Phase, Sea, per_cell
from engine.puzzles.shark_duplication.setup import SIZE
from engine.simulation.timeline import Step

_ROUND = len(Phase)
_CAST, _SWIM, _HUNT, _FADE, _DUPLICATE = range(1, _ROUND + 1)


@dataclass(frozen=True)
class _Counts:
    name: str = "fish"
    facts: Mapping[str, str] = field(default_factory=dict, compare=False)

    def wrong_cells(self, values: Values, step: Step[Sea, Event]) -> set[Cell]:
        fish = per_cell(step.state.fish)
        return {at for at in {*values, *fish} if values.get(at, "0") != str(fish.get(at, 0))}


def wrong_smells(values: Values, steps: Steps, step: int) -> set[Cell]:
    """Returns the wrong cells of a printed grid of smells.

    A smell may be a countdown, a flag or a date, so only which cells smell is compared, at any time
    of the round. A grid of the duplicates that wait to land is accepted too.
    """
    if step == 0:
        return (
            set() if len(set(values.values())) <= 1 and len(values) in (0, SIZE**2) else set(values)
        )
    number = steps(step).round
    if not _Counts().wrong_cells(values, steps(_ROUND * (number - 1))):
        return set()
    positive = {
        at for at, value in values.items() if not value.startswith("-") and value.lower() != "false"
    }
    wrong = (
        shown ^ cells for cells in _smelling(steps, number) for shown in (positive, set(values))
    )
    return min(wrong, key=len)


def _smelling(steps: Steps, number: int) -> Iterator[set[Cell]]:
    """Yields the cells that smell, once for each span of rounds that a right program may keep.

    A cell counts if its latest catch lies in that span.
    """
    dates: dict[Cell, int] = {}
    for latest in range(number + 1):
        smells = steps(max(_ROUND * (latest - 1) + _HUNT, 0)).state.smells
        dates |= {cell: smell.dated for cell, smell in smells.items()}
        if latest >= number - 1:
            for earliest in (number - 1, number - 2, latest - 2, 0):
                yield {cell for cell, dated in dates.items() if dated >= earliest}


def is_plausible_bug(values: Values, wrong: set[Cell], steps: Steps, step: int) -> bool:
    """Says whether the total of fish is one that the round so far could have led to."""
    if step == 0 or not all(
        NUMBER.fullmatch(value) and int(value) > 0 for value in values.values()
    ):
        return False
    phase = (step - 1) % _ROUND + 1
    total, before = sum(map(int, values.values())), sum(steps(step - phase).state.fish.values())
    low, high = {_SWIM: (before, before), _DUPLICATE: (before, 2 * before)}.get(phase, (0, before))
    return phase != _CAST and low <= total <= high


def keeps_the_fish(values: Values, steps: Steps, step: int) -> bool:
    """Says whether a wrong board is made of the counts that the round so far has had."""
    counts = (per_cell(steps(at).state.fish) for at in range(max(step - _ROUND, 0), step + 1))
    boards = [{cell: str(count) for cell, count in each.items()} for each in counts]
    return is_alike(values, boards, Shape(SIZE, SIZE))


PRINTS = PrintRules(
    layouts=(cell_lists, grids, coordinates, records),
    meanings=lambda first, layout: [_Counts()],
    phases=tuple(Phase),
    patterns=any_phases(tuple(Phase), quiet=(Phase.CAST, Phase.FADE)),
    is_plausible_bug=is_plausible_bug,
    side_grid=wrong_smells,
    side_grids=1,
    is_alike=keeps_the_fish,
    pieces=lambda sea: (sea.shark,),
    phase_words={
        Phase.CAST: "cast|시전",
        Phase.SWIM: r"swim|fish.?mov|move.?fish|물고기\s?이동",
        Phase.HUNT: "hunt|shark|상어",
        Phase.FADE: "fade|smell|냄새",
        Phase.DUPLICATE: "dup|copy|clone|복제|복사",
    },
)
