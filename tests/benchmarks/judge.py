"""Times the `check` and `diff` commands from start to exit."""

import os
import shlex
import subprocess
import sys
import tempfile
from functools import partial
from pathlib import Path

from engine.diagnosis.plan import hand_picked, planned_cases
from tests.benchmarks.figure import Figure, side_by_side
from tests.benchmarks.server import chosen_puzzles
from tests.support import corpus
from tests.support.blind import right_programs
from tests.support.inputs import LONGEST_SNAKE, SHARK, SNAKE
from tests.support.kits import folder_of, wrong_source
from tests.support.printing import SNAKE_FORMATS
from tests.support.server import GRIDREPLAY, ROOT

TARGETS = {".py": 30, ".java": 30, ".cpp": 10}
"""The seconds that `check` may take, for each language."""


def gridreplay(status, *arguments):
    result = subprocess.run([*GRIDREPLAY, *arguments], cwd=ROOT, capture_output=True)
    assert result.returncode == status, result


def check():
    with tempfile.TemporaryDirectory() as folder:
        for puzzle in chosen_puzzles():
            for source in _right_sources(puzzle, folder):
                yield _timed(puzzle, source, 0)
        if SHARK in chosen_puzzles():
            wrong = Path(folder, "smell-accumulates.py")
            wrong.write_text(wrong_source(wrong.stem))
            yield _timed(SHARK, wrong, 1)
            yield _timed(SHARK, folder_of(SHARK) / "unlisted/stale_path_when_no_prey.cpp", 1)


def _timed(puzzle, source, status):
    jobs = (
        partial(gridreplay, status, "check", puzzle.slug, source, *more)
        for more in ([], ["--jobs=1"])
    )
    ours, serial = (ms / 1000 for ms in side_by_side(*jobs, rounds=1))
    what = f"`check {puzzle.slug} {source.name}`, {'diagnosed' if status else 'accepted'}"
    target = TARGETS[source.suffix]
    return Figure(what, f"{ours:.1f} s", f"{serial:.1f} s, one job", f"{target} s", ours < target)


def rate():
    """Runs the same cases with `check` and with `oj test`, each with a job for each core."""
    for puzzle in chosen_puzzles():
        cases = list(planned_cases(puzzle, hand_picked(puzzle), puzzle.cases.count, 0))
        with tempfile.TemporaryDirectory() as folder:
            Path(folder, "test").mkdir()
            for number, case in enumerate(cases):
                Path(folder, "test", f"{number}.in").write_text(case.text)
                Path(folder, "test", f"{number}.out").write_text(case.answer + "\n")
            for source in _right_sources(puzzle, folder):
                if source.suffix == ".cpp":
                    continue
                ours, theirs = side_by_side(
                    partial(gridreplay, 0, "check", puzzle.slug, source),
                    partial(_oj_test, source),
                    rounds=1,
                )
                yield Figure(
                    f"Cases a second, `check {puzzle.slug} {source.name}`",
                    f"{1000 * len(cases) / ours:.0f}, {theirs / ours:.1f} times",
                    f"{1000 * len(cases) / theirs:.0f}, `oj test`",
                    "10 times",
                    theirs >= 10 * ours,
                )


def _oj_test(source):
    command = shlex.join([sys.executable, source.name])
    if source.suffix == ".java":
        subprocess.run(["javac", "-encoding", "UTF-8", source], check=True)
        command = "java Main"
    oj = [Path(sys.executable).with_name("oj"), "test", "-j", str(os.cpu_count())]
    subprocess.run([*oj, "-c", command], cwd=source.parent, capture_output=True, check=True)


def _right_sources(puzzle, folder):
    watched = corpus.sources(puzzle, "tuning")
    names = {"a.py": "a.py", "c.cpp": "c.cpp", "e.java": "Main.java"}
    others = {new: corpus.plain(watched[old]) for old, new in names.items() if old in watched}
    for name, source in (right_programs(puzzle, "tuning") or others).items():
        Path(folder, name).write_text(source, encoding="utf-8")
        yield Path(folder, name)


def diff():
    timeline = SNAKE.play(SNAKE.read(LONGEST_SNAKE))
    with tempfile.TemporaryDirectory() as folder:
        given, prints = Path(folder, "input"), Path(folder, "prints")
        given.write_text(LONGEST_SNAKE)
        with prints.open("w") as file:
            file.writelines(map(SNAKE_FORMATS["spaces"], timeline))

        def split_every_line():
            with prints.open() as file:
                assert sum(len(line.split()) for line in file)

        ours, plain = side_by_side(
            partial(gridreplay, 0, "diff", "snake", given, prints), split_every_line, rounds=1
        )
        what = f"`diff` of the longest game's prints, {prints.stat().st_size / 1e6:.0f} MB"
    yield Figure(
        what, f"{ours / 1000:.1f} s", f"{plain / 1000:.1f} s, splitting its lines", "none", None
    )
