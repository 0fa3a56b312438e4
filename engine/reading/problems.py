"""Describes what is wrong or unusual about an input, as data. The caller supplies the wording."""

from collections.abc import Mapping
from dataclasses import dataclass


@dataclass(frozen=True)
class Expected:
    """The line that the reader expected: its kind, such as "apple", and its number of values.

    If the line belongs to a counted list, `position` and `count` give its place in that list.
    """

    kind: str
    width: int
    position: int | None = None
    count: int | None = None


@dataclass(frozen=True)
class NoInput:
    pass


@dataclass(frozen=True)
class EndsEarly:
    expected: Expected


@dataclass(frozen=True)
class WrongWidth:
    """A line has too few or too many values."""

    expected: Expected
    found: str


@dataclass(frozen=True)
class WrongSize:
    """A line gives a size that the board below it does not have. The board fits `fitting`."""

    found: str
    fitting: str


@dataclass(frozen=True)
class ListTooLong:
    """A list has one more line than its count says."""

    kind: str
    count: int
    found: str


@dataclass(frozen=True)
class Leftover:
    """Something follows an input that is already complete."""

    found: str


@dataclass(frozen=True)
class NotANumber:
    field: str
    found: str


@dataclass(frozen=True)
class OutOfRange:
    field: str
    low: int
    high: int
    found: str


@dataclass(frozen=True)
class OverLimit:
    """A value makes sense, but is larger than we are willing to play."""

    field: str
    limit: int
    found: str


@dataclass(frozen=True)
class Broken:
    """The input breaks a rule that is specific to its puzzle, such as "apple-on-start"."""

    rule: str
    facts: Mapping[str, int | str]


@dataclass(frozen=True)
class Unrecognised:
    """No puzzle's input begins like this."""

    found: str


@dataclass(frozen=True)
class TooManySteps:
    limit: int
    steps: int
    tests: int


@dataclass(frozen=True)
class TooManyTests:
    limit: int


@dataclass(frozen=True)
class TooManyLines:
    limit: int


@dataclass(frozen=True)
class TooLarge:
    limit: int


@dataclass(frozen=True)
class NotText:
    pass


@dataclass(frozen=True)
class SourceCode:
    """The text is a program rather than an input."""

    found: str


@dataclass(frozen=True)
class BrokenLink:
    pass


@dataclass(frozen=True)
class StoredElsewhere:
    """A link refers to an input that only another server has."""


@dataclass(frozen=True)
class ForeignLink:
    """A link leads to a replay of another puzzle."""


@dataclass(frozen=True)
class Ambiguous:
    """A paste can be understood in more than one way.

    `doubt` says why: "commented", "one-line", "two-answers" or "stray-answer".
    """

    doubt: str
    found: str


InputProblem = (
    NoInput
    | EndsEarly
    | WrongWidth
    | WrongSize
    | ListTooLong
    | Leftover
    | NotANumber
    | OutOfRange
    | OverLimit
    | Broken
    | Unrecognised
    | TooManySteps
    | TooManyTests
    | TooManyLines
    | TooLarge
    | NotText
    | SourceCode
    | BrokenLink
    | StoredElsewhere
    | ForeignLink
    | Ambiguous
)


@dataclass(frozen=True)
class InputWarning:
    """Something that the judge would never send, but that can be played as its meaning is clear."""

    line: int | None
    problem: OutOfRange | Broken


class InputError(ValueError):
    """An input cannot be played. `problem` says why."""

    def __init__(self, line: int | None, problem: InputProblem) -> None:
        super().__init__(line, problem)
        self.line = line
        """The line number, from 1, in the text as given. None if the whole text is the problem."""
        self.problem = problem
