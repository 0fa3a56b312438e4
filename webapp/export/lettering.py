"""The bundled font, and text broken into lines that fit in it."""

from functools import cache, lru_cache
from pathlib import Path

from PIL import ImageFont

FONTS = [str(Path(__file__).with_name("fonts") / f"{weight}.otf") for weight in ("regular", "bold")]
FONT_FAMILY = "Noto Sans CJK KR"

_EM = 100


def wrapped(text: str, ems: float) -> list[str]:
    """Korean too breaks between words."""
    lines: list[str] = []
    room = 0.0
    for word in text.split(" "):
        if lines and _width(f" {word}") <= room:
            lines[-1] += f" {word}"
            room -= _width(f" {word}")
        else:
            lines.append(word)
            room = ems - _width(word)
    return lines


@lru_cache(maxsize=4096)
def _width(text: str) -> float:
    return _font().getlength(text) / _EM


@cache
def _font() -> ImageFont.FreeTypeFont:
    # As a stream, because FreeType cannot open a path with Hangul in it on Windows.
    with Path(FONTS[0]).open("rb") as file:
        return ImageFont.truetype(file, _EM)
