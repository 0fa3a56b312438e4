"""Chooses the interpretation that best fits a program's prints."""

from collections import deque
from collections.abc import Iterator, Mapping
from itertools import islice
from typing import Any, NamedTuple

from engine.prints.alignment import Aligner, Attempt
from engine.prints.answers import Ending, read_ending, read_lines
from engine.prints.doubts import Cause, Doubt, Doubts
from engine.prints.evidence import CONVINCING, LOOSE_LAYOUTS, Evidence
from engine.prints.interpretations import (
    MARKED,
    Interpretation,
    Regular,
    Scattered,
    interpretations,
)
from engine.prints.layout import Layout, Lines
from engine.prints.printed import PrintedBoard
from engine.prints.rules import PrintingPuzzle
from engine.prints.stream import Stream
from engine.reading.setup import Setup
from engine.simulation.timeline import Timeline

_SAMPLE_LINES = 3000
_SAMPLE_CHARACTERS = 1_000_000
_SAMPLE_BOARDS = 24
_MOST_REPEATS = 3
_RICHNESS = {
    "counts": 3,
    "lists": 3,
    "grid": 2,
    "digits": 2,
    "coordinates": 1,
    "records": 1,
    "head": 0,
}
_SMALLEST_UNMISTAKABLE = 4
"""The narrowest board whose rows do not look like a pair of coordinates, with or without a step."""
_WEAK_CAUSES = (Cause.NO_MATCH, Cause.UNPROVEN)
"""The doubts that a wrong choice of layout raises too."""
_MARKS = ("@step ", "@round ")
"""The labels that our own code snippets print, which always stand above a grid."""


class _LayoutRank(NamedTuple):
    """How well a layout accounts for the prints. A greater value is better."""

    convincing: bool
    richness: int
    complete: bool
    matched: int


