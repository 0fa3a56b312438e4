"""Pairs a replay with a run of the same input that makes one or two known mistakes."""

from dataclasses import dataclass
from typing import Any, NamedTuple

from engine.board.cells import Cell
from engine.diagnosis.cases import Hypothesis
from engine.puzzle import AnyPuzzle
from engine.simulation.comparison import Comparison
from engine.simulation.timeline import Step, Timeline
from webapp.presentation.scene import WHOLE_UP_TO, WINDOW_SPAN, Scene
from webapp.replays import tokens
from webapp.replays.replay import Playable, Replay


class Side(NamedTuple):
    """One of the two runs, at one step of the comparison."""

    name: str
    timeline: Timeline[Any, Any]
    step: Step[Any, Any]
    scene: Scene
    focus: Cell
    """The cell to keep in view on a large board."""


@dataclass(frozen=True)
class SideBySide(Playable):
    puzzle: AnyPuzzle
    token: str
    replay: Replay
    mistakes: Hypothesis
    runs: Comparison

    frame_template = "compare/_frame.html"

    @property
    def last(self) -> int:
        return self.runs.last

    @property
    def right(self) -> Replay:
        return self.replay

    @property
    def is_cropped(self) -> bool:
        """Tells whether only a window of each board is shown."""
        return max(self.replay.setup.shape) > WHOLE_UP_TO

    @property
    def cells_across(self) -> int:
        return 2 * (WINDOW_SPAN if self.is_cropped else self.replay.drawn_size)

    @property
    def opening_step(self) -> int:
        return self.runs.first_difference or 0

    def size_in_bytes(self) -> int:
        return self.replay.size_in_bytes() + self.runs.wrong.size_in_bytes() + 8 * self.last

    @property
    def mistake_ids(self) -> str:
        return tokens.join_mistakes(self.mistakes)

    def context(self, index: int) -> dict[str, Any]:
        indices, differing = self.runs.indices(index), self.runs.differing_cells(index)
        sides = []
        for name, run, at in zip(
            ("right", "wrong"), (self.runs.right, self.runs.wrong), indices, strict=True
        ):
            scene = self.replay.presentation.scene(step := run[at], self.replay.setup)
            opens = differing and index == self.runs.first_difference
            sides.append(Side(name, run, step, scene, differing[0] if opens else scene.focus))
        right, wrong = sides
        right_waits = index > 0 and self.runs.indices(index - 1)[0] == right.step.index
        return {
            "playable": self,
            "index": index,
            "replay": self.replay,
            "step": right.step,
            "scene": right.scene,
            "sides": sides,
            "latest": wrong.step if right_waits else right.step,
            "so_far": {side.name: side.timeline.answer_so_far(side.step.index) for side in sides},
            "differing": differing,
        }


def compare(replay: Replay, mistakes: Hypothesis) -> SideBySide:
    runs = Comparison(replay.timeline, replay.puzzle.play(replay.setup, mistakes))
    return SideBySide(replay.puzzle, replay.token, replay, mistakes, runs)
