"""Makes Pyodide run a source as a desktop Python would. It is loaded in the program's worker."""

import functools
import importlib.util
import os
import shutil
import sys
import threading
from collections.abc import Callable
from importlib import import_module
from pathlib import Path

_FOLDER, _STREAMS = Path("/run"), Path("/streams")


def prepared(source: str, inputs: str) -> Callable[[str], int]:
    """Returns a function that runs a source on an input. `inputs` names a file on each line."""

    files = [*map(Path, inputs.splitlines())]
    own = {"main.py", *(path.parts[0] for path in files)}

    def empty_folder() -> None:
        os.chdir("/")
        shutil.rmtree(_FOLDER, ignore_errors=True)
        for path in files:
            (_FOLDER / path).parent.mkdir(parents=True, exist_ok=True)
        _FOLDER.mkdir(exist_ok=True)
        os.chdir(_FOLDER)
        Path("main.py").write_bytes(source.encode())

    def run(text: str) -> int:
        if {path.name for path in _FOLDER.iterdir()} != own:
            empty_folder()
        for path in [_STREAMS / "stdin", *files]:
            path.write_bytes(text.encode())
        return once()

    empty_folder()
    once: Callable[[], int] = import_module("python_worker").runner(_FOLDER / "main.py", _STREAMS)
    return run


def adapt_interpreter() -> None:
    sys.maxsize = 2**63 - 1
    # There are no threads. Solutions start one only to get a larger stack.
    vars(threading).update(stack_size=lambda size=0: 0)
    threading.Thread.start = lambda self: self.run()  # type: ignore[method-assign]
    threading.Thread.join = lambda self, timeout=None: None  # type: ignore[method-assign]
    vars(functools).update(_lru_cache_wrapper=_cache_without_c())


def _cache_without_c() -> object:
    """Returns the Python form of `lru_cache`, as recursion through the C one ends near 380."""
    spec = importlib.util.find_spec("functools")
    assert spec
    assert spec.loader
    module, in_c = importlib.util.module_from_spec(spec), sys.modules["_functools"]
    sys.modules["_functools"] = None  # type: ignore[assignment]
    spec.loader.exec_module(module)
    sys.modules["_functools"] = in_c
    return module._lru_cache_wrapper
