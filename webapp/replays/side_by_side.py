"""Pairs a replay with a run of the same input that makes one or two known mistakes."""

from dataclasses import dataclass
from typing import Any

from engine.diagnosis.cases import Hypothesis
from engine.puzzle import AnyPuzzle
from engine.simulation.comparison import Comparison
from webapp.replays import tokens
from webapp.replays.replay import Playable, Replay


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

    def size_in_bytes(self) -> int:
        return self.replay.size_in_bytes() + self.runs.wrong.size_in_bytes() + 8 * self.last

    @property
    def mistake_ids(self) -> str:
        return tokens.join_mistakes(self.mistakes)

    def context(self, index: int) -> dict[str, Any]:
        right, wrong = self.runs.indices(index)
        step = self.runs.wrong[wrong]
        return self.replay.context(right) | {
            "playable": self,
            "index": index,
            "wrong_step": step,
            "right_waits": index > 0 and self.runs.indices(index - 1)[0] == right,
            "wrong_scene": self.replay.presentation.scene(step, self.replay.setup),
            "so_far": {
                "right": self.runs.right.answer_so_far(right),
                "wrong": self.runs.wrong.answer_so_far(wrong),
            },
            "differing": self.runs.differing_cells(index),
        }


def compare(replay: Replay, mistakes: Hypothesis) -> SideBySide:
    runs = Comparison(replay.timeline, replay.puzzle.play(replay.setup, mistakes))
    return SideBySide(replay.puzzle, replay.token, replay, mistakes, runs)
