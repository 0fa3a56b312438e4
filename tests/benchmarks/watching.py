"""Watches the corpus's programs, and counts how often the step and the lines are the true ones."""

import os
import re
import sys
import time
from collections import Counter, defaultdict
from concurrent.futures import ProcessPoolExecutor
from itertools import islice, product, repeat
from random import Random
from threading import Event

from engine import catalog
from engine.diagnosis.cases import varied_cases
from engine.diagnosis.verdicts import Verdict, judge
from engine.execution.process import Limits
from engine.execution.programs import compiled
from engine.execution.watching import runs_of
from engine.sources.errors import CompileError
from engine.watching.watch import as_json, watch
from tests.benchmarks.figure import Figure
from tests.benchmarks.server import chosen_puzzles
from tests.support import corpus

_LANGUAGES = {"py": "Python", "c": "C and C++", "cpp": "C and C++", "java": "Java"}
_FAULTS = {" < ": " <= ", " <= ": " < ", " > ": " >= ", " >= ": " > ", " == ": " != "}
_FAULTS |= {" != ": " == ", " + ": " - ", " - ": " + ", " 0": " 1", " 1": " 2", " 2": " 3"}
_TOKEN = re.compile(r" (?:[<>]=?|[=!]=|[-+]) | [012]\b")
_TRIES, _CASES = 4, 8
_ROWS = [
    ("A first wrong step is given", "given", "bugs", 0.85),
    ("Its round is the true one", "round", "given", 0.95),
    ("The same, if round 1 also counts for a wrong start", "near", "given", None),
    ("The bug's line is marked", "marked", "bugs", 0.75),
    ("It is among the first five", "five", "bugs", 0.5),
    ("A right program is not said to differ", "spared", "right", 1),
]


def watch_tuning():
    return _figures("tuning")


def watch_held_back():
    return _figures("held_back")


def watch_time():
    """Times what watching adds to `check`, on each puzzle's first bug in each language."""
    for file, target in [("a.py", 5), ("c.cpp", 5), ("e.java", 10)]:
        seconds = []
        for puzzle in chosen_puzzles():
            bug = next(bug for bug in corpus.bugs(puzzle, "tuning") if bug.file == file)
            with compiled(bug.source, file) as program:
                start = time.perf_counter()
                watch(runs_of(program, corpus.judgement_of(bug.cases), os.cpu_count()), bug.source)
                seconds.append(time.perf_counter() - start)
        measured = f"{min(seconds):.1f} to {max(seconds):.1f} s"
        what = f"Watching: {_LANGUAGES[file.rpartition('.')[2]]}"
        yield Figure(what, measured, "", f"{target} s", max(seconds) <= target)


def _figures(half):
    programs = [(p.slug, half, file) for p in chosen_puzzles() for file in corpus.sources(p, half)]
    totals = defaultdict(Counter)
    with ProcessPoolExecutor() as pool:
        for (_, _, file), counts in zip(programs, pool.map(_counts, programs), strict=True):
            totals[_LANGUAGES[file.rpartition(".")[2]]].update(counts)
    for (what, count, total, target), (language, counts) in product(_ROWS, totals.items()):
        share = counts[count] / counts[total]
        measured = f"{share:.0%} ({counts[count]} of {counts[total]})"
        aim = (f"{target:.0%}", share >= target) if target else ("none", None)
        yield Figure(f"{what}: {language}", measured, "", *aim)


def _counts(program):
    slug, half, file = program
    puzzle, counts = catalog.find(slug), Counter()
    right, random = corpus.sources(puzzle, half)[file], Random(f"{slug}/{file}")
    cases = list(islice(varied_cases(puzzle, f"corpus/{file}", repeat(0)), _CASES))
    shown = sorted(cases, key=lambda case: case.steps)[len(cases) // 2]
    seen = as_json(corpus.watched(corpus.plain(right), file, [shown])[0], shown)
    counts.update(right=1, spared=not seen or seen["step"] is None)
    print(slug, file, "right:", seen and seen["step"], file=sys.stderr)
    bugs = [bug for bug in corpus.bugs(puzzle, half) if bug.file == file and bug.cases]
    bugs += islice(_faults(right, file, cases, random), 1)
    states = corpus.states(right, file, [bug.cases[0] for bug in bugs])
    for bug, right_states in zip(bugs, states, strict=True):
        counts.update(_outcome(puzzle, bug, right_states))
    return counts


def _faults(right, file, cases, random):
    """Yields one-token faults that fail on some of the cases."""
    places = [
        token
        for token in _TOKEN.finditer(right)
        if not re.search("#|//", right[right.rfind("\n", 0, token.start()) + 1 : token.start()])
    ]
    for token in random.sample(places, _TRIES):
        wrong = right[: token.start()] + _FAULTS[token[0]] + right[token.end() :]
        try:
            with compiled(corpus.plain(wrong), file) as program:
                runs = (judge(case, program(case.text, Limits(2), Event())) for case in cases)
                failing = (run.case for run in runs if run.verdict is not Verdict.ACCEPTED)
                found = sorted(islice(failing, 3), key=lambda case: case.length)
        except CompileError:
            continue
        if found:
            yield corpus.Bug("one-token fault", file, right, wrong, found)


def _outcome(puzzle, bug, right_states):
    case, start = bug.cases[0], time.perf_counter()
    found, verdict = corpus.watched(bug.source, bug.file, bug.cases)
    if verdict is Verdict.ACCEPTED:
        # Its behaviour is undefined, and with our compiler's options it is right.
        return {}
    seconds, seen = time.perf_counter() - start, as_json(found, case) or {"step": None, "lines": []}
    (states,), timeline = corpus.states(bug.wrong, bug.file, [case]), puzzle.play(case.setup)
    true = corpus.true_rounds(puzzle, case, right_states, states)
    if true is None and verdict is not Verdict.WRONG_ANSWER:
        # It crashes or hangs after its last state.
        true = [timeline.round_of(timeline.last)]
    round = None if seen["step"] is None else timeline.round_of(seen["step"])
    rank = next((at for at, line in enumerate(seen["lines"], 1) if line in bug.lines), None)
    facts = f"round {round}, true {true}, rank {rank}, {seconds:.1f} s, built {bool(found)}"
    print(puzzle.slug, bug.file, bug.name, facts, file=sys.stderr, flush=True)
    is_true = round in (true or ())
    return {
        "bugs": 1,
        "given": round is not None,
        "round": is_true,
        "near": is_true or (round == 1 and 0 in (true or ())),
        "marked": rank is not None,
        "five": rank is not None and rank <= 5,
    }
