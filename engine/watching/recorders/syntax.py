"""The syntax tree of a C++ or Java source, from whichever build of tree-sitter is at hand."""

import re
from collections.abc import Awaitable, Callable, Iterator, Sequence
from typing import Any, NamedTuple

Parse = Callable[[str, str], Awaitable[Sequence[Any]]]
"""Given "cpp" or "java" and an ASCII text, returns its root as the fields of a `Node`."""


class Node(NamedTuple):
    type: str
    field: str | None
    """Its role in its parent."""
    start: int
    end: int
    has_error: bool
    children: Sequence["Node"]
    """Its named children."""

    def child(self, field: str) -> "Node | None":
        return next(iter(self.all(field)), None)

    def all(self, field: str) -> list["Node"]:
        return [child for child in self.children if child.field == field]

    def descendants(self) -> Iterator["Node"]:
        for child in self.children:
            yield child
            yield from child.descendants()


async def parsed(parse: Parse, language: str, source: str) -> Node:
    # In ASCII, every build of tree-sitter counts offsets as Python does.
    return _node(await parse(language, re.sub(r"[^\0-\x7f]", "_", source)))


def _node(fields: Sequence[Any]) -> Node:
    kind, field, start, end, has_error, children = fields
    return Node(kind, field, start, end, has_error, [_node(child) for child in children])
