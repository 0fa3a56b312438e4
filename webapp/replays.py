"""A replay: one input of one puzzle, played through."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import Any, ClassVar

from engine.faults import Oddity
from engine.puzzle import AnyPuzzle
from engine.reading.setup import Setup
from engine.simulation.timeline import Timeline
from webapp import links
from webapp.board import Scene
from webapp.presentation import Presentation, presentation


class Reel(ABC):
    """What the player can scrub through."""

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
        """What every template about one step is given."""

    def nearest(self, step: int) -> int:
        return min(max(step, 0), self.last)


@dataclass(frozen=True)
class Replay(Reel):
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
        return {"reel": self, "index": index, "replay": self, "step": step, "scene": scene}

    def scene(self, index: int) -> Scene:
        return self.presentation.scene(self.timeline[index], self.setup)

    def oddities(self) -> list[Oddity]:
        return [*self.puzzle.oddities(self.setup), *self.timeline.oddities]


def passing_replay(puzzle: AnyPuzzle, setup: Setup, token: str | None = None) -> Replay:
    """Neither cached nor stored, as suits a text that someone is still typing; see `Library`."""
    token = token or links.encode(puzzle, setup)
    return Replay(puzzle, presentation(puzzle), token, setup, puzzle.play(setup))
