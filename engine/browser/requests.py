"""Answers the page's requests. Each is a JSON object, and so is each reply."""

import json
from collections.abc import Awaitable, Callable
from functools import lru_cache
from importlib import import_module
from typing import Any

from engine.browser import java, outcomes
from engine.browser.building import built
from engine.browser.judging import Session
from engine.browser.page import Page, UnsupportedError
from engine.browser.watching import can_watch, watched
from engine.diagnosis.cases import Case, written_cases
from engine.diagnosis.plan import plan_from_json
from engine.paste.screening import text_of_file
from engine.puzzle import AnyPuzzle, Puzzle
from engine.reading.limits import LARGEST_SOURCE
from engine.reading.problems import InputError, TooLarge
from engine.sources.errors import CompileError
from engine.watching.watch import as_json

Request = dict[str, Any]
_SHOWN = 20_000
"""The most characters of a run's output that the page shows."""


async def answer(name: str, request: str, send: Callable[[str, str], Awaitable[str]]) -> str:
    """Answers a request. `send` calls one of the page's functions."""
    try:
        reply = await _ANSWERS[name](json.loads(request), Page(send))
    except CompileError as error:
        reply = outcomes.of_unrun(error.args[0], None)
    except UnsupportedError as error:
        reply = outcomes.of_unrun(error.errors, error.obstacle, error.line)
    return json.dumps(reply)


async def _prepare(request: Request, page: Page) -> object:
    """Loads the puzzle while the user is still pasting."""
    _puzzle(request["slug"])
    return None


async def _read_file(request: Request, page: Page) -> object:
    try:
        return {"text": text_of_file(bytes(request["bytes"]), LARGEST_SOURCE)}
    except InputError as error:
        return {"refusal": "tooLarge" if isinstance(error.problem, TooLarge) else "notText"}


async def _judge(request: Request, page: Page) -> object:
    """Returns the outcome. If the program can be watched, it sends that and returns the watch."""
    puzzle, plan = _puzzle(request["slug"]), _plan(request["slug"], request["plan"])
    first = _earlier_failure(puzzle, request["first"])
    session = await _session(request, page)
    for case in first:
        run, _ = await session.try_case(case)
        await page.call("retried", verdict=run.verdict)
    judgement = await session.judge([*first, *(case for case in plan if case not in first)])
    failure = judgement.report.failure
    outcome = outcomes.of_judgement(
        judgement, await session.crash_line(failure) if failure else None
    )
    if not failure or not can_watch(session.program, judgement):
        return outcome
    await page.call("judged", **outcome)
    found = await watched(page, session.program, judgement, session.allowances)
    return {"watch": as_json(found, failure.case), "seen": found}


def _earlier_failure(puzzle: AnyPuzzle, text: str | None) -> list[Case]:
    try:
        return written_cases(puzzle, [text] if text else [])
    except InputError:
        return []


async def _run(request: Request, page: Page) -> object:
    cases = [Case(_puzzle(request["slug"]), *row) for row in request["cases"]]
    session = await _session(request, page)
    for number, case in enumerate(cases):
        run, output = await session.try_case(case)
        fault = await session.first_fault([run])
        await page.call(
            "ran",
            number=number,
            verdict=run.verdict,
            cause=run.obstacle or (run.exceeded and run.exceeded.value),
            answer=run.answer,
            printed=_shortened(output) if run.noise or run.answer is None else "",
            errors=run.errors,
            line=await session.crash_line(run),
            fault=fault and {"kind": fault.kind, "line": fault.line},
        )
    return None


def _shortened(text: str) -> str:
    return text if len(text) <= _SHOWN else f"{text[: _SHOWN // 2]}\n…\n{text[-_SHOWN // 2 :]}"


async def _session(request: Request, page: Page) -> Session:
    program = await built(page, request["source"], request["language"], request["guessed"])
    session = Session(_puzzle(request["slug"]), page, program)
    await session.learn_habits()
    return session


async def _java_file(request: Request, page: Page) -> object:
    plan = _plan(request["slug"], request["plan"])
    return java.test_file(plan, request["source"], request["words"])._asdict()


async def _java_result(request: Request, page: Page) -> object:
    try:
        judgement, line = java.read_result(_plan(request["slug"], request["plan"]), request["text"])
    except java.ResultError as error:
        return {"refusal": error.args[0]}
    return outcomes.of_judgement(judgement, line)


def _puzzle(slug: str) -> AnyPuzzle:
    """Imports one puzzle. The catalogue would compile them all, which takes a browser seconds."""
    package = import_module(f"engine.puzzles.{slug.replace('-', '_')}")
    return next(each for each in vars(package).values() if isinstance(each, Puzzle))


@lru_cache(maxsize=1)
def _plan(slug: str, text: str) -> list[Case]:
    """Keeps the plan between requests, as its cases remember what each mistake answers."""
    return plan_from_json(_puzzle(slug), text)


_ANSWERS = {
    "prepare": _prepare,
    "read-file": _read_file,
    "judge": _judge,
    "run": _run,
    "java-file": _java_file,
    "java-result": _java_result,
}
