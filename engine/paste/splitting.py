"""Finds the tests in a paste, and the answer that it expects of each."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from engine import faults
from engine.faults import InputError, Oddity
from engine.limits import LONGEST_NUMBER, MOST_TESTS
from engine.paste.attempts import Attempt, attempt
from engine.paste.changes import Change, Changes
from engine.paste.entries import Entries, Entry, Kind
from engine.puzzle import AnyPuzzle, Setup

ANSWER = re.compile(rf"-?[0-9]{{1,{LONGEST_NUMBER}}}")


@dataclass
class Test:
    setup: Setup
    line: int
    oddities: Sequence[Oddity]
    expected: int | None = None


class Splitter:
    """Goes through the entries once. Raises `InputError`."""

    def __init__(self, puzzle: AnyPuzzle, entries: Entries, start: int = 0) -> None:
        self.tests: list[Test] = []
        self.changes = Changes()
        self.failure: Attempt | None = None
        self._puzzle, self._entries, self._index = puzzle, entries, start
        self._steps = 0
        self._latest: Attempt | None = None
        self._expected_by: Entry | None = None
        """What announced the latest test's answer."""
        self._fresh = True
        """Whether anything has stood between the latest test and here."""

    def split(self) -> None:
        while entry := self._entries.at(self._index):
            if entry.kind is Kind.VALUES:
                self._values(entry)
                continue
            self._index += 1
            if entry.kind in (Kind.ANSWER, Kind.OUTPUT) and self._announced_answer(entry):
                continue
            self._fresh = True
            if entry.kind is not Kind.RULE:
                self._latest = None
                self.changes.note(Change.TEXT, entry.position)

    def _values(self, entry: Entry) -> None:
        """A test, or else a number alone on its line: an answer, or a title such as "#2"."""
        tried = self._attempt(self._index)
        if not isinstance(tried.outcome, InputError):
            self._add(tried, tried.outcome, entry)
        elif _lone_number(entry) is None or self._is_faulty_test(tried):
            raise self._refusal(tried, tried.outcome, entry)
        elif self._latest and not self._expected_by:
            self._expect(entry, self._index)
        elif entry.commented and self._entries.has_values_at(self._index + 1):
            self.changes.note(Change.COMMENTS, entry.position)
            self._index += 1
        else:
            raise self._refusal(tried, tried.outcome, entry)

    def _is_faulty_test(self, tried: Attempt) -> bool:
        """Whether reading goes further with the lone number than after it."""
        if not self._entries.has_values_at(self._index + 1):
            return False
        after = self._attempt(self._index + 1)
        return isinstance(after.outcome, InputError) and tried.progress >= after.progress

    def _refusal(self, tried: Attempt, error: InputError, entry: Entry) -> InputError:
        self.failure = tried
        misshapen = isinstance(error.fault, faults.WrongWidth | faults.EndsEarly)
        if self.tests and misshapen and tried.reader.taken < 3:
            if self._latest and not self._fresh:
                return self._latest.reader.surplus(entry.row)
            if tried.end <= self._index + 1 and _lone_number(entry) is not None:
                return InputError(entry.position, faults.Leftover(entry.row.text))
        return error

    def _add(self, read: Attempt, setup: Setup, first: Entry) -> None:
        self._steps += setup.most_steps()
        limit, count = self._puzzle.step_limit, len(self.tests) + 1
        self.tests.append(Test(setup, first.position, read.reader.oddities))
        if count > MOST_TESTS:
            raise InputError(first.position, faults.TooManyTests(MOST_TESTS))
        if self._steps > limit:
            raise InputError(first.position, faults.TooManySteps(limit, self._steps, count))
        for change in read.changes:
            self.changes.note(*change)
        self._index, self._latest, self._expected_by, self._fresh = read.end, read, None, False

    def _announced_answer(self, heading: Entry) -> bool:
        """Takes the answer after a heading or, failing that, the number that ends the heading."""
        if not self.tests:
            return False
        if self._entries.has_values_at(self._index):
            following = self._entries[self._index]
            same_line = following.position == heading.position and not heading.number
            if _lone_number(following) is not None and (
                same_line or isinstance(self._attempt(self._index).outcome, InputError)
            ):
                self._expect(heading, self._index)
                if heading.position != following.position:
                    self.changes.note(Change.TEXT, heading.position)
                return True
        if heading.number:
            self._record(heading, int(heading.number))
        return bool(heading.number)

    def _expect(self, announcer: Entry, index: int) -> None:
        number = _lone_number(self._entries[index])
        assert number is not None
        self._index = index + 1
        self._record(announcer, number)

    def _record(self, announcer: Entry, number: int) -> None:
        """Beside a number that is called the answer, an "output" is some program's."""
        test, earlier = self.tests[-1], self._expected_by
        if earlier and test.expected != number:
            if (earlier.kind is Kind.ANSWER) == (announcer.kind is Kind.ANSWER):
                doubt = faults.TwoReadings("two-answers", str(number))
                raise InputError(announcer.position, doubt)
            ignored = earlier if announcer.kind is Kind.ANSWER else announcer
            self.changes.note(Change.TEXT, ignored.position)
            if ignored is announcer:
                return
        test.expected, self._expected_by = number, announcer

    def _attempt(self, index: int) -> Attempt:
        return attempt(self._puzzle, self._entries, index)


def _lone_number(entry: Entry) -> int | None:
    alone = (values[0] for values in entry.readings if len(values) == 1)
    return next((int(value) for value in alone if ANSWER.fullmatch(value)), None)
