"""Stores the states of a run: all of them while they fit, and otherwise only checkpoints."""

import math
from array import array
from bisect import bisect_left
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import chain, islice, pairwise
from typing import Generic, TypeVar

from engine.progress import track
from engine.simulation.memory import bytes_held
from engine.simulation.packing import CHUNK, PackedStates

State = TypeVar("State")
Round = Sequence[State] | PackedStates[State]

BUDGET = 12_000_000
"""Roughly the most bytes that one run's states take. Legal runs of most puzzles need less."""
_FEWEST_RECENT, _MOST_RECENT = 2, 48


class StateStore(Generic[State]):
    """Gives the state after any step of a run.

    It keeps every state until they outgrow the budget. From then on it keeps a checkpoint, which
    is the state at the end of a round, for every so many rounds, and plays forward from one when
    a step is asked for. Half of the budget is for checkpoints, and half for recent rounds.
    A very long round is always kept, compressed.
    """

    def __init__(
        self, start: State, play_round: Callable[[State], Sequence[State]], state_bytes: int
    ) -> None:
        """Starts a store that holds only step 0.

        `state_bytes` is a high guess at one state's size, so that a small run is never measured.
        """
        self.round_ends = array("q", [0])
        self._play_round = play_round
        self._kept: list[Round[State]] = [(start,)]
        """The states of every round or, once `_spacing` is set, each checkpoint alone."""
        self._long: dict[int, PackedStates[State]] = {}
        self._spacing = 0
        """The number of rounds from one checkpoint to the next."""
        self._recent: dict[int, Round[State]] = {}
        """The states of the rounds that were recently played again, with the least useful last."""
        self._round_bytes = self._added_bytes = 0
        """The size of one round's states alone, and what they add to those of the round before."""
        self._weigh_at = BUDGET // state_bytes

    def add_round(self, playing: Iterator[State]) -> State:
        """Stores the states of the next round as they are played, and returns the last."""
        round = len(self.round_ends)
        states: Round[State] = tuple(islice(playing, CHUNK))
        if len(states) == CHUNK:
            states = self._long[round] = PackedStates(chain(states, playing))
        self.round_ends.append(self.round_ends[-1] + len(states))
        if not self._spacing:
            self._kept.append(states)
        elif round % self._spacing == 0:
            self._kept.append((states[-1],))
        if self._count_kept() > self._weigh_at:
            self._keep_to_budget(states)
        return states[-1]

    def _count_kept(self) -> int:
        return len(self._kept) if self._spacing else self.round_ends[-1] + 1

    @property
    def reserved_bytes(self) -> int:
        """The memory that is set aside for recent rounds, and may be filled later."""
        return max(BUDGET // 2, _FEWEST_RECENT * self._round_bytes) if self._spacing else 0

    def __getitem__(self, index: int) -> State:
        round = bisect_left(self.round_ends, index)
        if not self._spacing or round == 0:
            states = self._kept[round]
        else:
            states = self._long.get(round) or self._recent.get(round) or self._play_again(round)
        return states[index - self.round_ends[round] - 1]

    def __iter__(self) -> Iterator[State]:
        if not self._spacing:
            yield from chain.from_iterable(track(self._kept))
            return
        states = self._kept[0]
        yield from states
        for round in track(range(1, len(self.round_ends)), len(self.round_ends)):
            states = self._long.get(round) or self._play_round(states[-1])
            yield from states

    def _keep_to_budget(self, latest: Round[State]) -> None:
        size = bytes_held(self._kept)
        self._round_bytes = max(self._round_bytes, bytes_held(latest))
        if not self._spacing and size > BUDGET:
            self._added_bytes = size // (len(self.round_ends) - 1)
            self._kept, self._spacing = [(states[-1],) for states in self._kept], 1
            size = bytes_held(self._kept)
        budget = BUDGET // 2 if self._spacing else BUDGET
        while size > budget and len(self._kept) > 1:
            self._kept, self._spacing = self._kept[::2], 2 * self._spacing
            size = bytes_held(self._kept)
        # Measuring takes milliseconds, so wait until the budget is likely to be used up.
        self._weigh_at = int(self._count_kept() * min(max(budget / size, 1.1), 4))

    def _play_again(self, round: int) -> Round[State]:
        """Plays up to a round from the nearest known state before it."""
        # A copy, because several threads may read one timeline.
        recent = dict(self._recent)
        checkpoint = (round - 1) // self._spacing
        start = max([checkpoint * self._spacing, *(known for known in recent if known < round)])
        states = recent.get(start) or self._kept[checkpoint]
        for number in track(range(start + 1, round + 1)):
            states = self._long.get(number) or self._play_round(states[-1])
            if _is_worth_keeping(number, round):
                recent[number] = states
        self._recent = {number: recent[number] for number in self._rounds_to_keep(recent, round)}
        return states

    def _rounds_to_keep(self, rounds: Iterable[int], wanted: int) -> list[int]:
        """Picks as many rounds as fit the budget: first those that lead to the wanted one."""
        ranked = sorted(
            rounds, key=lambda at: abs(wanted - at) if _is_worth_keeping(at, wanted) else math.inf
        )[:_MOST_RECENT]
        while len(ranked) > _FEWEST_RECENT and self._bytes_of(ranked) > BUDGET // 2:
            ranked.pop()
        return ranked

    def _bytes_of(self, rounds: Iterable[int]) -> int:
        """Estimates the size of some rounds' states, which share more the closer they are."""
        gaps = (later - earlier for earlier, later in pairwise(sorted(rounds)))
        whole = self._round_bytes
        return whole + sum(min(gap * self._added_bytes, whole) for gap in gaps)


def _is_worth_keeping(number: int, wanted: int) -> bool:
    """Picks rounds at doubling distances from the wanted one, which makes stepping back quick."""
    return abs(wanted - number) <= number & -number
