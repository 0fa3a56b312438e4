"""The interface through which a puzzle describes its debug prints to the shared code."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Protocol

from engine.board.cells import Cell, Shape
from engine.board.grid import Grid
from engine.prints.layout import Layout
from engine.prints.printed import Values
from engine.reading.setup import Setup
from engine.simulation.rules import Mistake
from engine.simulation.timeline import Outcome, Step, Timeline

AnyStep = Step[Any, Any]
Steps = Callable[[int], AnyStep]


class Meaning(Protocol):
    """What the printed values stand for."""

    @property
    def name(self) -> str: ...

    @property
    def facts(self) -> Mapping[str, str]:
        """The values that it singles out, such as an apple's."""

    def wrong_cells(self, values: Values, step: AnyStep) -> set[Cell]: ...


@dataclass(frozen=True)
class PrintRules:
    """How programs for one puzzle may print their boards."""

    layouts: Sequence[Callable[[Sequence[str], Shape], Iterable[Layout]]]
    """Functions that suggest layouts from sample lines and the shape, the most detailed first."""
    meanings: Callable[[Values, Layout], Iterable[Meaning]]
    """Returns what the values may mean, given the first board and its layout."""
    phases: Sequence[str]
    """The phases of a round, in order."""
    patterns: Sequence[tuple[int, ...]]
    """The sets of phases, numbered from 1, after which a program may print, the likeliest first."""
    is_plausible_bug: Callable[[Values, set[Cell], Steps, int], bool]
    """Says whether a wrong board at a step could come from a bug, rather than be something else."""
    usual_meaning: str | None = None
    """Names the one meaning that a board or two can prove, where the others fit too easily."""
    guesses_empty: bool = False
    """Whether an empty cell may be printed as something other than 0."""
    ends_early: bool = False
    """Whether the last step is an ending, which need not be printed and can come too soon."""
    side_grid: Callable[[Values, Steps, int], set[Cell]] | None = None
    """Returns the wrong cells of another grid than the main one, such as the smells."""
    side_grids: int = 0
    """The most grids that programs commonly print beside the main one."""
    right_grid: Callable[[Values, set[Cell], AnyStep], Grid | None] = lambda *_: None
    """Returns the grid from which a printed one differs at some cells, if there is just one."""
    is_alike: Callable[[Values, Steps, int], bool] = lambda *_: False
    """Says whether a wrong board at a step keeps so much of this input that it comes from it."""
    differs_at: Callable[[Meaning | None, Values, Any, set[Cell]], bool] | None = None
    """Says whether a board differs from a state at one of a few cells, which speeds up a search.

    Without a meaning, it must differ from every grid of the state.
    """
    pieces: Callable[[Any], Iterable[Cell]] = lambda state: ()
    """Returns the cells on which a program may draw a marker in a state, such as the shark's."""
    phase_words: Mapping[str, str] = field(default_factory=dict)
    """For each phase, a regular expression for its labels."""
    varying: bool = False
    """Whether a round may lack a phase, or have it several times."""


class PrintingPuzzle(Protocol):
    """The part of a puzzle that is needed to compare prints with its runs."""

    @property
    def prints(self) -> PrintRules: ...

    @property
    def mistakes(self) -> Sequence[Mistake]: ...

    @property
    def answer_lines(self) -> int | None: ...

    def play(
        self, setup: Setup, mistakes: Iterable[Mistake] = (), rounds: int | None = None
    ) -> Timeline[Any, Any]: ...

    def outcome(self, setup: Setup, mistakes: Iterable[Mistake] = ()) -> Outcome: ...
