"""A replay: one input of one puzzle, played through."""

from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from engine.faults import Oddity
from engine.puzzle import AnyPuzzle, Setup
from engine.timeline import Timeline
from webapp import links
from webapp.board import Scene
from webapp.presentation import Presentation, presentation


@dataclass(frozen=True)
class Replay:
    puzzle: AnyPuzzle
    presentation: Presentation
    token: str
    setup: Setup
    timeline: Timeline[Any, Any]

    def scene(self, index: int) -> Scene:
        return self.presentation.scene(self.timeline[index], self.setup)

    def oddities(self) -> list[Oddity]:
        return [*self.puzzle.oddities(self.setup), *self.timeline.oddities]

    def nearest(self, step: int) -> int:
        return min(max(step, 0), self.timeline.last)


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
