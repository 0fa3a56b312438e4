"""The engine's way to the page, which compiles and runs programs for it in other workers."""

import json
from collections import deque
from collections.abc import AsyncGenerator, Awaitable, Callable, Iterable
from dataclasses import dataclass
from itertools import count
from typing import Any

from engine.diagnosis.jobs import Execute, FaultKind, Job, Limit, Obstacle, Place, ProcessResult

_MOST_AHEAD = 16
_NUMBERS = count()


class UnsupportedError(Exception):
    """The browser cannot judge a source."""

    def __init__(self, obstacle: Obstacle, errors: str = "", line: int | None = None) -> None:
        super().__init__(obstacle)
        self.obstacle, self.errors, self.line = obstacle, errors, line


@dataclass
class Page:
    """Calls the functions of static/js/submit/runs.js. Arguments and results travel as JSON."""

    send: Callable[[str, str], Awaitable[str]]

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
            started: deque[Awaitable[str]] = deque()
            try:
                for number, job in enumerate(jobs):
                    order: dict[str, object] = {"program": program, "fresh": fresh, "batch": batch}
                    order |= {"input": job.input, "seconds": job.time_limit}
                    started.append(self.send("run", json.dumps(order)))
                    # Shrinking stops after a few runs, and would waste those that it began early.
                    while len(started) > min(2 + number // 8, _MOST_AHEAD):
                        yield _result(await started.popleft())
                while started:
                    yield _result(await started.popleft())
            finally:
                if started:
                    await self.call("cancel", batch=batch)

        return execute


def _result(reply: str) -> ProcessResult:
    result = json.loads(reply)
    exceeded, obstacle = result.get("exceeded"), result.get("obstacle")
    fault, crash = (
        at and Place(at["kind"] and FaultKind(at["kind"]), at["line"], at["addresses"])
        for at in map(result.get, ["fault", "crash"])
    )
    return ProcessResult(
        result["status"],
        result["output"].encode(errors="replace"),
        result["errors"].replace("/run/main.py", "main.py").encode(errors="replace"),
        result["seconds"],
        exceeded and Limit(exceeded),
        obstacle and Obstacle(obstacle),
        fault,
        crash,
    )