class Fitter:
    """Tries each way of interpreting some prints, and keeps the one that fits the run best."""

    def __init__(
        self,
        puzzle: PrintingPuzzle,
        setup: Setup,
        timeline: Timeline[Any, Any],
        stream: Stream,
        forced: Mapping[str, str],
    ) -> None:
        self.timeline = timeline
        self.aligner = Aligner(puzzle.prints, self.timeline, stream)
        self.options: dict[str, dict[str, Interpretation]] = {}
        """For each part of an interpretation, the choices that these prints allow."""
        self.doubt: Doubt | None = None
        """Why no attempt on the likeliest layout was trusted."""
        self._puzzle, self._setup, self._forced, self._stream = puzzle, setup, forced, stream
        self._rules, self._shape = puzzle.prints, setup.shape
        self._sample = list(_start_of(stream))
        self._is_marked = any(line.startswith(_MARKS) for _, line in self._sample)
        if self._is_marked:
            self._forced = {"layout": "grid", **forced}

    def best(self) -> Attempt | None:
        """Returns the best attempt, followed through all the prints, or None if none is trusted."""
        candidates = [each for each in map(self._candidate, self._layouts()) if each]
        tried = [(self.aligner.follow(options, boards), boards) for options, boards in candidates]
        tried.sort(key=lambda entry: _rank_of_layout(entry[0]), reverse=True)
        believed = None
        for attempts, boards in tried[:3]:
            if (
                believed
                and believed.interpretation.layout.name != attempts[0].interpretation.layout.name
            ):
                break
            chosen, certain = self._chosen(attempts, boards)
            if chosen and self.doubt and self.doubt.cause not in _WEAK_CAUSES:
                return None if chosen.failed_on or chosen.distinct < CONVINCING else chosen
            if chosen and certain:
                return chosen
            believed = believed or chosen
            if not believed and max(attempt.matched for attempt in attempts) >= CONVINCING:
                break
        return believed

    def ending(self, layout: Layout, last: PrintedBoard | None = None) -> Ending:
        """Reads the answer from around a layout's boards. Without `last`, it reads to the end."""
        if self._puzzle.answer_lines != 1:
            return read_lines(self._stream, self.timeline, self._puzzle.answer_lines)
        last = last or deque(layout.boards(self._stream), maxlen=1)[0]
        boards = list(islice(layout.boards(self._sample), _SAMPLE_BOARDS)) or [last]
        boards = [last if board.line == last.line else board for board in boards]
        return read_ending(boards, last, self._stream, self.timeline.answer)

    def _layouts(self) -> list[Layout]:
        """Returns the layouts to try. If the prints are plainly in one, looser ones are skipped."""
        sample = [line for _, line in self._sample]
        found = [layout for find in self._rules.layouts for layout in find(sample, self._shape)]
        if "layout" in self._forced or self._shape.columns < _SMALLEST_UNMISTAKABLE:
            return found
        for layout in found:
            if _is_plain(layout, self._sample):
                return [each for each in found if _RICHNESS[each.name] >= _RICHNESS[layout.name]]
        return found

    def _candidate(self, layout: Layout) -> tuple[list[Interpretation], list[PrintedBoard]] | None:
        boards = list(islice(layout.boards(self._sample), _SAMPLE_BOARDS))
        if not boards or _names_fixed_points(layout, boards):
            return None
        if len(boards) > 1 and boards[-1].is_last and self._is_cut():
            boards.pop()
        every = list(interpretations(self._rules, self._shape, layout, boards[0]))
        for interpretation in every:
            for part, choice in interpretation.choices.items():
                self.options.setdefault(part, {}).setdefault(choice, interpretation)
        allowed = [each for each in every if each.keeps_to(self._forced)]
        if not self._is_marked and "steps" not in self._forced:
            allowed = [each for each in allowed if each.schedule.name != MARKED]
        wanted = [each for each in allowed if not isinstance(each.schedule, Scattered)] or allowed
        return (wanted, boards) if allowed else None

    def _is_cut(self) -> bool:
        return next(islice(self._stream, len(self._sample), None), None) is not None

    def _chosen(
        self, attempts: list[Attempt], boards: list[PrintedBoard]
    ) -> tuple[Attempt | None, bool]:
        """Returns one layout's best attempt, and whether it accounts for all that was printed."""
        layout = attempts[0].interpretation.layout
        # An attempt that takes every board for a second grid has compared nothing.
        attempts = [each for each in attempts if each.failed_on or each.step >= 0] or attempts
        if alive := [attempt.interpretation for attempt in attempts if not attempt.failed_on]:
            attempts = self.aligner.follow(alive, layout.boards(self._stream))
        evidence = Evidence(self._puzzle, self._setup, self.aligner, boards)
        best = max(attempts, key=evidence.rank)
        if not best.failed_on:
            loose = layout.name in LOOSE_LAYOUTS and not self._forced
            return best if best.matched > loose and best.step >= 0 else None, True
        if "steps" in self._forced:
            return best if best.slot else None, True
        ending = self.ending(layout)
        # A right answer, or none, leaves no reason to prefer a bug to boards that are all right.
        if not ending.is_wrong and (right := self._all_right(best, attempts, boards, ending)):
            return right, True
        if best.matched < len(boards) and (explained := evidence.explained(best, attempts, ending)):
            return explained, True
        if ending.is_wrong and (right := self._all_right(best, attempts, boards, ending)):
            return right, True
        cause = Doubts(self._rules, self.aligner, best, ending).cause(boards, attempts)
        is_asked = self._is_one_marked_board(best, boards)
        if not cause and (is_asked or evidence.is_believed(best, attempts, ending)):
            return best, False
        cause = cause or (Cause.UNPROVEN if best.distinct else Cause.NO_MATCH)
        self.doubt = self.doubt or Doubt(cause, best)
        return None, False

    def _is_one_marked_board(self, best: Attempt, boards: list[PrintedBoard]) -> bool:
        """Says whether the prints are one board from our function, with not even an answer.

        That is no program's whole output, but a request to compare that board with that step.
        """
        is_alone = len(boards) == 1 and len(boards[0].before) == 1 and not boards[0].after
        return is_alone and best.interpretation.schedule.name == MARKED and bool(best.slot)

    def _all_right(
        self, best: Attempt, attempts: list[Attempt], boards: list[PrintedBoard], ending: Ending
    ) -> Attempt | None:
        """Looks for a less regular reading under which every board is right."""
        found = self._after_a_first(best, boards) or self._scattered(attempts, boards, Scattered())
        if found or (best.distinct >= CONVINCING and ending.is_wrong):
            return found
        found = self._scattered(attempts, boards, Scattered(loose=True))
        # A wrong program that is stuck prints one right board over and over.
        moves_on = found and found.distinct > 1 and found.matched <= _MOST_REPEATS * found.distinct
        return found if moves_on or ending.may_be_right else None

    def _after_a_first(self, best: Attempt, boards: list[PrintedBoard]) -> Attempt | None:
        """Looks for a full match without the first board, which may show the input half read."""
        if best.matched >= CONVINCING or len(boards) <= CONVINCING or self._is_marked:
            return None
        layout = best.interpretation.layout
        every = interpretations(self._rules, self._shape, layout, boards[1])
        regular = (each for each in every if isinstance(each.schedule, Regular))
        tried = self.aligner.follow(regular, islice(layout.boards(self._stream), 1, None))
        return next(filter(_is_complete, tried), None)

    def _scattered(
        self, attempts: list[Attempt], boards: list[PrintedBoard], schedule: Scattered
    ) -> Attempt | None:
        """Looks for a full match at irregular steps, as right boards are never a difference."""
        likeliest = sorted(attempts, key=lambda attempt: -attempt.matched)
        ways = dict.fromkeys(
            (each.interpretation.orientation, each.interpretation.meaning) for each in likeliest
        )
        layout = attempts[0].interpretation.layout
        options = [Interpretation(layout, *way, schedule) for way in islice(ways, 12)]
        if layout.name in LOOSE_LAYOUTS and len(boards) < CONVINCING:
            return None
        tried = self.aligner.follow(options, layout.boards(self._stream))
        return next((each for each in tried if _is_complete(each) and each.distinct), None)


