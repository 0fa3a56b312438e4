"""Judges the programs that were written without sight of the judge, and counts false verdicts."""

import json
import subprocess
import sys
import tempfile
from collections import Counter
from pathlib import Path
from threading import Event

from engine.diagnosis.cases import legal_case
from engine.diagnosis.verdicts import judge
from engine.execution.process import Limits
from engine.execution.programs import compiled
from tests.benchmarks.figure import Figure
from tests.benchmarks.server import chosen_puzzles
from tests.support.blind import bugs, right_programs
from tests.support.server import GRIDREPLAY, ROOT
from tests.support.typed_outputs import interviewed, named
from webapp.app import create_app

_PATIENCE = Limits(seconds=3)
"""How long someone waits for a small test before saying that the program never ends."""


def tuning():
    return _figures("tuning")


def held_back():
    return _figures("held_back")


def _figures(half):
    client, counts = create_app().test_client(), Counter()
    for puzzle in chosen_puzzles():
        for name, source in right_programs(puzzle, half).items():
            verdict = checked(puzzle, name, source)["verdict"]
            counts.update(right=1, accepted=verdict == "accepted")
            print(puzzle.slug, name, verdict, file=sys.stderr, flush=True)
        for bug in bugs(puzzle, half):
            counts.update(_outcome(client, puzzle, bug))
    for what, count, total in [
        ("Right programs accepted", "accepted", "right"),
        ("Bugs caught by `check`", "caught_any", "bugs"),
        ("Unlisted bugs caught by `check`", "caught", "unlisted"),
        ("Bugs given no false name by `check`", "honest", "bugs"),
        ("Bugs given no false name by typed outputs", "honest_typed", "bugs"),
    ]:
        measured = f"{counts[count]} of {counts[total]}"
        yield Figure(f"{what}, `{half}`", measured, "", "all", counts[count] == counts[total])
    # A bug that resembles a known mistake may differ from it on some inputs, and is then not named.
    for what, count, total in [
        ("Bugs that resemble a known mistake, named by `check`", "named", "known"),
        ("Unlisted bugs caught by the typed tests", "caught_typed", "unlisted"),
    ]:
        yield Figure(f"{what}, `{half}`", f"{counts[count]} of {counts[total]}", "", "none", None)


def _outcome(client, puzzle, bug):
    """Returns the counts that one wrong program adds to."""
    report = checked(puzzle, bug.file, bug.source)
    names = sorted([*report["mistakes"], *(id for pair in report["pairs"] for id in pair)])
    page = _typed(client, puzzle, bug)
    typed, is_caught = sorted(named(page)), not page.select("#all-passed")
    lines = (report["input"] or "").count("\n")
    facts = (report["verdict"], f"{lines} lines", names, "typed:", is_caught, typed, bug.same_as)
    print(puzzle.slug, bug.name, *facts, file=sys.stderr, flush=True)
    own, is_unlisted = sorted(bug.same_as), not bug.same_as
    fails = report["verdict"] not in ("accepted", "compile-error")
    return {
        "bugs": 1,
        "known": not is_unlisted,
        "unlisted": is_unlisted,
        "named": not is_unlisted and names == own,
        "caught_any": fails,
        "caught": is_unlisted and fails,
        "caught_typed": is_unlisted and is_caught,
        "honest": names in ([], own),
        "honest_typed": typed in ([], own),
    }


def checked(puzzle, name, source):
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, name).write_text(source, encoding="utf-8")
        command = [*GRIDREPLAY, "check", puzzle.slug, "--json", Path(folder, name)]
        return json.loads(subprocess.run(command, cwd=ROOT, capture_output=True).stdout)


def _typed(client, puzzle, bug):
    with compiled(bug.source, bug.file) as program:

        def answer(setup):
            return judge(
                legal_case(puzzle, setup), program(setup.text(), _PATIENCE, Event())
            ).answer

        return interviewed(client, puzzle, answer)
