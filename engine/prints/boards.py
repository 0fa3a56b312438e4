"""Builds the print rules of a puzzle whose solutions keep a grid of numbers."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache, partial
from itertools import combinations
from typing import Any

from engine.board.cells import Cell
from engine.board.grid import Grid
from engine.prints.grids import grids
from engine.prints.likeness import is_alike
from engine.prints.listings import NUMBER
from engine.prints.printed import Values
from engine.prints.rules import AnyStep, Meaning, PrintRules, Steps

_TRUTHS = {"true": "1", "false": "0"}
_LATEST = 12
_NEARLY_ALL = 0.95
_SLACK = 2
"""How many cells a plausible bug may spoil, besides those that the rules have just changed."""


@dataclass(frozen=True)
class Board:
    """One way in which a program may keep the board."""

    name: str
    of: Callable[[Any], Grid]
    """Returns the grid that such a program holds in a state."""
    flags: bool = False
    """Whether a cell is only compared as 0 or not, because programs mark it as they like."""
    ignored: Callable[[Any], Iterable[Cell]] = lambda state: ()
    """Returns the cells that are not compared in a state."""
    negatives_are_empty: bool = False
    """Whether a program may mark an empty cell with a negative number."""
    is_patterned: bool = False
    """Whether the boards of different inputs often look much the same."""
    facts: Mapping[str, str] = field(default_factory=dict, compare=False)

    def wrong_cells(self, values: Values, step: AnyStep) -> set[Cell]:
        differing = self._plain(values).items() ^ _shown(self.of(step.state), self.flags).items()
        return {cell for cell, _ in differing}.difference(self.ignored(step.state))

    def differs_at(self, values: Values, state: object, cells: Iterable[Cell]) -> bool:
        """Says whether any of a few cells is wrong. It is far quicker than `wrong_cells`."""
        cells = set(cells).difference(self.ignored(state))
        grid, printed = (
            self.of(state),
            self._plain({at: values[at] for at in cells & values.keys()}),
        )
        held = {at: "1" if self.flags else str(grid[at]) for at in cells if grid[at]}
        return printed != held

    def is_plausible_bug(self, values: Values, steps: Steps, index: int) -> bool:
        """Says whether a wrong board is close enough to the right one for a bug to explain it.

        An unrelated array of the same size is further off, in its cells or in its total.
        """
        printed, step = self._plain(values), steps(index)
        if not all(map(NUMBER.fullmatch, printed.values())):
            return False
        earlier = index
        while earlier and steps(earlier).round == step.round:
            earlier -= 1
        right, before = (_shown(self.of(each.state), self.flags) for each in (step, steps(earlier)))
        changed = {cell for cell, _ in right.items() ^ before.items()}
        total, right_total = (sum(map(int, each.values())) for each in (printed, right))
        is_near = abs(total - right_total) <= max(right_total // 2, 9)
        return is_near and len(self.wrong_cells(values, step)) <= 2 * len(changed) + _SLACK

    def is_alike(self, values: Values, steps: Steps, index: int) -> bool:
        """Says whether a wrong board is made of what this grid held in the latest steps."""
        if self.flags:
            # Flags are too coarse: many inputs have the same ones.
            return False
        grids = [self.of(steps(at).state) for at in range(max(index - _LATEST, 0), index + 1)]
        shown = [_shown(grid, self.flags) for grid in grids]
        least = _NEARLY_ALL if self.is_patterned else 0
        return is_alike(self._plain(values), shown, grids[0].shape, least)

    def _plain(self, values: Values) -> Values:
        if self.negatives_are_empty:
            return {at: value for at, value in values.items() if not value.startswith("-")}
        if not self.flags:
            return values
        return {at: "1" for at, value in values.items() if _TRUTHS.get(value.lower()) != "0"}


@lru_cache(maxsize=24)
def _shown(grid: Grid, as_flags: bool) -> Values:
    return {cell: "1" if as_flags else str(value) for cell, value in grid.occupied().items()}


def any_phases(phases: Sequence[str], quiet: Iterable[str] = ()) -> list[tuple[int, ...]]:
    """Returns every combination of phases after which a program may print, the likeliest first.

    Those with `quiet` phases come last, so a difference is blamed on a phase that moves something.
    """
    numbers = range(1, len(phases) + 1)
    unlikely = {phases.index(phase) + 1 for phase in quiet}
    every = [pattern for count in numbers for pattern in combinations(numbers, count)]
    return sorted(every, key=lambda each: (len(unlikely & set(each)), len(phases) not in each))


def grid_prints(
    boards: Sequence[Board],
    phase_words: Mapping[str, str],
    patterns: Sequence[tuple[int, ...]],
    *,
    varying: bool = False,
    side_grids: int = 0,
    pieces: Callable[[Any], Iterable[Cell]] = lambda state: (),
) -> PrintRules:
    """Returns the print rules of a puzzle whose programs may keep any of these boards.

    `phase_words` must list every phase, in order. `PrintRules` describes the other options.
    """
    return PrintRules(
        layouts=(grids,),
        meanings=lambda first, layout: boards,
        phases=tuple(phase_words),
        patterns=patterns,
        is_plausible_bug=partial(_is_plausible_for_any, boards),
        side_grid=partial(_wrong_as_any, boards) if len(boards) > 1 else None,
        side_grids=side_grids,
        differs_at=partial(_differs_at, boards),
        right_grid=partial(_right_grid, boards),
        is_alike=lambda *compared: any(board.is_alike(*compared) for board in boards),
        pieces=pieces,
        phase_words=phase_words,
        varying=varying,
    )


def _is_plausible_for_any(
    boards: Sequence[Board], values: Values, wrong: set[Cell], steps: Steps, index: int
) -> bool:
    return index > 0 and any(
        board.wrong_cells(values, steps(index)) == wrong
        and board.is_plausible_bug(values, steps, index)
        for board in boards
    )


def _differs_at(
    boards: Sequence[Board],
    meaning: Meaning | None,
    values: Values,
    state: object,
    cells: set[Cell],
) -> bool:
    meant = (board for board in boards if meaning in (None, board))
    return all(board.differs_at(values, state, cells) for board in meant)


def _right_grid(
    boards: Sequence[Board], values: Values, wrong: set[Cell], step: AnyStep
) -> Grid | None:
    compared = min(boards, key=lambda board: len(board.wrong_cells(values, step) ^ wrong))
    return compared.of(step.state)


def _wrong_as_any(boards: Sequence[Board], values: Values, steps: Steps, index: int) -> set[Cell]:
    return min((board.wrong_cells(values, steps(index)) for board in boards), key=len)
