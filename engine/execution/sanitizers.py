"""Finds an index out of range or an overflow in a C or C++ program, with sanitizers."""

import re
from collections.abc import Iterable
from contextlib import aclosing

from engine.diagnosis.cases import Case
from engine.diagnosis.jobs import Execute, FaultKind, Job
from engine.diagnosis.judgement import Fault
from engine.reading.decoding import decode

FLAGS = (
    "-g1",
    "-fsanitize=address,bounds,signed-integer-overflow,integer-divide-by-zero",
    "-fno-sanitize-recover=all",
    # This checks a container's index against its size, and not only against its capacity.
    "-D_GLIBCXX_ASSERTIONS",
)
VARIABLES = {"ASAN_OPTIONS": "detect_leaks=0:handle_abort=1:stack_trace_format='at %s:%l'"}
_SECONDS = 2
_SIGNS = {
    FaultKind.OUT_OF_RANGE: r"out of bounds for type|-buffer-(over|under)flow"
    r"|Assertion '(__n < (this->)?(size\(\)|_Nm)|!(this->)?empty\(\))' failed",
    FaultKind.OVERFLOW: "runtime error: (signed integer overflow|negation of)",
    FaultKind.DIVISION_BY_ZERO: "runtime error: division by zero",
}


async def first_fault(execute: Execute, name: str, cases: Iterable[Case]) -> Fault | None:
    """Runs a sanitized program, whose source file is `name`, and returns its first fault."""
    cases = list(cases)
    async with aclosing(execute(Job(case.text, _SECONDS) for case in cases)) as results:
        for case in cases:
            result = await anext(results)
            errors = decode(result.errors) if result.status else ""
            kind = next((kind for kind, sign in _SIGNS.items() if re.search(sign, errors)), None)
            line = re.search(rf"(?m)^(?:at )?(?:.*/)?{re.escape(name)}:(\d+)", errors)
            if kind and line:
                return Fault(kind, int(line[1]), case)
            if result.exceeded:
                break
    return None
