"""Wraps a Python source in its recorder."""

from pathlib import Path

from engine.watching.recorders.bounds import DETAIL_FILE, Bounds


def with_recorder(source: str, bounds: tuple[Bounds, Bounds]) -> str:
    recorder = Path(__file__).with_name("python_recorder.py").read_text(encoding="utf-8")
    chosen = f"{[*map(tuple, bounds)]}[os.path.exists({DETAIL_FILE!r})]"
    return f"{recorder}\nRecorder(*{chosen}).run({source!r})\n"
