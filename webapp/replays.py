"""A replay: one input of one puzzle, played through."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, ClassVar

from engine.faults import Oddity
from engine.puzzle import AnyPuzzle, Setup
from engine.timeline import Timeline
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

    def context(self, index: int) -> dict[str, Any]:
        step = self.timeline[index]
        scene = self.presentation.scene(step, self.setup)
        return {"reel": self, "index": index, "replay": self, "step": step, "scene": scene}

    def scene(self, index: int) -> Scene:
        return self.presentation.scene(self.timeline[index], self.setup)

    def oddities(self) -> list[Oddity]:
        return [*self.puzzle.oddities(self.setup), *self.timeline.oddities]


@lru_cache(maxsize=64)
def open_replay(puzzle: AnyPuzzle, token: str) -> Replay:
    """Raises `BrokenLinkError`."""
    return _played(puzzle, token, links.decode(puzzle, token))


def replay_of(puzzle: AnyPuzzle, text: str) -> Replay:
    """Raises `InputError`."""
    return open_replay(puzzle, links.encode(puzzle, puzzle.read(text)))


def passing_replay(puzzle: AnyPuzzle, setup: Setup) -> Replay:
    """Not cached, so that someone who types does not push out what others are watching."""
    return _played(puzzle, links.encode(puzzle, setup), setup)


def _played(puzzle: AnyPuzzle, token: str, setup: Setup) -> Replay:
    return Replay(puzzle, presentation(puzzle), token, setup, puzzle.play(setup))
