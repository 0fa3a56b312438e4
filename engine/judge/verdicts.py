"""What one run of a program comes to."""

import re
from dataclasses import dataclass
from enum import StrEnum

from engine.judge.cases import Case
from engine.judge.process import Ending, Limit
from engine.paste.decoding import decode_output

_LONE_NUMBER = re.compile(r"^[ \t]*(-?[0-9]+)[ \t\r]*$", re.MULTILINE)
_NUMBER = re.compile(r"-?[0-9]+")
_OUT_OF_MEMORY = re.compile(rb"MemoryError|bad_alloc|heap out of memory")
_ENOUGH = 4000


class Verdict(StrEnum):
    """The most useful first. Stray output comes before the limits, because it can cause them."""

    WRONG_ANSWER = "wrong-answer"
    CRASH = "crash"
    EXTRA_OUTPUT = "extra-output"
    LIMIT = "limit"
    TIMEOUT = "timeout"
    ACCEPTED = "accepted"


@dataclass(frozen=True)
class Run:
    case: Case
    verdict: Verdict
    answer: str | None
    """None if it did not end by itself."""
    exceeded: Limit | None
    status: int
    seconds: float
    errors: str
    noisy: bool
    """Whether it printed more than an answer."""


def judge(case: Case, ending: Ending) -> Run:
    exceeded = ending.exceeded
    if ending.status and _OUT_OF_MEMORY.search(ending.errors):
        exceeded = Limit.MEMORY
    output = decode_output(ending.output).strip("\ufeff \t\r\n")
    answer, noisy = None, not re.fullmatch(r"[!-~]*", output) or bool(re.search(r"[:=]", output))
    if exceeded:
        verdict = Verdict.TIMEOUT if exceeded is Limit.TIME else Verdict.LIMIT
    elif ending.status:
        verdict = Verdict.CRASH
    else:
        answer = _answer_among(output) if noisy else output[:_ENOUGH]
        right = Verdict.EXTRA_OUTPUT if noisy else Verdict.ACCEPTED
        verdict = right if answer == str(case.answer) else Verdict.WRONG_ANSWER
    errors = decode_output(ending.errors)
    return Run(case, verdict, answer, exceeded, ending.status, ending.seconds, errors, noisy)


def _answer_among(output: str) -> str:
    """The last number that is alone on a line; failing that, the last number."""
    end = output[-_ENOUGH:]
    last_line = _NUMBER.findall(end.rpartition("\n")[2])
    if len(last_line) == 1 and re.search("ans|result|답|결과", end.rpartition("\n")[2].lower()):
        return str(last_line[0])
    numbers = _LONE_NUMBER.findall(end) or _LONE_NUMBER.findall(output) or _NUMBER.findall(end)
    return str(numbers[-1]) if numbers else end.rpartition("\n")[2]
