"""Finds the tests in a paste, and the answer that it expects of each."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from engine.paste.attempts import Attempt, attempt
from engine.paste.changes import Change, Changes
from engine.paste.entries import Entries, Entry, Kind
from engine.paste.expectations import Expectations
from engine.puzzle import AnyPuzzle
from engine.reading import problems
from engine.reading.limits import LONGEST_NUMBER, MOST_TESTS
from engine.reading.problems import InputError, InputWarning
from engine.reading.setup import Setup

ANSWER = re.compile(rf"-?[0-9]{{1,{LONGEST_NUMBER}}}")


@dataclass
class Test:
    """One test in a paste, with the line on which it starts and any answer that is expected."""

    setup: Setup
    line: int
    warnings: Sequence[InputWarning]
    expected: str | None = None
    step: int | None = None
    """The step that its link names, if the test came as a link."""


class Splitter:
    """Splits a paste's entries into the tests of one puzzle, in a single pass."""

    def __init__(self, puzzle: AnyPuzzle, entries: Entries, start: int = 0) -> None:
        self.tests: list[Test] = []
        self.changes = Changes()
        self.failure: Attempt | None = None
        self._puzzle, self._entries, self._index = puzzle, entries, start
        self._steps = 0
        self._latest: Attempt | None = None
        self._expectations = Expectations(self.changes)
        self._serial: str | None = None
        self._numbered = False
        """Whether tests have a number alone as their title."""
        self._fresh = True
        """Whether anything has stood between the latest test and here."""

    def split(self) -> None:
        """Fills `tests` and `changes`, or raises `InputError`."""
        while entry := self._entries.at(self._index):
            if entry.kind is Kind.VALUES:
                self._values(entry)
                continue
            self._index += 1
            if entry.kind in (Kind.ANSWER, Kind.OUTPUT) and self._announced_answer(entry):
                continue
            self._fresh = True
            self._serial = (
                entry.serial if entry.kind is Kind.HEADING and entry.serial else self._serial
            )
            if entry.kind is not Kind.RULE:
                self._latest = None
                self.changes.note(Change.TEXT, entry.position)
        if not self.tests:
            raise InputError(1, problems.NoInput())
        self._expectations.finish()
        for index, test in enumerate(self.tests):
            test.expected = self._expectations.of(index)

    def _values(self, entry: Entry) -> None:
        """Reads a test, or else a lone number that is a title, an answer, or part of some prose."""
        tried, number = self._attempt(self._index), _lone_number(entry)
        if not isinstance(tried.outcome, InputError):
            self._add(tried, tried.outcome, entry)
            return
        if number is None or self._is_faulty_test(tried):
            raise self._refusal(tried, tried.outcome, entry)
        if self._is_title(entry, number):
            self._numbered = True
            self.changes.note(Change.TEXT, entry.position)
        elif self._latest and self._expectations.of(len(self.tests) - 1) is None:
            self._expectations.state(entry, number)
        elif self._follows_prose() and not self._entries.has_values_at(self._index + 1):
            self.changes.note(Change.TEXT, entry.position)
        else:
            raise self._refusal(tried, tried.outcome, entry)
        self._index += 1

    def _is_title(self, entry: Entry, number: str) -> bool:
        """Says whether a lone number is a title, such as "#2" right above the second test."""
        following = self._entries.at(self._index + 1)
        if not following or following.kind is not Kind.VALUES or not entry.commented:
            return False
        if self.tests and number != str(len(self.tests) + 1):
            return False
        stands_out = self._numbered or not following.commented
        return stands_out and not isinstance(self._attempt(self._index + 1).outcome, InputError)

    def _follows_prose(self) -> bool:
        return bool(self.tests) and self._entries[self._index - 1].kind is Kind.PROSE

    def _is_faulty_test(self, tried: Attempt) -> bool:
        """Says whether a lone number starts a bad test: reading gets as far with it as after it."""
        if not self._entries.has_values_at(self._index + 1):
            return False
        after = self._attempt(self._index + 1)
        return isinstance(after.outcome, InputError) and tried.nearness >= after.nearness

    def _refusal(self, tried: Attempt, error: InputError, entry: Entry) -> InputError:
        self.failure = tried
        misshapen = isinstance(error.problem, problems.WrongWidth | problems.EndsEarly)
        if self.tests and misshapen and tried.reader.taken < 3:
            if self._latest and not self._fresh:
                return self._latest.reader.surplus(entry.row)
            if tried.end <= self._index + 1 and _lone_number(entry) is not None:
                return InputError(entry.position, problems.Leftover(entry.row.text))
        return error

    def _add(self, read: Attempt, setup: Setup, first: Entry) -> None:
        self._steps += setup.most_steps()
        limit, count = self._puzzle.step_limit, len(self.tests) + 1
        self.tests.append(Test(setup, first.position, read.reader.warnings))
        if count > MOST_TESTS:
            raise InputError(first.position, problems.TooManyTests(MOST_TESTS))
        if self._steps > limit:
            raise InputError(first.position, problems.TooManySteps(limit, self._steps, count))
        for change in read.changes:
            self.changes.note(*change)
        self._expectations.add_test(self._serial)
        self._index, self._latest, self._serial, self._fresh = read.end, read, None, False

    def _announced_answer(self, heading: Entry) -> bool:
        """Records the answer after a heading or, failing that, the number that ends the heading.

        Returns whether there was one.
        """
        if self._entries.has_values_at(self._index):
            following = self._entries[self._index]
            number, same_line = _lone_number(following), following.position == heading.position
            certain = same_line and not heading.may_be_answer
            if number is not None and (certain or self._fails_as_test()):
                self._expectations.state(heading, number)
                self._index += 1
                if not same_line or len(following.row.values) > 1:
                    self.changes.note(Change.TEXT, heading.position)
                return True
            if certain and number is None:
                raise InputError(heading.position, problems.Leftover(following.row.text))
        counts_tests = heading.kind is Kind.OUTPUT and heading.serial == str(len(self.tests))
        if not heading.may_be_answer or not heading.serial or counts_tests:
            return False
        self._expectations.state(heading._replace(serial=None), str(int(heading.serial)))
        return True

    def _fails_as_test(self) -> bool:
        return isinstance(self._attempt(self._index).outcome, InputError)

    def _attempt(self, index: int) -> Attempt:
        return attempt(self._puzzle, self._entries, index)


def _lone_number(entry: Entry) -> str | None:
    alone = (values[0] for values in entry.readings if len(values) == 1)
    return next((str(int(value)) for value in alone if ANSWER.fullmatch(value)), None)
