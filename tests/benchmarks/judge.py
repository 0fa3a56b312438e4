"""Times the `check` and `diff` commands from start to exit."""

import subprocess
import tempfile
from functools import partial
from pathlib import Path

from tests.benchmarks.figure import Figure, side_by_side
from tests.support.inputs import LONGEST_SNAKE, SHARED, SHARK, SNAKE
from tests.support.kits import folder_of, wrong_source
from tests.support.printing import SNAKE_FORMATS
from tests.support.server import GRIDREPLAY, ROOT


def gridreplay(status, *arguments):
    result = subprocess.run([*GRIDREPLAY, *arguments], cwd=ROOT, capture_output=True)
    assert result.returncode == status, result


def check():
    with tempfile.TemporaryDirectory() as folder:
        wrong = Path(folder, "smell-accumulates.py")
        wrong.write_text(wrong_source(wrong.stem))
        for puzzle, source, status, target in [
            ("snake", SHARED / "baselines/3190.cpp", 0, 10),
            ("23290", folder_of(SHARK) / "unlisted/stale_path_when_no_prey.cpp", 1, 10),
            ("snake", folder_of(SNAKE) / "solution.py", 0, 30),
            ("23290", SHARED / "baselines/23290.py", 0, 30),
            ("23290", wrong, 1, 30),
        ]:
            what = f"`check` of `{source.name}`, {'diagnosed' if status else 'accepted'}"
            if not source.exists():
                yield Figure(what, "needs ../shared", "", f"{target} s", None)
                continue
            jobs = (
                partial(gridreplay, status, "check", puzzle, source, *more)
                for more in ([], ["--jobs=1"])
            )
            ours, serial = (ms / 1000 for ms in side_by_side(*jobs, rounds=1))
            yield Figure(
                what, f"{ours:.1f} s", f"{serial:.1f} s, one job", f"{target} s", ours < target
            )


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