def _rank_of_layout(attempts: list[Attempt]) -> _LayoutRank:
    """Ranks a layout. Of convincing ones, the richer wins even if another matches more boards."""
    name = attempts[0].interpretation.layout.name
    matched = max(attempt.matched for attempt in attempts)
    convincing = matched >= CONVINCING
    richness = _RICHNESS[name] if convincing else int(name not in LOOSE_LAYOUTS)
    return _LayoutRank(convincing, richness, any(map(_is_complete, attempts)), matched)


def _is_complete(attempt: Attempt) -> bool:
    return not attempt.failed_on and attempt.step >= 0


def _names_fixed_points(layout: Layout, boards: list[PrintedBoard]) -> bool:
    """Says whether the boards always name just one or two cells, such as a head and a tail.

    Early in a run, those look like a whole board.
    """
    counts = {sum(map(int, board.named.values())) for board in boards}
    few = {"records": ({1}, {2}), "coordinates": ({2},)}.get(layout.name, ())
    is_list = layout.name == "coordinates" and any(
        "[" in board.label or "{" in board.label for board in boards
    )
    return counts in few and not is_list and len(boards) > CONVINCING


def _is_plain(layout: Layout, sample: list[tuple[int, str]]) -> bool:
    """Says whether the prints can hardly be in any other layout.

    A list of triples looks like a row with a list in each cell, so "lists" needs more evidence.
    """
    if layout.name == "lists":
        rows = (row for board in islice(layout.boards(sample), 1) for row in board.rows)
        if getattr(layout, "one_a_line", False) or not any("0" in row for row in rows):
            return False
    return layout.name not in LOOSE_LAYOUTS and layout.share_of(sample) > 0.5


def _start_of(lines: Lines) -> Iterator[tuple[int, str]]:
    room = _SAMPLE_CHARACTERS
    for entry in islice(lines, _SAMPLE_LINES):
        yield entry
        room -= len(entry[1])
        if room < 0:
            return
