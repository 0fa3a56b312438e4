"""Pairs a replay with what was seen of a user's program on the same input."""

from collections.abc import Collection, Iterator, Mapping
from typing import NamedTuple

from engine.board.cells import Cell
from engine.progress import CachedProperty
from engine.simulation.facts import Fact, Flat
from engine.watching.report import Differences, Watch, applied, differing_cells
from webapp.replays.replay import Replay

_MOST_STEPS, _MOST_MOVES = 60, 40


class Seen(NamedTuple):
    """A watched variable at one moment, beside the right value."""

    fact: Fact
    right: Flat
    differences: Differences

    @property
    def value(self) -> Flat:
        return applied(self.fact.kind, self.differences, self.right)


State = Mapping[int, Seen]
"""What each chosen variable holds, by its index among the choices."""


class Watched:
    def __init__(self, replay: Replay, watch: Watch, chosen: Collection[int]) -> None:
        self.replay, self.watch, self.chosen = replay, watch, sorted(chosen)
        self.index, self.conclusion = watch.first(chosen)
        step = self.conclusion and self.conclusion.step
        agreed = max(self.conclusion.agreed, 0) if self.conclusion else 0
        self.step = agreed if step is None else step
        """The step that is shown first."""
        self.facts = {fact.id: fact for fact in replay.puzzle.facts}

    @CachedProperty
    def steps(self) -> list[int]:
        """The steps around the one shown first at which some chosen variable was seen."""
        seen = {step for index in self.chosen for step, _ in self.watch.choices[index].samples}
        nearest = sorted({self.step, *seen}, key=lambda step: abs(step - self.step))
        return sorted(nearest[:_MOST_STEPS])

    @CachedProperty
    def _rights(self) -> dict[str, list[Flat]]:
        ids = {self.watch.choices[index].fact for index in self.chosen}
        count = self.steps[-1] + 1
        return {id: list(self.facts[id].through(self.replay.timeline, count)) for id in ids}

    def seen(self, index: int, step: int, differences: Differences) -> Seen:
        id = self.watch.choices[index].fact
        return Seen(self.facts[id], self._rights[id][step], differences)

    def state(self, step: int) -> State:
        """Returns the variables that were seen at a step."""
        return {
            index: self.seen(index, step, differences)
            for index in self.chosen
            for at, differences in self.watch.choices[index].samples
            if at == step
        }

    def moves(self) -> Iterator[tuple[int, State | None]]:
        """Yields each line that ran, with the state after it if that is new. 0 is the start."""
        moves, state = self.conclusion.moves if self.conclusion else (), dict[int, Seen]()
        left = sum(bool(move.changes) for move in moves)
        for move in moves:
            own = {at: found for at, found in move.changes if at in self.chosen}
            state = state | {at: self.seen(at, self.step, found) for at, found in own.items()}
            left -= bool(move.changes)
            if left <= _MOST_MOVES:
                yield move.line, state if own or left == _MOST_MOVES or not move.line else None

    def cells(self, seen: Seen) -> list[Cell]:
        shape = self.replay.timeline.shape
        return differing_cells(seen.fact.kind, seen.differences, seen.right, shape)
