"""Finds the tests in a paste, and the answer that it expects of each."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from itertools import islice

from engine.paste.attempts import Attempt, attempt
from engine.paste.changes import Change, Changes
from engine.paste.entries import Entries, Entry, Kind
from engine.paste.expectations import Expectations, Leaning, Statement, Strength
from engine.progress import tick
from engine.puzzle import AnyPuzzle
from engine.reading import problems
from engine.reading.limits import LONGEST_NUMBER, MOST_ANSWER_LINES, MOST_TESTS
from engine.reading.problems import InputError, InputWarning
from engine.reading.reader import Row
from engine.reading.setup import Setup

ANSWER = re.compile(rf"-?[0-9]{{1,{LONGEST_NUMBER}}}")
_FURTHEST_TEST = 5
"""How many entries below an answer its test may begin."""


@dataclass
class Test:
    """One test in a paste, with the line on which it starts and any answer that is expected."""

    setup: Setup
    line: int
    warnings: Sequence[InputWarning]
    expected: str | None = None
    step: int | None = None
    """The step that its link names, if the test came as a link."""
    mistake_ids: str | None = None
    """The mistakes that its link names, if that is a comparison's."""


class Splitter:
    """Splits a paste's entries into the tests of one puzzle, in a single pass."""

    def __init__(self, puzzle: AnyPuzzle, entries: Entries, start: int = 0) -> None:
        self.tests: list[Test] = []
        self.changes = Changes()
        self.failure: Attempt | None = None
        self.index = start
        """The index of the entry that is being read."""
        self._puzzle, self._entries = puzzle, entries
        self._attempts: dict[int, Attempt] = {}
        self._steps = 0
        self._latest: Attempt | None = None
        self._expectations = Expectations(
            self.changes, cache(lambda index: puzzle.outcome(self.tests[index].setup).answer)
        )
        self._serial: str | None = None
        self._fresh = True
        """Whether anything has stood between the latest test and here."""
        self._answered = False
        """Whether an answer has been stated since the latest test."""

    def split(self) -> None:
        """Fills `tests` and `changes`, or raises `InputError`."""
        while entry := self._entries.at(self.index):
            tick()
            if entry.kind is Kind.VALUES:
                self._values(entry)
                continue
            self.index += 1
            if entry.kind in (Kind.ANSWER, Kind.OUTPUT) and self._announced_answer(entry):
                continue
            if entry.sentence.answer:
                self._state(
                    entry.sentence.answer, Strength.SENTENCE, self.index - 1, entry.sentence.serial
                )
            elif entry.kind is not Kind.RULE:
                self._refuse_a_further_line(entry)
                self._pass_over(entry)
            self._fresh = True
        if not self.tests:
            raise InputError(1, problems.NoInput())
        answers = self._expectations.assign(len(self.tests))
        for test, expected in zip(self.tests, answers, strict=True):
            test.expected = expected

    def _refuse_a_further_line(self, entry: Entry) -> None:
        """Raises `InputError` for prose that goes on with a test's last list, as "17 ㅇ" does."""
        if not self._latest or self._fresh or self._answered or entry.kind is not Kind.PROSE:
            return
        last = self._entries[self.index - 2].row
        row = Row(entry.position, entry.row.values[: len(last.values)])
        has_no_korean_word = all(len(value) == 1 or value.isascii() for value in row.values)
        is_adjacent = entry.position <= last.position + 1 and not entry.commented
        is_alike = 1 < len(row.values) >= len(entry.row.values) - 1 and row.shape == last.shape
        if is_adjacent and is_alike and has_no_korean_word:
            raise self._latest.reader.surplus(row)

    def _pass_over(self, entry: Entry) -> None:
        self._latest = None
        self.changes.note(Change.TEXT, entry.position)
        if entry.kind is Kind.HEADING and entry.serial:
            self._serial = entry.serial
        if entry.sentence.doubtful:
            self._expectations.doubtful_lines.append(entry.position)

    def _values(self, entry: Entry) -> None:
        """Reads a test, or else a lone number that is a title, an answer, or part of some prose."""
        tried, number = self._attempt(self.index), _lone_number(entry)
        if not isinstance(tried.outcome, InputError):
            self._add(tried, tried.outcome, entry)
            return
        if number is None or (not entry.has_unit and self._is_faulty_test(tried)):
            raise self._refusal(tried, tried.outcome, entry)
        before = self._entries[self.index - 1] if self.index else None
        after_prose = before is not None and before.kind is Kind.PROSE
        self.index += 1
        if self._is_marked_number(entry, number):
            statement = Statement(number, entry.position, Strength.ALONE, len(self.tests))
            self._expectations.marked_numbers.append(statement)
        elif self._latest and not self._answered:
            self._state(number, Strength.ALONE, self.index - 1, marked=entry.commented)
        elif before and before.sentence.announces:
            self._state(number, Strength.SENTENCE, self.index - 2)
        elif entry.has_unit or (after_prose and not self._entries.has_values_at(self.index)):
            self.changes.note(Change.TEXT, entry.position)
            self._expectations.doubtful_lines += [entry.position] if self.tests else []
        else:
            self.index -= 1
            raise self._refusal(tried, tried.outcome, entry)

    def _is_marked_number(self, entry: Entry, number: str) -> bool:
        """Says whether a lone number is one of a series, such as "#2" above the second test."""
        if not entry.commented or not self._test_starts_at(self.index):
            return False
        if self._expectations.marked_numbers:
            # It may instead be the answer of a test whose own title is still to come.
            return self._answered or number == str(len(self.tests) + 1) or self._stands_apart()
        is_first_or_next = not self.tests or number == str(len(self.tests) + 1)
        return is_first_or_next and not self._entries[self.index].commented

    def _stands_apart(self) -> bool:
        """Says whether the entry just read is at least as near to the next as to the one before."""
        above, here, below = (self._entries[self.index + at].position for at in (-2, -1, 0))
        return here - above >= below - here

    def _state(
        self,
        number: str,
        strength: Strength,
        first: int,
        serial: str | None = None,
        marked: bool = True,
    ) -> None:
        """Records the answer in the entries from `first` up to the present one."""
        line = self._entries[first].position
        if strength is not Strength.SENTENCE:
            number = self._with_further_lines(number)
        leaning = self._leaning(first) if marked else Leaning.ABOVE
        statement = Statement(number, line, strength, len(self.tests), serial, leaning)
        self._expectations.statements.append(statement)
        self._answered = True

    def _with_further_lines(self, answer: str) -> str:
        """Reads on through the lone numbers that complete an answer of several lines."""
        lines, most = answer.split(), self._puzzle.answer_lines or MOST_ANSWER_LINES
        while len(lines) < most and self._entries.has_values_at(self.index):
            if (number := _lone_number(self._entries[self.index])) is None:
                break
            lines.append(number)
            self.index += 1
        return "\n".join(lines)

    def _leaning(self, first: int) -> Leaning:
        """Says which test an answer between two tests stands with, or speaks of."""
        coming = islice(self._entries.starting_at(self.index), _FURTHEST_TEST)
        following = next((each for each in coming if each.kind is Kind.VALUES), None)
        label = self._entries[first]
        if not self.tests or not following or label.sentence.points < 0:
            return Leaning.ABOVE
        is_new_heading = self._serial and self._serial not in self._expectations.serials
        if is_new_heading or label.sentence.points > 0:
            return Leaning.BELOW
        above = self._entries[first - 1]
        gap_below = following.position - self._entries[self.index - 1].position
        is_apart = (
            above.kind in (Kind.RULE, Kind.HEADING) or label.position - above.position > gap_below
        )
        return (
            Leaning.NEARER_BELOW if is_apart and self._test_starts_at(self.index) else Leaning.ABOVE
        )

    def _test_starts_at(self, index: int) -> bool:
        return self._entries.has_values_at(index) and not isinstance(
            self._attempt(index).outcome, InputError
        )

    def _is_faulty_test(self, tried: Attempt) -> bool:
        """Says whether a lone number starts a bad test: reading gets as far with it as after it."""
        if not self._entries.has_values_at(self.index + 1):
            return False
        below = self._entries[self.index + 1]
        if below.commented and _lone_number(below) and self._test_starts_at(self.index + 2):
            return False
        after = self._attempt(self.index + 1)
        return isinstance(after.outcome, InputError) and tried.nearness >= after.nearness

    def _refusal(self, tried: Attempt, error: InputError, entry: Entry) -> InputError:
        self.failure = tried
        misshapen = isinstance(error.problem, problems.WrongWidth | problems.EndsEarly)
        if self.tests and misshapen and tried.reader.taken < 3:
            if self._latest and not self._fresh:
                return self._latest.reader.surplus(entry.row)
            if tried.end <= self.index + 1 and _lone_number(entry) is not None:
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
        if self._serial:
            self._expectations.serials[self._serial] = count - 1
        self._answered = False
        self.index, self._latest, self._serial, self._fresh = read.end, read, None, False

    def _announced_answer(self, heading: Entry) -> bool:
        """Records the answer after a heading or, failing that, the number that ends the heading.

        Returns whether there was one.
        """
        first = self.index - 1
        strength = Strength.ANSWER if heading.kind is Kind.ANSWER else Strength.OUTPUT
        # In "정답 284" above "64", the heading's number is the first of the answer's lines.
        starts_answer = (
            self._puzzle.answer_lines != 1
            and heading.may_be_answer
            and heading.serial != str(len(self.tests))
        )
        if self._entries.has_values_at(self.index) and not starts_answer:
            following = self._entries[self.index]
            number, same_line = self._answer_in(following), following.position == heading.position
            certain = same_line and not heading.may_be_answer
            if number is not None and (certain or not self._test_starts_at(self.index)):
                self.index += 1
                self._state(number, strength, first, heading.serial)
                if not same_line or len(following.row.values) > 1:
                    self.changes.note(Change.TEXT, heading.position)
                return True
            if certain and number is None:
                raise InputError(heading.position, problems.Leftover(following.row.text))
        counts_tests = heading.kind is Kind.OUTPUT and heading.serial == str(len(self.tests))
        if not heading.may_be_answer or not heading.serial or counts_tests:
            return False
        self._state(str(int(heading.serial)), strength, first)
        return True

    def _answer_in(self, entry: Entry) -> str | None:
        """Returns the answer that an entry holds. Its lines may have been run together."""
        values = entry.row.values
        fits = 1 < len(values) == (self._puzzle.answer_lines or len(values))
        if fits and all(map(ANSWER.fullmatch, values)):
            return "\n".join(str(int(value)) for value in values)
        return _lone_number(entry)

    def _attempt(self, index: int) -> Attempt:
        # A test is often looked at before its turn, to tell what the line above it is.
        if index not in self._attempts:
            self._attempts[index] = attempt(self._puzzle, self._entries, index)
        return self._attempts[index]


def _lone_number(entry: Entry) -> str | None:
    alone = (values[0] for values in entry.readings if len(values) == 1)
    return next((str(int(value)) for value in alone if ANSWER.fullmatch(value)), None)
