"""Matches each expected answer in a paste to its test."""

from engine.paste.changes import Change, Changes
from engine.paste.entries import Entry, Kind
from engine.reading import problems
from engine.reading.problems import InputError


class Expectations:
    """The expected answers of a paste's tests.

    An answer belongs to the test that it names, or else to the one above it. But if the very first
    answer stands above its test, they all do.
    """

    def __init__(self, changes: Changes) -> None:
        self._changes = changes
        self._stated: dict[int, tuple[Entry, str]] = {}
        self._serials: dict[str, int] = {}
        self._tests = 0
        self._above = False

    def add_test(self, serial: str | None) -> None:
        if serial:
            self._serials[serial] = self._tests
        self._tests += 1

    def of(self, test: int) -> str | None:
        """Returns the expected answer of the test with this index, or None."""
        return self._stated[test][1] if test in self._stated else None

    def state(self, announcer: Entry, number: str) -> None:
        """Records an expected answer, and raises `InputError` if it contradicts an earlier one.

        If an "answer" and an "output" disagree, the output is taken for some program's and ignored.
        """
        self._above |= not self._tests
        test = self._serials.get(announcer.serial or "", self._tests - 1 + self._above)
        earlier, stated = self._stated.get(test, (announcer, number))
        if stated != number:
            if (earlier.kind is Kind.ANSWER) == (announcer.kind is Kind.ANSWER):
                raise InputError(announcer.position, problems.Ambiguous("two-answers", number))
            ignored = earlier if announcer.kind is Kind.ANSWER else announcer
            self._changes.note(Change.TEXT, ignored.position)
            if ignored is announcer:
                return
        self._stated[test] = announcer, number

    def finish(self) -> None:
        """Raises `InputError` if an answer was left without a test."""
        if self._tests in self._stated:
            announcer, number = self._stated[self._tests]
            raise InputError(announcer.position, problems.Ambiguous("stray-answer", number))
