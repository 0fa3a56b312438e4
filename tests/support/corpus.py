"""Reads the solutions that a model wrote as students do, without sight of the watcher.

`tuning` may be used to improve the watcher, and `held_back` is only for measuring it. A line that
starts with `#@ ` or `//@ ` is not part of a solution. Without that mark, it prints the solution's
state after each round, which tells the true first wrong round of a bug.
"""

import re
import tomllib
from bisect import bisect_right
from difflib import SequenceMatcher
from pathlib import Path
from threading import Event
from typing import NamedTuple

from engine.diagnosis.cases import written_cases
from engine.diagnosis.check import Report
from engine.diagnosis.jobs import Limit
from engine.diagnosis.judgement import Judgement
from engine.diagnosis.verdicts import Run, Verdict, judge
from engine.execution.process import Limits
from engine.execution.programs import compiled
from engine.execution.watching import runs_of
from engine.watching.watch import watch
from tests.support.kits import edited

CORPUS = Path(__file__).parents[1] / "corpus"
_MARK = re.compile(r"(?m)^([ \t]*)(?:#|//)@( .*|)\n")
_STREAMS = [(r"\bstderr\b", "stdout"), (r"\bcerr\b", "cout"), (r"System\.err\b", "System.out")]
_LIMITS = Limits(seconds=2, output_bytes=300_000)


class Bug(NamedTuple):
    name: str
    file: str
    right: str
    """The right solution, with its marked lines."""
    wrong: str
    cases: list

    @property
    def source(self):
        return plain(self.wrong)

    @property
    def lines(self):
        """The lines that differ or, for a line that was left out, those on both sides of it."""
        right, wrong = (plain(each).splitlines() for each in (self.right, self.wrong))
        code = [number for number, line in enumerate(wrong, 1) if line.strip(" \t{}")]
        found = set()
        for kind, _, _, start, end in SequenceMatcher(None, right, wrong, False).get_opcodes():
            first, last = bisect_right(code, start), bisect_right(code, end)
            if kind != "equal":
                found.update(code[first:last] or code[max(first - 1, 0) : first + 1])
        return found


def plain(source):
    return _MARK.sub("", source)


def states(source, file, cases):
    """Returns the states that a source prints on each case when its marked lines are run."""
    marked = _MARK.sub(lambda line: f"{line[1]}{line[2][1:]}\n", source)
    # Standard error is cut short in a result, so the states are sent to standard output.
    for errors, output in _STREAMS:
        marked = re.sub(errors, output, marked)
    with compiled(marked, file) as program:
        printed = [program(case.text, _LIMITS, Event()).output.decode() for case in cases]
    return [re.findall(r"@.*", each) for each in printed]


def true_rounds(puzzle, case, right, wrong):
    """Returns the rounds in which two lists of states first differ, or None if they never do.

    There are several for Robot Vacuum, whose states are printed after each move.
    """
    if right == wrong:
        return None
    at = next((at for at, (a, b) in enumerate(zip(right, wrong, strict=False)) if a != b), None)
    at = min(len(right), len(wrong)) if at is None else at
    timeline = puzzle.play(case.setup)
    rounds = list(range(len(timeline.round_ends)))
    if puzzle.slug == "robot-vacuum":
        steps = range(1, len(timeline))
        moves = [s for s in steps if timeline.state(s).cell != timeline.state(s - 1).cell]
        rounds = [0, *map(timeline.round_of, moves), rounds[-1]]
    at = min(at, len(rounds) - 1)
    return range(min(rounds[at - 1] + 1, rounds[at]) if at else 0, rounds[at] + 1)


def judgement_of(cases, verdict=Verdict.WRONG_ANSWER):
    """Returns a judgement that a program fails on some cases, of which the first is shown."""
    exceeded = Limit.TIME if verdict is Verdict.TIMEOUT else None
    failure = Run(cases[0], verdict, None, exceeded, 0, 0, "", None)
    return Judgement(Report(len(cases), failure, others=cases[1:]))


def watched(source, file, cases):
    """Watches a program on the first of some cases that it fails. Returns its verdict there too."""
    with compiled(source, file) as program:
        run = judge(cases[0], program(cases[0].text, _LIMITS, Event()))
        verdict = Verdict.TIMEOUT if run.exceeded else run.verdict
        runs = runs_of(program, judgement_of(cases, verdict), jobs=1)
    if runs and verdict is Verdict.ACCEPTED:
        # Otherwise the right answer alone would tell the watcher that nothing is wrong.
        runs[0].verdict = Verdict.WRONG_ANSWER
    return watch(runs, source), verdict


def sources(puzzle, half):
    return _read(puzzle, half)["sources"]


def bugs(puzzle, half):
    right = sources(puzzle, half)
    return [
        Bug(
            bug["name"],
            bug["file"],
            right[bug["file"]],
            edited(right[bug["file"]], bug["edits"]),
            written_cases(puzzle, bug["inputs"]),
        )
        for bug in _read(puzzle, half)["bugs"]
    ]


def _read(puzzle, half):
    return tomllib.loads((CORPUS / half / f"{puzzle.slug}.toml").read_text(encoding="utf-8"))
