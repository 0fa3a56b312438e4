"""Matches each expected answer in a paste to its test."""

from collections.abc import Sequence
from enum import IntEnum
from itertools import pairwise
from typing import NamedTuple

from engine.paste.changes import Change, Changes
from engine.reading import problems
from engine.reading.problems import InputError

_HIGHEST_FIRST_TITLE = 9


class Strength(IntEnum):
    """How clearly a paste says that a number is the right answer. The clearer statement wins."""

    SENTENCE = 0
    OUTPUT = 1
    """It stands alone, or is called an output, and so may be what some program printed."""
    ANSWER = 2


class Statement(NamedTuple):
    """A number that a paste gives as an answer, and where it stands among the tests."""

    number: str
    line: int
    strength: Strength
    tests_above: int
    serial: str | None = None
    """The number of its test, if its label has one."""
    joins_next: bool = False
    """Whether its place or its words tie it to the test below rather than the one above."""


class Expectations:
    """Collects the answers that a paste states, and gives each to its test.

    An answer belongs to the test that it names. Otherwise, if the very first answer stands above
    its test, they all do. Otherwise it belongs to the test above, unless it joins the one below.
    """

    def __init__(self, changes: Changes) -> None:
        self.statements: list[Statement] = []
        self.marked_numbers: list[Statement] = []
        """Numbers such as "# 3" right above a test, which are either titles or answers."""
        self.doubtful_lines: list[int] = []
        self.serials: dict[str, int] = {}
        """The index of the test that each number in a heading names."""
        self._changes = changes

    def assign(self, tests: int) -> list[str | None]:
        """Returns each test's expected answer. Raises `InputError` if answers contradict."""
        labelled = [each for each in self.statements if each.strength > Strength.SENTENCE]
        if labelled or _count_up([int(each.number) for each in self.marked_numbers]):
            for title in self.marked_numbers:
                self._changes.note(Change.TEXT, title.line)
        else:
            labelled = self.marked_numbers
        taken: dict[int, Statement] = {}
        for test, statement in self._placed(labelled, tests):
            if test == tests:
                doubt = problems.Ambiguous("stray-answer", statement.number)
                raise InputError(statement.line, doubt)
            taken[test] = self._clearer(taken.get(test, statement), statement)
        self._add_sentences(taken, tests)
        if len(taken) < tests:
            for line in self.doubtful_lines:
                self._changes.note(Change.UNUSED_NUMBER, line)
        return [taken[test].number if test in taken else None for test in range(tests)]

    def _add_sentences(self, taken: dict[int, Statement], tests: int) -> None:
        """Gives a test without an answer the one that its sentences agree on."""
        sentences = [each for each in self.statements if each.strength is Strength.SENTENCE]
        by_test: dict[int, list[Statement]] = {}
        for test, statement in self._placed(sentences, tests, repeats=True):
            by_test.setdefault(test, []).append(statement)
        for test, said in by_test.items():
            known = taken.get(test)
            agree = test < tests and len({each.number for each in said}) == 1
            if agree and (not known or (known.strength is Strength.OUTPUT and not known.serial)):
                taken[test] = said[0]
                said += [known] if known else []
            for each in said:
                if test not in taken or each.number != taken[test].number:
                    self._changes.note(Change.UNUSED_NUMBER, each.line)

    def _placed(
        self, statements: Sequence[Statement], tests: int, repeats: bool = False
    ) -> list[tuple[int, Statement]]:
        """Pairs each statement with the index of its test.

        With `repeats`, one test may have a statement both above and below it.
        """
        places = [each.tests_above for each in statements]
        all_above = 0 in places and not (repeats and tests in places)
        # With one answer below each test, blank lines say nothing about where they belong.
        all_below = places == list(range(1, tests + 1))

        def test_of(each: Statement) -> int:
            is_above = all_above or not each.tests_above or (each.joins_next and not all_below)
            return self.serials.get(each.serial or "", each.tests_above - 1 + is_above)

        return [(test_of(each), each) for each in statements]

    def _clearer(self, earlier: Statement, later: Statement) -> Statement:
        if earlier.number != later.number and earlier.strength == later.strength:
            raise InputError(later.line, problems.Ambiguous("two-answers", later.number))
        ignored, kept = sorted([earlier, later], key=lambda each: each.strength)
        if ignored.number != kept.number:
            self._changes.note(Change.TEXT, ignored.line)
        return kept


def _count_up(numbers: Sequence[int]) -> bool:
    """Says whether numbers look like tests' titles: they start low and rise in small steps."""
    if not numbers or not 1 <= numbers[0] <= _HIGHEST_FIRST_TITLE:
        return False
    most = 3 if numbers[0] == 1 else 1
    return all(0 < after - before <= most for before, after in pairwise(numbers))
