"""What is wrong or unusual about an input, as facts. The wording belongs to whoever shows them."""

from collections.abc import Mapping
from dataclasses import dataclass


@dataclass(frozen=True)
class Expected:
    """A kind of line, such as "apple", and its place if it belongs to a counted list."""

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
class ListTooLong:
    """One more line of a list stands where its count says that the list is over."""

    kind: str
    count: int
    found: str


@dataclass(frozen=True)
class Leftover:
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
    """A value has a meaning, but is more than we play."""

    field: str
    limit: int
    found: str


@dataclass(frozen=True)
class Broken:
    """A rule of the puzzle's own, such as "apple-on-start"."""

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
class TooLarge:
    limit: int


@dataclass(frozen=True)
class NotText:
    pass


@dataclass(frozen=True)
class SourceCode:
    found: str


@dataclass(frozen=True)
class BrokenLink:
    pass


@dataclass(frozen=True)
class StoredElsewhere:
    """A link to an input that only another server has."""


@dataclass(frozen=True)
class ForeignLink:
    """A link to a replay of another puzzle."""


@dataclass(frozen=True)
class Ambiguous:
    """`doubt` is "commented", "one-line", "two-answers" or "stray-answer"."""

    doubt: str
    found: str


InputProblem = (
    NoInput
    | EndsEarly
    | WrongWidth
    | ListTooLong
    | Leftover
    | NotANumber
    | OutOfRange
    | OverLimit
    | Broken
    | Unrecognised
    | TooManySteps
    | TooManyTests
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
    """Something that the judge would never send, but that has only one meaning."""

    line: int | None
    problem: OutOfRange | Broken


class InputError(ValueError):
    def __init__(self, line: int | None, problem: InputProblem) -> None:
        super().__init__(line, problem)
        self.line = line
        """Counted from 1 in the text as it was given. None if the whole text is at fault."""
        self.problem = problem
