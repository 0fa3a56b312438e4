"""Finds the imports of a Python source that fail, and takes out those that it never uses."""

import ast
from collections.abc import Callable, Collection, Iterator
from copy import copy
from symtable import SymbolTable, symtable

from engine.sources.errors import MissingPackageError

_Import = ast.Import | ast.ImportFrom


def without_failing_imports(source: str, which_fail: Callable[[list[str]], Collection[str]]) -> str:
    """Returns a source without the imports that fail. Every line keeps its number.

    Only imports at the top level count, because one in a `try`, an `if` or a function may never
    stop the program. Raises `MissingPackageError` if the source uses a failing one.
    """
    tree = ast.parse(source)
    attributes = (node for node in ast.walk(tree) if isinstance(node, ast.Attribute))
    if any(ast.unparse(node) == "sys.path" for node in attributes):
        # It decides for itself where modules are, so only running it can tell.
        return source
    statements = [each for each in tree.body if isinstance(each, _Import)]
    failing = which_fail([text for each in statements for text, _ in _one_by_one(each)])
    module = symtable(source, "main.py", "exec")
    own = {symbol.get_name() for symbol in module.get_symbols() if symbol.is_assigned()}
    used = {"*", *_read_globals(module)} - own
    lines = source.encode().splitlines(keepends=True)
    for statement in reversed(statements):
        parts = list(_one_by_one(statement))
        for text, name in parts:
            if text in failing and name in used:
                raise MissingPackageError(text, statement.lineno)
        kept = [text for text, _ in parts if text not in failing]
        if len(kept) < len(parts):
            _replace(lines, statement, "; ".join(kept) or "pass")
    return b"".join(lines).decode()


def _read_globals(scope: SymbolTable) -> Iterator[str]:
    """Yields the global names that a scope reads, and those that the scopes within it read."""
    for symbol in scope.get_symbols():
        if symbol.is_referenced() and symbol.is_global():
            yield symbol.get_name()
    for inner in scope.get_children():
        yield from _read_globals(inner)


def _one_by_one(statement: _Import) -> Iterator[tuple[str, str]]:
    """Yields an import of its own for each name in a statement, with the name that it binds."""
    for alias in statement.names:
        single = copy(statement)
        single.names = [alias]
        yield ast.unparse(single), alias.asname or alias.name.partition(".")[0]


def _replace(lines: list[bytes], statement: ast.stmt, text: str) -> None:
    first, last = statement.lineno - 1, (statement.end_lineno or statement.lineno) - 1
    before, after = lines[first][: statement.col_offset], lines[last][statement.end_col_offset :]
    lines[first : last + 1] = [before + text.encode() + after, *[b"\n"] * (last - first)]
