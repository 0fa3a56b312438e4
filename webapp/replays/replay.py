"""Defines a replay, which is one input of one puzzle, played through."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, ClassVar

from engine.board.cells import Cell
from engine.progress import CachedProperty, track
from engine.puzzle import AnyPuzzle
from engine.reading.problems import InputWarning
from engine.reading.setup import Setup
from engine.simulation.timeline import Mark, Timeline
from webapp.presentation.puzzle import Presentation, presentation
from webapp.replays import tokens
from webapp.work.sharing import SharedWork

_marking = SharedWork[list[Mark]]()


class Playable(ABC):
    """Anything that the player can step through: a replay, or two runs side by side."""

    puzzle: AnyPuzzle
    token: str
    frame_template: ClassVar[str]

    @property
    @abstractmethod
    def last(self) -> int: ...

    @abstractmethod
    def size_in_bytes(self) -> int:
        """Estimates the memory that it holds."""

    @property
    @abstractmethod
    def right(self) -> "Replay":
        """The replay of the right run."""

    @property
    def cells_across(self) -> int:
        """How many cells a picture of it is wide."""
        return self.right.drawn_size

    @property
    def mistake_ids(self) -> str | None:
        return None

    @property
    def opening_step(self) -> int:
        """The step at which a link without one opens."""
        return 0

    @abstractmethod
    def context(self, index: int) -> dict[str, Any]:
        """Returns the values that every template about one step is given."""

    def nearest(self, step: int) -> int:
        """Clamps a step number to the steps that exist."""
        return min(max(step, 0), self.last)


@dataclass(frozen=True)
class Replay(Playable):
    puzzle: AnyPuzzle
    presentation: Presentation
    token: str
    setup: Setup
    timeline: Timeline[Any, Any]

    frame_template = "player/_frame.html"

    @property
    def last(self) -> int:
        return self.timeline.last

    @property
    def right(self) -> "Replay":
        return self

    def size_in_bytes(self) -> int:
        return len(self.token) + self.timeline.size_in_bytes()

    def context(self, index: int) -> dict[str, Any]:
        step = self.timeline[index]
        scene = self.presentation.scene(step, self.setup)
        return {"playable": self, "index": index, "replay": self, "step": step, "scene": scene}

    @CachedProperty
    def drawn_size(self) -> int:
        """The side of the drawing area, in cells."""
        return self.presentation.scene(self.timeline[0], self.setup).size

    @CachedProperty
    def warnings(self) -> list[InputWarning]:
        return [*self.puzzle.warnings(self.setup), *self.timeline.warnings]

    @CachedProperty
    def marks(self) -> list[Mark]:
        return _marking.get(id(self), lambda: list(track(self.timeline.marks())))

    @CachedProperty
    def changes(self) -> Callable[[Cell], Sequence[int]]:
        """Gives the steps at which a cell changes. Finding them may play the whole run again."""
        return lru_cache(maxsize=4)(self.timeline.changes)


def uncached_replay(puzzle: AnyPuzzle, setup: Setup, token: str | None = None) -> Replay:
    """Plays an input without caching or storing it, as suits a text that is still being typed."""
    token = token or tokens.encode(puzzle, setup)
    return Replay(puzzle, presentation(puzzle), token, setup, puzzle.play(setup))


def start_of(puzzle: AnyPuzzle, setup: Setup, token: str | None = None) -> Replay:
    """Returns a replay of step 0 alone, which is enough to draw it and to link to the run."""
    token = token or tokens.encode(puzzle, setup)
    return Replay(puzzle, presentation(puzzle), token, setup, puzzle.play(setup, rounds=0))
