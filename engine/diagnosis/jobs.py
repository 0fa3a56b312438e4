"""The interface between the diagnosis and whatever runs the user's program."""

from collections.abc import Callable, Generator, Iterable
from dataclasses import dataclass
from enum import Enum
from typing import NamedTuple


class Job(NamedTuple):
    """A request to run the program once."""

    input: str
    time_limit: float
    """In seconds."""


class Limit(Enum):
    """A resource that a run can use too much of."""

    TIME = "time"
    MEMORY = "memory"
    OUTPUT = "output"


@dataclass(frozen=True)
class ProcessResult:
    """What the program printed in one run, and how it ended."""

    status: int
    output: bytes
    errors: bytes
    """The start and the end of standard error."""
    seconds: float
    exceeded: Limit | None


Execute = Callable[[Iterable[Job]], Generator[ProcessResult, None, None]]
"""Runs the program for each job, and yields the results in the jobs' order.

It may take a few jobs ahead of its results, but never all of them, as there may be very many.
Closing the generator stops any run that is still going.
"""
