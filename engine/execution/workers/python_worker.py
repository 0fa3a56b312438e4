"""Runs a Python source again and again: python python_worker.py SOURCE STREAMS_FOLDER."""

import atexit
import builtins
import gc
import io
import os
import sys
import threading
import traceback
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from types import CodeType, ModuleType

_STREAMS = {"stdin": os.O_RDONLY, "stdout": os.O_WRONLY, "stderr": os.O_WRONLY}
_RECURSION_LIMIT = sys.getrecursionlimit() + 5
"""The usual limit, plus the calls that stand between this module and the source."""
_FRAMES_SHOWN = 50


def main(source: Path, streams: Path) -> None:
    requests = os.fdopen(os.dup(0), "rb")
    replies = os.fdopen(os.dup(1), "wb", buffering=0)
    run = runner(source, streams)
    replies.write(b"ready\n")
    while requests.readline():
        replies.write(b"%d\n" % run())


def runner(source: Path, streams: Path) -> Callable[[], int]:
    """Returns a function that runs the source once, with fresh state, and returns its status."""
    code = compile(source.read_bytes(), source, "exec", dont_inherit=True)
    saved = [(vars(module), dict(vars(module))) for module in (sys, builtins)]
    path = [str(source.parent), *sys.path[1:]]
    gc.freeze()

    def run() -> int:
        sys.argv, sys.path = [source.name], list(path)
        _redirect(streams)
        status = _run(code, source)
        for names, before in saved:
            for added in names.keys() - before.keys():
                del names[added]
            names.update(before)
        os.chdir(source.parent)
        return status

    return run


def _redirect(streams: Path) -> None:
    """Replaces the descriptors themselves, because programs also use `open(0)` and `os.read`."""
    for number, (name, flags) in enumerate(_STREAMS.items()):
        if (opened := os.open(streams / name, flags)) != number:
            os.dup2(opened, number)
            os.close(opened)
        stream = os.fdopen(number, "w" if number else "r", encoding="utf-8", closefd=False)
        setattr(sys, name, stream)
        setattr(sys, f"__{name}__", stream)


def _run(code: CodeType, source: Path) -> int:
    """Runs the source as a new main module, ends it as Python would, and returns its status."""
    module = sys.modules["__main__"] = ModuleType("__main__")
    module.__file__, status = str(source), 0
    sys.setrecursionlimit(_RECURSION_LIMIT)
    try:
        exec(code, vars(module))
    except SystemExit as ending:
        status = ending.code if isinstance(ending.code, int) else int(ending.code is not None)
    except BaseException as error:
        _report(error)
        status = 1
    while others := set(threading.enumerate()) - {threading.current_thread()}:
        others.pop().join()
    atexit._run_exitfuncs()
    for stream in (sys.stdout, sys.stderr, sys.__stdout__, sys.__stderr__):
        with suppress(AttributeError, OSError, ValueError):
            stream.flush()  # type: ignore[union-attr]
    # The program's own files must close now, and not during the next run.
    sys.stdin, sys.stdout = io.StringIO(), io.StringIO()
    vars(module).clear()
    gc.collect()
    return status


def _report(error: BaseException) -> None:
    """Prints the last frames of a crash, and frees them."""
    link = error.__traceback__ and error.__traceback__.tb_next
    error.__traceback__, links = None, []
    while link:
        links.append(link)
        link = link.tb_next
    traceback.print_exception(type(error), error, next(iter(links[-_FRAMES_SHOWN:]), None))
    # Freeing a long chain at once recurses, which overflows a browser's stack.
    while links:
        links.pop().tb_next = None


if __name__ == "__main__":
    main(Path(sys.argv[1]).absolute(), Path(sys.argv[2]))
