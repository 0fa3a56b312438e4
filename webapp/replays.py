"""A replay: one input of one puzzle, played through."""

from dataclasses import dataclass
from functools import lru_cache
from typing import Any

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

    def nearest(self, step: int) -> int:
        return min(max(step, 0), self.timeline.last)


@lru_cache(maxsize=64)
def open_replay(puzzle: AnyPuzzle, token: str) -> Replay:
    """Raises `BrokenLinkError`."""
    setup = links.decode(puzzle, token)
    return Replay(puzzle, presentation(puzzle), token, setup, puzzle.play(setup))


def replay_of(puzzle: AnyPuzzle, text: str) -> Replay:
    """Raises `InputError`."""
    return open_replay(puzzle, links.encode(puzzle, puzzle.read(text)))
