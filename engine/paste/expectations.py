"""Matches each expected answer in a paste to its test."""

from collections.abc import Callable, Sequence
from enum import Enum, IntEnum, auto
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
    """It is called an output, and so may be what some program printed."""
    ALONE = 2
    ANSWER = 3


class Leaning(Enum):
    """Which of the tests around it an answer seems to belong to."""

    ABOVE = auto()
    BELOW = auto()
    """Its words or a new heading tie it to the test below."""
    NEARER_BELOW = auto()
    """Only blank lines or a rule do."""


class Statement(NamedTuple):
    """A number that a paste gives as an answer, and where it stands among the tests."""

    number: str
    line: int
    strength: Strength
    tests_above: int
    serial: str | None = None
    """The number of its test, if its label has one."""
    leaning: Leaning = Leaning.ABOVE


class Expectations:
    """Collects the answers that a paste states, and gives each to its test.

    An answer belongs to the test that it names. Otherwise, if the very first answer stands above
    its test, they all do. Otherwise it belongs to the test above, unless it leans to the one below.
    Where the layout leaves a doubt, a test for which the number is right settles it.
    """

    def __init__(self, changes: Changes, answer_of: Callable[[int], str]) -> None:
        """`answer_of` plays the test with an index. It is only called to settle a doubt."""
        self._answer_of = answer_of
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
        if labelled or self._are_titles():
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

    def _are_titles(self) -> bool:
        """Says whether the marked numbers are titles: they rise, and are not the tests' answers."""
        marked = self.marked_numbers
        numbers = [int(each.number) for each in marked]
        if any(before >= after for before, after in pairwise(numbers)):
            return False
        if numbers == list(range(1, len(numbers) + 1)):
            return True
        if any(self._answer_of(each.tests_above) == each.number for each in marked):
            return False
        if numbers[0] > _HIGHEST_FIRST_TITLE or not numbers[0]:
            self.doubtful_lines += [each.line for each in marked]
        return True

    def _add_sentences(self, taken: dict[int, Statement], tests: int) -> None:
        """Gives a test without an answer the one that its sentences agree on."""
        sentences = [each for each in self.statements if each.strength is Strength.SENTENCE]
        by_test: dict[int, list[Statement]] = {}
        for test, statement in self._placed(sentences, tests, repeats=True):
            by_test.setdefault(test, []).append(statement)
        for test, said in by_test.items():
            known = taken.get(test)
            agree = test < tests and len({each.number for each in said}) == 1
            if agree and (not known or known.strength is Strength.OUTPUT):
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

        def leans_below(each: Statement) -> bool:
            if each.leaning is not Leaning.NEARER_BELOW:
                return each.leaning is Leaning.BELOW
            if places.count(each.tests_above) > 1:
                return True
            # An answer after the last test shows that this writer puts answers below.
            return tests not in places and self._answer_of(each.tests_above - 1) != each.number

        def test_of(each: Statement) -> int:
            if each.serial in self.serials:
                return self.serials[each.serial]
            if repeats and each.serial and 0 < int(each.serial) <= tests:
                return int(each.serial) - 1
            return each.tests_above - 1 + (all_above or not each.tests_above or leans_below(each))

        return [(test_of(each), each) for each in statements]

    def _clearer(self, earlier: Statement, later: Statement) -> Statement:
        if earlier.number != later.number and earlier.strength == later.strength:
            raise InputError(later.line, problems.Ambiguous("two-answers", later.number))
        ignored, kept = sorted([earlier, later], key=lambda each: each.strength)
        if ignored.number != kept.number:
            self._changes.note(Change.TEXT, ignored.line)
        return kept
