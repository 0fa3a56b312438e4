"""Reduces the pages' own style sheets to what an SVG renderer understands."""

from collections.abc import Iterable, Iterator, Mapping
from functools import cache

import tinycss2
from tinycss2.ast import Declaration, FunctionBlock, Node, QualifiedRule

from webapp.assets import static_files

_DRAWING = ("fill", "stroke", "font", "text-anchor", "opacity", "dominant-baseline", "paint-order")
"""The properties that a picture needs begin with one of these."""


@cache
def palette(slug: str, theme: str) -> dict[str, str]:
    """Returns the shared colours and a puzzle's own, each by its name without the dashes."""
    colours = {}
    for _, declarations in _flat_rules("palette", f"puzzles/{slug}"):
        for each in declarations:
            if each.name.startswith("--"):
                choices = [token for token in _arguments(each.value) if token.type == "hash"]
                colours[each.name[2:]] = choices[-1 if theme == "dark" else 0].serialize()
    return colours


@cache
def drawing_rules(slug: str, theme: str) -> str:
    """Returns a board's CSS with the colours written out, because resvg paints `var()` black."""
    css = []
    for selector, declarations in _flat_rules("board", f"puzzles/{slug}"):
        body = "".join(
            f"{each.name}:{_with_colours(each.value, palette(slug, theme))};"
            for each in declarations
            if each.name.startswith(_DRAWING)
        )
        is_plain = all(
            each.type in ("ident", "whitespace") or each in (".", ",") for each in selector
        )
        if body and is_plain:
            css.append(f"{' '.join(tinycss2.serialize(selector).split())}{{{body}}}")
    return "".join(css)


def _flat_rules(*sheets: str) -> Iterator[tuple[list[Node], list[Declaration]]]:
    """Yields the selector and the declarations of each rule that has no rule nested in it."""
    css = "".join(static_files()[f"css/{name}.css"].read_text("utf-8") for name in sheets)
    for rule in tinycss2.parse_stylesheet(css, skip_comments=True, skip_whitespace=True):
        if isinstance(rule, QualifiedRule):
            parts = tinycss2.parse_blocks_contents(
                rule.content, skip_comments=True, skip_whitespace=True
            )
            if all(isinstance(part, Declaration) for part in parts):
                yield rule.prelude, parts


def _arguments(value: Iterable[Node]) -> Iterator[Node]:
    """Yields a value's tokens, with a function such as `light-dark()` replaced by its arguments."""
    for token in value:
        yield from token.arguments if isinstance(token, FunctionBlock) else [token]


def _with_colours(value: Iterable[Node], colours: Mapping[str, str]) -> str:
    return "".join(
        colours[token.arguments[0].value[2:]]
        if isinstance(token, FunctionBlock) and token.name == "var"
        else token.serialize()
        for token in value
    )
