"""The limits on a recording."""

import re
from pathlib import Path
from typing import NamedTuple

SITES_A_LINE = 100
DETAIL_FILE = "gridreplay-detail"
"""A recorder that finds this file in its folder uses the second of its two sets of bounds."""


class Bounds(NamedTuple):
    hits: int
    """How many times the variables are looked at for each site."""
    side: int
    """How many rows and columns of an array are looked at."""
    events: int
    """How many sites are run before the program is ended."""
    size: int
    """How many characters are printed before the program is ended."""


def recorder_text(name: str, bounds: tuple[Bounds, Bounds]) -> str:
    """Returns the source of a recorder, with its placeholders filled."""
    text = Path(__file__).with_name(name).read_text(encoding="utf-8")
    numbers = ", ".join(str(number) for each in bounds for number in each)
    return re.sub(r"\bALL_BOUNDS\b", numbers, text).replace("DETAIL_FILE", DETAIL_FILE)
