"""Records what was ignored or changed on the way from a paste to its tests."""

from enum import StrEnum


class Change(StrEnum):
    """A kind of clean-up that a paste needed. The values appear in URLs."""

    INVISIBLE = "invisible"
    FULL_WIDTH = "wide"
    CASE = "case"
    PUNCTUATION = "punctuation"
    SPACE = "space"
    THOUSANDS = "thousands"
    ESCAPES = "escapes"
    HTML = "html"
    MARKS = "marks"
    COMMENTS = "comments"
    TEXT = "text"
    ONE_LINE = "oneline"
    TEST_COUNT = "count"
    UNUSED_NUMBER = "unused"
    """A number that may have been meant as an expected answer was not taken for one."""


class Changes(dict[Change, set[int]]):
    """The lines on which each kind of change was made."""

    def note(self, change: Change, line: int) -> None:
        self.setdefault(change, set()).add(line)
