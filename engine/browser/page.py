"""The engine's way to the page, which compiles and runs programs for it in other workers."""

import json
from collections import deque
from collections.abc import AsyncGenerator, Awaitable, Callable, Collection, Iterable
from dataclasses import dataclass, field
from itertools import count
from typing import Any, NamedTuple

from engine.diagnosis.jobs import Execute, Job, Limit, Obstacle, ProcessResult
from engine.diagnosis.judgement import FaultKind

LIGHT_SECONDS = 5
"""The time limit on a light case."""
_HEAVY_SECONDS = 30
"""Three times the limit of `check`, because WebAssembly is slower than a native program."""
_MOST_AHEAD = 16
_NUMBERS = count()


class UnsupportedError(Exception):
    """The browser cannot judge a source."""

    def __init__(self, obstacle: Obstacle, errors: str = "", line: int | None = None) -> None:
        super().__init__(obstacle)
        self.obstacle, self.errors, self.line = obstacle, errors, line


class Place(NamedTuple):
    """Where something happened in a C or C++ program."""

    kind: FaultKind | None
    """None for the place of a crash that is none of the known faults."""
    line: int | None
    addresses: list[int]
    """The call stack, from which the line is looked up if it is not known."""


@dataclass
class Page:
    """Calls the functions of static/js/submit/runs.js. Arguments and results travel as JSON."""

    send: Callable[[str, str], Awaitable[str]]
    heavy: Collection[str] = ()
    """The inputs that get the longer time limit."""
    faults: dict[str, Place] = field(default_factory=dict)
    """The first fault of each run that had one, by its input."""
    crashes: dict[str, Place] = field(default_factory=dict)

    async def call(self, name: str, **arguments: object) -> Any:  # noqa: ANN401 - JSON
        return json.loads(await self.send(name, json.dumps(arguments)))

    async def load(self, **program: object) -> int:
        """Hands a program to the page, and returns the number by which it can be run."""
        await self.call("load", number=(number := next(_NUMBERS)), program=program)
        return number

    def executing(self, program: int, fresh: bool = False) -> Execute:
        """Returns a way to run a program. With `fresh`, each run gets a new interpreter."""

        async def execute(jobs: Iterable[Job]) -> AsyncGenerator[ProcessResult, None]:
            batch = next(_NUMBERS)
            started: deque[tuple[Job, Awaitable[str]]] = deque()
            try:
                for number, job in enumerate(jobs):
                    seconds = _HEAVY_SECONDS if _has_one_of(job, self.heavy) else job.time_limit
                    order: dict[str, object] = {"program": program, "fresh": fresh, "batch": batch}
                    order |= {"input": job.input, "seconds": seconds}
                    started.append((job, self.send("run", json.dumps(order))))
                    # Shrinking stops after a few runs, and would waste those that it began early.
                    while len(started) > min(2 + number // 8, _MOST_AHEAD):
                        yield await self._result(*started.popleft())
                while started:
                    yield await self._result(*started.popleft())
            finally:
                if started:
                    await self.call("cancel", batch=batch)

        return execute

    async def _result(self, job: Job, reply: Awaitable[str]) -> ProcessResult:
        result = json.loads(await reply)
        for key, places in [("fault", self.faults), ("crash", self.crashes)]:
            if found := result.get(key):
                kind = found["kind"] and FaultKind(found["kind"])
                places[job.input] = Place(kind, found["line"], found["addresses"])
        exceeded, obstacle = result.get("exceeded"), result.get("obstacle")
        return ProcessResult(
            result["status"],
            result["output"].encode(errors="replace"),
            result["errors"].replace("/run/main.py", "main.py").encode(errors="replace"),
            result["seconds"],
            exceeded and Limit(exceeded),
            obstacle and Obstacle(obstacle),
        )


def _has_one_of(job: Job, inputs: Collection[str]) -> bool:
    """Says whether a job has one of some inputs, perhaps below a count of tests."""
    return job.input in inputs or job.input.removeprefix("1\n") in inputs
