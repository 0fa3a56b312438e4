"""Reads what a browser saw of a program's variables. It holds values, but no name and no code."""

from collections.abc import Sequence
from typing import Any

from flask import abort, request

from engine.puzzle import AnyPuzzle
from engine.simulation.facts import Kind
from engine.watching.outcomes import Outcome
from engine.watching.report import Choice, Conclusion, Differences, Move, Watch
from engine.watching.runs import most_steps
from webapp.replays.replay import Replay
from webapp.replays.watched import Watched
from webapp.web.pages import replay_cache

_MOST_CHOICES, _MOST_MOVES = 40, 1000
_ITEM_LENGTHS = {Kind.TALLIES: 8, Kind.POSITIONS: 2}
_VALUE_LENGTHS = {Kind.POSITION: 2, Kind.HEADING: 2, Kind.COUNTER: 1}


def read_watched(puzzle: AnyPuzzle) -> Watched:
    """Reads the request's JSON. Anything that our page would not send is a bad request."""
    try:
        sent = request.get_json()
        replay = replay_cache().replay_of(puzzle, sent["input"])
        choices, ending = sent["watch"]
        reader = _Reader(replay, [fact for fact, *_ in choices[:_MOST_CHOICES]])
        watch = Watch(list(map(reader.choice, choices)), ending and reader.conclusion(ending, None))
        chosen = watch.believed if sent["chosen"] is None else sent["chosen"]
        return Watched(replay, watch, {_below(len(choices), index) for index in chosen})
    except (ValueError, TypeError, LookupError, AttributeError, OverflowError):
        abort(400)


class _Reader:
    def __init__(self, replay: Replay, facts: Sequence[str]) -> None:
        kinds = {fact.id: fact.kind for fact in replay.puzzle.facts}
        self._facts, self._kinds = facts, [kinds[fact] for fact in facts]
        self._steps = min(len(replay.timeline), most_steps(replay.timeline.shape))
        self._cells = len(replay.timeline.shape.cells())

    def choice(self, fields: Sequence[Any]) -> Choice:
        fact, _, origin, is_believed, samples, parting = fields
        kind = self._kinds[self._facts.index(fact)]
        return Choice(
            fact,
            (),
            None if origin is None else int(origin),
            bool(is_believed),
            [
                (_below(self._steps, step), self._differences(kind, found))
                for step, found in samples
            ],
            parting and self.conclusion(parting, kind),
        )

    def conclusion(self, fields: Sequence[Any], kind: Kind | None) -> Conclusion:
        outcome, step, agreed, found, writer, lines, moves = fields
        if (Outcome(outcome) is Outcome.DIFFERS) != bool(kind):
            raise ValueError
        return Conclusion(
            Outcome(outcome),
            None if step is None else _below(self._steps, step),
            _below(self._steps + 1, agreed + 1) - 1,
            self._differences(kind, found) if kind else [],
            writer and int(writer),
            list(map(int, lines)),
            [self._move(*move) for move in moves[-_MOST_MOVES:]],
        )

    def _move(self, line: int, changes: Sequence[Any]) -> Move:
        indexes = [(_below(len(self._kinds), at), found) for at, found in changes]
        return Move(int(line), [(at, self._differences(self._kinds[at], f)) for at, f in indexes])

    def _differences(self, kind: Kind, found: Any) -> Differences:  # noqa: ANN401 - JSON
        if found is None:
            return None
        length = _VALUE_LENGTHS.get(kind, self._cells)
        return [(_below(length, at), _item(kind, item)) for at, item in found]


def _item(kind: Kind, item: Any) -> object:  # noqa: ANN401 - JSON
    if item is None and kind.is_numbered:
        return None
    if kind in _ITEM_LENGTHS:
        return tuple(int(item[at]) for at in range(_ITEM_LENGTHS[kind]))
    return int(item)


def _below(count: int, index: int) -> int:
    if not 0 <= int(index) < count:
        raise ValueError
    return int(index)
