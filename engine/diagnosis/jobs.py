"""The interface between the diagnosis and whatever runs the user's program."""

from collections.abc import AsyncGenerator, Callable, Coroutine, Iterable
from contextlib import aclosing
from dataclasses import dataclass
from enum import Enum, StrEnum
from typing import Any, NamedTuple, TypeVar, cast

Result = TypeVar("Result")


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


class Obstacle(StrEnum):
    """Something that keeps a browser from judging a program, through no fault of the program."""

    STACK = "stack"
    MEMORY = "memory"
    SLOW = "slow"
    LONG = "32-bit"
    EXCEPTIONS = "exceptions"
    PACKAGE = "package"
    COMPILER = "compiler"
    RUNTIME = "runtime"
    JAVA = "java"
    FILE = "file"


class FaultKind(StrEnum):
    OUT_OF_RANGE = "out-of-range"
    OVERFLOW = "overflow"
    DIVISION_BY_ZERO = "division-by-zero"


class Place(NamedTuple):
    """Where something happened in a C or C++ program that ran in a browser."""

    kind: FaultKind | None
    """None for the place of a crash that is none of the known faults."""
    line: int | None
    addresses: list[int]
    """The call stack, from which the line is looked up if it is not known."""


@dataclass(frozen=True)
class ProcessResult:
    """What the program printed in one run, and how it ended."""

    status: int
    output: bytes
    errors: bytes
    """The start and the end of standard error."""
    seconds: float
    exceeded: Limit | None
    obstacle: Obstacle | None = None
    fault: Place | None = None
    """The first thing that the run did whose result is undefined."""
    crash: Place | None = None


Execute = Callable[[Iterable[Job]], AsyncGenerator[ProcessResult, None]]
"""Runs the program for each job, and yields the results in the jobs' order.

It may take a few jobs ahead of its results, but never all of them, as there may be very many.
Closing the generator stops any run that is still going. It is asynchronous because a browser's
worker cannot block while it waits for another.
"""


async def run_once(execute: Execute, job: Job) -> ProcessResult:
    async with aclosing(execute([job])) as results:
        return await anext(results)


def blocking(coroutine: Coroutine[Any, Any, Result]) -> Result:
    """Returns the result of a coroutine whose `Execute` blocks instead of suspending.

    `asyncio.run` would hold Ctrl-C back until the coroutine suspends, which is never.
    """
    try:
        coroutine.send(None)
    except StopIteration as ending:
        return cast(Result, ending.value)
    raise RuntimeError("The coroutine needs an event loop")
