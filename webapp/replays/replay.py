"""Defines a replay, which is one input of one puzzle, played through."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import Any, ClassVar

from engine.puzzle import AnyPuzzle
from engine.reading.problems import InputWarning
from engine.reading.setup import Setup
from engine.simulation.timeline import Timeline
from webapp.presentation.puzzle import Presentation, presentation
from webapp.replays import tokens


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
    def mistake_ids(self) -> str | None:
        return None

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

    def size_in_bytes(self) -> int:
        return len(self.token) + self.timeline.size_in_bytes()

    def context(self, index: int) -> dict[str, Any]:
        step = self.timeline[index]
        scene = self.presentation.scene(step, self.setup)
        return {"playable": self, "index": index, "replay": self, "step": step, "scene": scene}

    def warnings(self) -> list[InputWarning]:
        return [*self.puzzle.warnings(self.setup), *self.timeline.warnings]


def uncached_replay(puzzle: AnyPuzzle, setup: Setup, token: str | None = None) -> Replay:
    """Plays an input without caching or storing it, as suits a text that is still being typed."""
    token = token or tokens.encode(puzzle, setup)
    return Replay(puzzle, presentation(puzzle), token, setup, puzzle.play(setup))
