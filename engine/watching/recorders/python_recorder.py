"""Runs a Python source and records it. It runs in the user's process, so it stands alone."""

import ast
import json
import os
import pickle
import sys
import threading
from collections import deque
from enum import Enum
from itertools import islice
from types import CodeType, FrameType, ModuleType
from typing import Any

_FILE = "<watched>"
_SEQUENCES = (list, tuple, set, frozenset, deque, bytes, bytearray)
_DEEPEST, _LONGEST_TEXT, _MOST_FRAMES, _ROWS_A_WRITE = 6, 16, 8, 200


class Recorder:
    def __init__(self, hits: int, side: int, events: int, size: int) -> None:
        self._most_hits, self._most_items = hits, max(4 * side * side, 1024)
        self._events_left, self._size_left = events, size
        self._hits: dict[int, int] = {}
        self._lines: dict[int, int] = {}
        """The line that each frame ran last."""
        self._sites: list[int] = []
        self._rows: list[str] = []
        self._seen: dict[CodeType | None, dict[str, object]] = {}
        self._latest: tuple[int, FrameType | None] = 0, None

    def run(self, source: str) -> None:
        module = sys.modules["__main__"] = ModuleType("__main__")
        module.__file__ = __file__
        self._globals = vars(module)
        loops = (
            node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.For | ast.While)
        )
        self._loops = {node.lineno for node in loops}
        code = compile(source, _FILE, "exec", dont_inherit=True)
        threading.settrace(self._call)
        sys.settrace(self._call)
        try:
            exec(code, self._globals)
            while others := set(threading.enumerate()) - {threading.current_thread()}:
                others.pop().join()
        finally:
            sys.settrace(None)
            threading.settrace(None)
            self._add_row(self._changes(None))
            self._write()
            # The program's own files must close now.
            self._latest = 0, None
            self._globals.clear()

    def _call(self, frame: FrameType, event: str, argument: object) -> Any:  # noqa: ANN401
        code, self._lines[id(frame)] = frame.f_code, 0
        is_own = code.co_name == "<module>" or not code.co_name.startswith(("<", "__lt"))
        return self._event if code.co_filename == _FILE and is_own else None

    def _event(self, frame: FrameType, event: str, argument: object) -> Any:  # noqa: ANN401
        if event == "line":
            line, before = frame.f_lineno, self._lines.get(id(frame), 0)
            self._lines[id(frame)] = line
            if before < line and line in self._loops:
                # The way into a loop is often the only place between two phases.
                self._reach(100 * line + 1, frame)
            self._reach(100 * line, frame)
        elif event == "return" and (caller := frame.f_back) and caller.f_trace:
            self._reach(-100 * caller.f_lineno, frame)
        return self._event

    def _reach(self, site: int, frame: FrameType) -> None:
        self._events_left -= 1
        if self._events_left < 0 or self._size_left < 0:
            self._sites.append(0)
            self._add_row({})
            self._write()
            raise SystemExit
        # Newer Pythons report a comprehension's line again for each item.
        if (site, frame) == self._latest:
            return
        self._latest = site, frame
        self._sites.append(site)
        hits = self._hits[site] = self._hits.get(site, 0) + 1
        if hits <= self._most_hits and (changes := self._changes(frame)):
            self._add_row(changes)

    def _changes(self, frame: FrameType | None) -> dict[str, object]:
        scopes: dict[CodeType | None, Any] = {None: self._globals}
        for _ in range(_MOST_FRAMES):
            if frame and frame.f_trace and frame.f_code.co_name != "<module>":
                scopes.setdefault(frame.f_code, frame.f_locals)
            frame = frame and frame.f_back
        changes = {}
        for code, variables in scopes.items():
            seen = self._seen.setdefault(code, {})
            for name, value in list(variables.items()):
                mark = value if type(value) is int else self._fingerprint(name, value)
                if mark != seen.get(name):
                    seen[name] = mark
                    changes[f"{code.co_name}:{name}" if code else name] = self._plain(value, 0)
        return changes

    def _fingerprint(self, name: str, value: object) -> object:
        """Returns something that changes whenever a value does, and is quick to make."""
        if callable(value) or value is None or name[:2] == "__" or type(value) is ModuleType:
            return None
        if not isinstance(value, (*_SEQUENCES, dict)) and type(value).__module__ != "__main__":
            return self._plain(value, 0)
        try:
            return pickle.dumps(value[: self._most_items] if type(value) is list else value)
        except Exception:
            return self._plain(value, 0)

    def _plain(self, value: Any, depth: int) -> object:  # noqa: ANN401
        """Returns a value as JSON can hold it."""
        if isinstance(value, Enum):
            value = value.value
        if isinstance(value, int):
            return int(value) if -(2**63) < value < 2**63 else None
        if isinstance(value, str):
            return value if len(value) <= _LONGEST_TEXT else None
        if depth == _DEEPEST:
            return None
        if isinstance(value, dict):
            return {"#": self._plain([*islice(value.items(), self._most_items)], depth)}
        if isinstance(value, _SEQUENCES):
            items = islice(value, self._most_items)
            return [x if type(x) is int else self._plain(x, depth + 1) for x in items]
        if type(value).__module__ != "__main__":
            return None
        names = getattr(value, "__dict__", None) or getattr(value, "__slots__", ())
        return {name: self._plain(getattr(value, name, None), depth + 1) for name in names}

    def _add_row(self, changes: dict[str, object]) -> None:
        self._rows.append(f"\x1e{json.dumps([self._sites, changes], separators=',:')}\n")  # type: ignore[arg-type]
        self._size_left -= len(self._rows[-1])
        self._sites = []
        if len(self._rows) == _ROWS_A_WRITE:
            self._write()

    def _write(self) -> None:
        os.write(1, "".join(self._rows).encode())
        self._rows = []
