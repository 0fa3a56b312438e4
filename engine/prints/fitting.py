"""Chooses the interpretation that best fits a program's prints."""

from collections.abc import Iterator, Mapping
from itertools import islice
from typing import NamedTuple

from engine.prints.alignment import Aligner, Attempt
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

_SAMPLE_LINES = 3000
_SAMPLE_CHARACTERS = 1_000_000
_SAMPLE_BOARDS = 24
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
_MARKS = ("@step ", "@round ")
"""The labels that our own code snippets print, which leave no doubt about the steps."""


class _LayoutRank(NamedTuple):
    """How well a layout accounts for the prints. A greater value is better."""

    convincing: bool
    richness: int
    complete: bool
    matched: int


class Fitter:
    """Tries each way of interpreting some prints, and keeps the one that fits the run best."""

    def __init__(
        self, puzzle: PrintingPuzzle, setup: Setup, stream: Stream, forced: Mapping[str, str]
    ) -> None:
        self.timeline = puzzle.play(setup)
        self.aligner = Aligner(puzzle.prints, self.timeline, stream)
        self.options: dict[str, dict[str, Interpretation]] = {}
        """For each part of an interpretation, the choices that these prints allow."""
        self._puzzle, self._setup, self._forced, self._stream = puzzle, setup, forced, stream
        self._rules, self._shape = puzzle.prints, setup.shape
        self._sample = list(_start_of(stream))
        if any(line.startswith(_MARKS) for _, line in self._sample):
            self._forced = {"steps": MARKED, "layout": "grid", **forced}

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
            if chosen and certain:
                return chosen
            believed = believed or chosen
            if not believed and max(attempt.matched for attempt in attempts) >= CONVINCING:
                break
        return believed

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
        allowed = [
            interpretation for interpretation in every if interpretation.keeps_to(self._forced)
        ]
        wanted = [each for each in allowed if not isinstance(each.schedule, Scattered)] or allowed
        return (wanted, boards) if allowed else None

    def _is_cut(self) -> bool:
        return next(islice(self._stream, len(self._sample), None), None) is not None

    def _chosen(
        self, attempts: list[Attempt], boards: list[PrintedBoard]
    ) -> tuple[Attempt | None, bool]:
        """Returns one layout's best attempt, and whether it accounts for all that was printed."""
        layout = attempts[0].interpretation.layout
        if alive := [attempt.interpretation for attempt in attempts if not attempt.failed_on]:
            attempts = self.aligner.follow(alive, layout.boards(self._stream))
        evidence = Evidence(self._puzzle, self._setup, self.aligner, boards)
        best = max(attempts, key=evidence.rank)
        if not best.failed_on:
            loose = layout.name in LOOSE_LAYOUTS and not self._forced
            return best if best.matched > loose and best.step >= 0 else None, True
        if best.slot and best.slot.step > self.timeline.last:
            return best, True
        if "steps" in self._forced:
            return best if best.slot else None, True
        explained = evidence.explained(best, attempts) if best.matched < len(boards) else None
        certain = (
            explained or self._after_a_first(best, boards) or self._scattered(attempts, boards)
        )
        return certain or evidence.believed(best), certain is not None

    def _after_a_first(self, best: Attempt, boards: list[PrintedBoard]) -> Attempt | None:
        """Looks for a full match without the first board, which may show the input half read."""
        if best.matched >= CONVINCING or len(boards) <= CONVINCING:
            return None
        layout = best.interpretation.layout
        every = interpretations(self._rules, self._shape, layout, boards[1])
        regular = (each for each in every if isinstance(each.schedule, Regular))
        tried = self.aligner.follow(regular, islice(layout.boards(self._stream), 1, None))
        return next(filter(_is_complete, tried), None)

    def _scattered(self, attempts: list[Attempt], boards: list[PrintedBoard]) -> Attempt | None:
        """Looks for a full match at irregular steps, as right boards are never a difference."""
        likeliest = sorted(attempts, key=lambda attempt: -attempt.matched)
        ways = dict.fromkeys(
            (each.interpretation.orientation, each.interpretation.meaning) for each in likeliest
        )
        layout = attempts[0].interpretation.layout
        options = [Interpretation(layout, *way, Scattered()) for way in islice(ways, 12)]
        if layout.name in LOOSE_LAYOUTS and len(boards) < CONVINCING:
            return None
        tried = self.aligner.follow(options, layout.boards(self._stream))
        return next(filter(_is_complete, tried), None)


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
