"""Writes the file that tests a Java source on the user's computer, and reads what it prints.

Tests.java describes the result's format.
"""

import base64
import gzip
import json
import re
import zlib
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from engine.browser.page import UnsupportedError
from engine.diagnosis.cases import Case
from engine.diagnosis.check import Report
from engine.diagnosis.jobs import Limit, Obstacle, ProcessResult
from engine.diagnosis.judgement import Judgement
from engine.diagnosis.verdicts import Run, Verdict, judge
from engine.sources.allowances import Allowance
from engine.sources.java import java_names

_RESULT = re.compile(r"gridreplay:([\w-]+):([0-9a-f]{8})", re.ASCII)
_LITERAL = 4000
"""The length of each string of tests. Java allows 65,535, but editors choke on long lines."""


class ResultError(Exception):
    """A pasted result cannot be used. The argument names the page's message."""


class JavaFile(NamedTuple):
    name: str
    text: str


def test_file(plan: Sequence[Case], source: str, words: Mapping[str, str]) -> JavaFile:
    """Returns the file to put beside a source. `words` are the messages that it prints."""
    name, names = f"Judge{plan[0].puzzle.number}", java_names(source)
    package = names.main.rpartition(".")[0]
    packed = base64.b64encode(gzip.compress(_tests(plan), 6, mtime=0)).decode()
    literals = (f'"{packed[at : at + _LITERAL]}"' for at in range(0, len(packed), _LITERAL))
    values = {"main": names.main, "file": names.file, "plan": _digest(plan), **words}
    text = Path(__file__).with_name("Tests.java").read_text(encoding="ascii")
    text = re.sub(r"\bTests\b", name, text)
    text = re.sub(r'"\{(\w+)\}"', lambda slot: json.dumps(values[slot[1]]), text)
    text = text.replace('"{ tests }"', ",\n        ".join(literals))
    # Escaped, so that the file compiles under any encoding.
    declared = f"package {json.dumps(package)[1:-1]};\n\n" if package else ""
    return JavaFile(f"{name}.java", declared + text)


def read_result(plan: Sequence[Case], text: str) -> tuple[Judgement, int | None]:
    """Returns the judgement in a pasted result, and the line of a crash.

    Raises `ResultError`, or `UnsupportedError` if the program did not read its tests.
    """
    # A console may wrap the line, and the user may copy other lines too.
    results = _RESULT.findall("".join(text.split()))
    if not results or f"{zlib.crc32(results[-1][0].encode()):08x}" != results[-1][1]:
        raise ResultError("damaged")
    fields = base64.urlsafe_b64decode(results[-1][0] + "==").decode(errors="replace").split("\0")
    digest, ran, habit, *failures = fields
    if digest != _digest(plan):
        raise ResultError("otherTests")
    if habit == "file":
        raise UnsupportedError(Obstacle.FILE)
    cases = _in_order(plan)
    runs = [_run(cases, *failures[at : at + 4]) for at in range(0, len(failures), 4)]
    runs.sort(key=lambda run: list(Verdict).index(run.verdict))
    runs = [run for run in runs if run.verdict is not Verdict.ACCEPTED]
    allowances = [Allowance.NUMBERED_TESTS] * (habit == "numbered")
    if not runs:
        return Judgement(Report(int(ran)), allowances), None
    also = list(dict.fromkeys(run.verdict for run in runs if run.verdict is not runs[0].verdict))
    line = re.search(r"\.java:(\d+)\)", runs[0].errors)
    report = Report(int(ran), runs[0], also=also)
    return Judgement(report, allowances), int(line[1]) if line else None


def _run(cases: Sequence[Case], number: str, ending: str, output: str, errors: str) -> Run:
    exceeded = next((each for each in Limit if each.value == ending), None)
    result = ProcessResult(int(ending == "crash"), output.encode(), errors.encode(), 0, exceeded)
    return judge(cases[int(number)], result)


def _in_order(plan: Sequence[Case]) -> list[Case]:
    """Sorts the cases so that the first to fail is the shortest, as the file cannot shrink one."""
    return sorted(plan, key=lambda case: (case.text.count("\n") + case.steps, case.work))


def _tests(plan: Sequence[Case]) -> bytes:
    return "|".join(f"{case.text}|{case.answer}" for case in _in_order(plan)).encode()


def _digest(plan: Sequence[Case]) -> str:
    return f"{zlib.crc32(_tests(plan)):08x}"
