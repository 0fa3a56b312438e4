"""Gives one run of a program its verdict."""

import re
from dataclasses import dataclass
from enum import StrEnum

from engine.diagnosis.cases import Case
from engine.diagnosis.jobs import Limit, Obstacle, Place, ProcessResult
from engine.prints.answers import NAMED_ANSWER
from engine.reading.decoding import decode

_LONE_NUMBER = re.compile(r"^[ \t]*(-?[0-9]+)[ \t\r]*$", re.MULTILINE)
_NUMBER = re.compile(r"-?[0-9]+")
_ONE_VALUE = re.compile(r"[-+0-9.,e]*|[a-zA-Z]+")
_OUT_OF_MEMORY = re.compile(rb"MemoryError|bad_alloc|heap out of memory")
_DIED_IN_A_THREAD = b"Exception in thread "
"""Python and Java print this and exit with 0. Programs that recurse deeply work in a thread."""
_ENOUGH = 4000
_SLOW_CRASH_SECONDS = 0.1


class Verdict(StrEnum):
    """The outcomes of a run, with the most useful for a diagnosis first.

    Stray output comes before the limits, because it can cause a run to exceed them.
    """

    WRONG_ANSWER = "wrong-answer"
    CRASH = "crash"
    EXTRA_OUTPUT = "extra-output"
    LIMIT = "limit"
    TIMEOUT = "timeout"
    UNSUPPORTED = "unsupported"
    ACCEPTED = "accepted"


@dataclass(frozen=True)
class Run:
    """One run of a program on a case, with its verdict."""

    case: Case
    verdict: Verdict
    answer: str | None
    """The answer that the program printed. None if it crashed or exceeded a limit."""
    exceeded: Limit | None
    status: int
    seconds: float
    errors: str
    noise: str | None
    """The end of the program's output, if it printed more than an answer."""
    obstacle: Obstacle | None = None
    fault: Place | None = None
    crash: Place | None = None

    @property
    def lost_seconds(self) -> float:
        """Roughly the seconds that the run lost by hitting a limit, or by crashing slowly."""
        if self.exceeded or self.obstacle:
            return max(self.seconds, 1)
        is_slow_crash = self.verdict is Verdict.CRASH and self.seconds > _SLOW_CRASH_SECONDS
        return self.seconds if is_slow_crash else 0


def judge(case: Case, result: ProcessResult) -> Run:
    exceeded = result.exceeded
    if result.status and _OUT_OF_MEMORY.search(result.errors):
        exceeded = Limit.MEMORY
    output = decode(result.output).strip("\ufeff \t\r\n")
    answer = None
    printed, noisy = _read_output(output, case)
    is_own_fault = case.is_tiny and result.obstacle in (Obstacle.STACK, Obstacle.MEMORY)
    obstacle = None if is_own_fault else result.obstacle
    if obstacle:
        verdict, exceeded = Verdict.UNSUPPORTED, None
    elif exceeded:
        verdict = Verdict.TIMEOUT if exceeded is Limit.TIME else Verdict.LIMIT
    elif result.status or (not output and _DIED_IN_A_THREAD in result.errors):
        verdict = Verdict.CRASH
    else:
        answer = printed
        right = Verdict.EXTRA_OUTPUT if noisy else Verdict.ACCEPTED
        verdict = right if answer == case.answer else Verdict.WRONG_ANSWER
    errors = decode(result.errors)
    noise = output[-_ENOUGH:] if noisy else None
    ending = exceeded, result.status, result.seconds, errors, noise, obstacle
    return Run(case, verdict, answer, *ending, result.fault, result.crash)


def _read_output(output: str, case: Case) -> tuple[str, bool]:
    """Returns the answer in a program's output, and whether there is other output beside it."""
    expected = case.answer
    if case.puzzle.answer_lines == 1:
        noisy = not _ONE_VALUE.fullmatch(output)
        return _answer_among(output, expected) if noisy else output[:_ENOUGH], noisy
    # Every line that is a lone number belongs to an answer that may have several.
    lines = [line.strip() for line in output.splitlines()]
    if "\n".join(lines) == expected:
        return expected, False
    numbers = list(filter(_NUMBER.fullmatch, lines))
    count = case.puzzle.answer_lines
    if count and "\n".join(numbers[-count:]) == expected:
        # The numbers before it are debug prints.
        numbers = numbers[-count:]
    answer = "\n".join(numbers if numbers or not expected else lines)[:_ENOUGH]
    return answer, answer != "\n".join(lines)


def _answer_among(output: str, expected: str) -> str:
    """Picks the answer out of output that holds other text too.

    A number that is called the answer wins. If several others could be meant, a right one does,
    as blaming a right program is worse.
    """
    lines = output[-_ENOUGH:].splitlines()
    named = next(filter(None, map(NAMED_ANSWER.fullmatch, reversed(lines))), None)
    if named and not _NUMBER.fullmatch(lines[-1]):
        return named[1]
    on_last_line = _NUMBER.findall(lines[-1])
    alone = _LONE_NUMBER.findall(output[-_ENOUGH:]) or _LONE_NUMBER.findall(output)
    is_row = len(on_last_line) > 2
    meant = [
        *([] if is_row else on_last_line[-1:]),
        *alone[-1:],
        *(alone if len(lines) <= 3 else []),
    ]
    return expected if expected in meant else next(iter(meant or on_last_line[-1:]), lines[-1])
