"""Wraps text to a width and draws it on a picture, in the bundled font."""

from collections.abc import Iterable, Mapping
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from PIL import Image, ImageDraw, ImageFont

FONTS = [str(Path(__file__).with_name("fonts") / f"{weight}.otf") for weight in ("regular", "bold")]
FONT_FAMILY = "Noto Sans CJK KR"

_EM = 100


class Label(NamedTuple):
    text: str
    x: int
    y: int
    size: int
    bold: bool = False
    colour: str = "ink"
    ends_here: bool = False
    """Whether `x` is the right end of the text instead of the left."""


def wrapped(text: str, ems: float) -> list[str]:
    """Breaks text into lines at most `ems` wide. It breaks only between words, in Korean too."""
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


def write(
    picture: Image.Image, labels: Iterable[Label], scale: float, colours: Mapping[str, str]
) -> None:
    """Draws labels on a picture with Pillow.

    This is several times quicker than resvg, which loads the font again for each letter.
    """
    for text, x, y, size, bold, colour, ends_here in labels:
        font_size = size * scale
        left = x * scale - ends_here * _font(bold, font_size).getlength(text)
        for word in text.split(" "):
            mask, (across, down), advance = _stamp(word, bold, font_size)
            picture.paste(colours[colour], (round(left) + across, round(y * scale) + down), mask)
            left += advance


@lru_cache(maxsize=512)
def _stamp(word: str, bold: bool, size: float) -> tuple[Image.Image, tuple[int, int], float]:
    """Returns a word's mask, its offset from the baseline's start, and how far the pen advances."""
    font = _font(bold, size)
    left, top, right, bottom = map(round, font.getbbox(word, anchor="ls"))
    mask = Image.new("L", (right - left, bottom - top))
    ImageDraw.Draw(mask).text((-left, -top), word, 255, font, anchor="ls")
    return mask, (left, top), _font(bold, _EM).getlength(f"{word} ") * size / _EM


@lru_cache(maxsize=4096)
def _width(text: str) -> float:
    return _font(False, _EM).getlength(text) / _EM


@lru_cache(maxsize=8)
def _font(bold: bool, size: float) -> ImageFont.FreeTypeFont:
    # As a stream, because FreeType cannot open a path with Hangul in it on Windows.
    with Path(FONTS[bold]).open("rb") as file:
        return ImageFont.truetype(file, size)
