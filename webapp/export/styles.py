"""The pages' own style sheets, reduced to what an SVG renderer understands."""

import re
from functools import cache

from webapp.assets import content

_COLOUR = re.compile(r"--([\w-]+): (?:light-dark\((#\w+), (#\w+)\)|(#\w+));")
_FLAT_RULE = re.compile(r"^((?:[.a-z][\w. -]*,?\n?)+?) \{\n([^{}]*)\}", re.MULTILINE)
_DRAWING = re.compile(r"(?:fill|stroke|font|text-anchor|opacity|dominant-baseline)[\w-]*: [^;]+;")


@cache
def palette(theme: str) -> dict[str, str]:
    colours = _COLOUR.findall(_sheet("palette"))
    return {
        name: both or (dark if theme == "dark" else light) for name, light, dark, both in colours
    }


@cache
def drawing_rules(slug: str, theme: str) -> str:
    """With the palette's colours written out, because resvg paints `var()` black."""
    rules = _FLAT_RULE.findall(_sheet("board") + _sheet(f"puzzles/{slug}"))
    drawing = ((" ".join(selector.split()), _DRAWING.findall(body)) for selector, body in rules)
    css = "".join(f"{selector}{{{''.join(body)}}}" for selector, body in drawing if body)
    return re.sub(r"var\(--([\w-]+)\)", lambda colour: palette(theme)[colour[1]], css)


def _sheet(name: str) -> str:
    return content(f"css/{name}.css").decode().replace("\r\n", "\n")
