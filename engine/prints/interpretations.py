"""Lists every way in which some printed boards might be interpreted."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import product
from typing import NamedTuple

from engine.board.cells import Shape
from engine.prints.layout import Layout
from engine.prints.listings import NUMBER
from engine.prints.printed import Orientation, PrintedBoard
from engine.prints.rules import Meaning, PrintRules
from engine.simulation.timeline import START

MARKED = "marked"
"""The name of the schedule that follows the labels printed by our own code snippets."""
_DENSE_UP_TO = 20
"""The largest board size that may be crowded. On a larger board, most cells are always empty."""


class Slot(NamedTuple):
    """The place in a run at which a board is printed."""

    step: int
    side: bool = False
    """Whether the board is a second grid, printed beside the main one."""


@dataclass(frozen=True)
class Regular:
    """A schedule with boards at the same phases of every round, and perhaps at the start."""

    name: str
    lead: tuple[Slot, ...]
    """The slots before the first round."""
    cycle: tuple[Slot, ...]
    """The slots of the first round. They repeat every `period` steps."""
    period: int

    def slot(self, index: int, board: PrintedBoard) -> Slot | None:
        if index < len(self.lead):
            return self.lead[index]
        rounds, place = divmod(index - len(self.lead), len(self.cycle))
        return Slot(rounds * self.period + self.cycle[place].step, self.cycle[place].side)


@dataclass(frozen=True)
class Labelled:
    """A schedule in which each board's step is a number that is printed with it."""

    after: bool
    offset: int
    name: str = "labels"

    def slot(self, index: int, board: PrintedBoard) -> Slot | None:
        lines = board.after if self.after else [*board.before, board.label][::-1]
        number = next(filter(None, map(NUMBER.search, lines)), None)
        return Slot(int(number[0]) + self.offset) if number else None


@dataclass(frozen=True)
class Scattered:
    """A schedule with boards at some steps only, in order but in no pattern."""

    loose: bool = False
    """Whether a step may be printed several times, and in any of the grids that we know."""

    @property
    def name(self) -> str:
        return "any" if self.loose else "some"


Schedule = Regular | Labelled | Scattered
"""The rule for which step each printed board shows."""


@dataclass(frozen=True)
class Interpretation:
    """One way to understand prints: how boards are laid out, what they mean, and when they come."""

    layout: Layout
    orientation: Orientation
    meaning: Meaning
    schedule: Schedule

    @property
    def choices(self) -> dict[str, str]:
        """The parts that a user can correct, as they are named on the command line."""
        return {
            "layout": self.layout.name,
            "origin": str(self.orientation.origin),
            "axes": "column-row" if self.orientation.transposed else "row-column",
            "empty": self.orientation.empty,
            "values": ":".join([self.meaning.name, *self.meaning.facts.values()]),
            "steps": self.schedule.name,
        }

    def keeps_to(self, choices: Mapping[str, str]) -> bool:
        """Says whether this interpretation agrees with all of the given choices."""
        return not choices or choices.items() <= self.choices.items()


def interpretations(
    rules: PrintRules, shape: Shape, layout: Layout, first: PrintedBoard
) -> Iterator[Interpretation]:
    """Yields every interpretation that a layout and its first board allow, the plainest first."""
    schedules = list(_schedules(rules))
    axes = (False, True) if shape.rows == shape.columns else (False,)
    origins = (0, 1) if not first.rows or len(first.rows) > shape.rows else (0,)
    for transposed, origin in product(axes, origins):
        for empty in _empties(rules, max(shape), first):
            orientation = Orientation(shape, origin, transposed, empty)
            for meaning in rules.meanings(first.values(orientation), layout):
                yield from (
                    Interpretation(layout, orientation, meaning, each) for each in schedules
                )


def _empties(rules: PrintRules, size: int, first: PrintedBoard) -> list[str]:
    if not rules.guesses_empty or not first.rows:
        return ["0"]
    tally = Counter(value for row in first.rows for value in row)
    common = [value for value, _ in tally.most_common(4 if size <= _DENSE_UP_TO else 1)]
    return sorted(
        {*common, "0"} if size <= _DENSE_UP_TO else common,
        key=lambda each: (each != "0", -tally[each]),
    )


def _schedules(rules: PrintRules) -> Iterator[Schedule]:
    for sides in range(rules.side_grids + 1):
        for pattern, starts in product(rules.patterns, (True, False)):
            name = ",".join([START] * starts + [rules.phases[phase - 1] for phase in pattern])
            cycle = [Slot(phase) for phase in pattern]
            leads = [[Slot(0)], *_with_sides([Slot(0)], sides)] if starts else [[]]
            for lead, slots in product(leads, _with_sides(cycle, sides) if sides else [cycle]):
                yield Regular(name, tuple(lead), tuple(slots), len(rules.phases))
    yield from (Labelled(after, offset) for after in (False, True) for offset in (0, -1, 1))
    yield Labelled(after=False, offset=0, name=MARKED)
    yield from (Scattered(), Scattered(loose=True))


def _with_sides(slots: Sequence[Slot], count: int) -> list[list[Slot]]:
    """Returns the ways to add other grids: after or before each board, or once a round."""
    sides = [slot._replace(side=True) for slot in slots]
    if count != 1:
        # Any of so many grids can be taken for the main one, so one order is enough.
        groups = ([slot, *[side] * count] for slot, side in zip(slots, sides, strict=True))
        return [[slot for group in groups for slot in group]] if count else []
    each = [
        [slot for pair in zip(*order, strict=True) for slot in pair]
        for order in ((slots, sides), (sides, slots))
    ]
    once = [[*slots[:at], sides[max(at - 1, 0)], *slots[at:]] for at in range(len(slots) + 1)]
    return each + (once if len(slots) > 1 else [])
