"""Tokens: a whole input inside an address. The format is in docs/architecture.md.

Every token that was ever issued must keep opening, so a version's format never changes.
"""

import base64
import re
import zlib
from collections.abc import Sequence

from engine.limits import LARGEST_INPUT
from engine.puzzle import AnyPuzzle, Mistake, Setup

_VERSION = "1"
_TOKEN = re.compile(r"(?P<sealed>1(?P<payload>[A-Za-z0-9_-]+))(?P<seal>[0-9a-f]{8})")
_RAW_DEFLATE = -15


class BrokenLinkError(ValueError):
    """The token was cut or altered, or belongs to another puzzle."""


def encode(puzzle: AnyPuzzle, setup: Setup) -> str:
    packed = zlib.compress(setup.text().encode("ascii"), level=9, wbits=_RAW_DEFLATE)
    sealed = _VERSION + base64.urlsafe_b64encode(packed).decode("ascii").rstrip("=")
    return sealed + _seal(puzzle, sealed)


def decode(puzzle: AnyPuzzle, token: str) -> Setup:
    parts = _TOKEN.fullmatch(token)
    if not parts or parts["seal"] != _seal(puzzle, parts["sealed"]):
        raise BrokenLinkError
    try:
        setup: Setup = puzzle.read(_unpack(parts["payload"]))
    except (ValueError, zlib.error) as error:
        raise BrokenLinkError from error
    return setup


def _seal(puzzle: AnyPuzzle, sealed: str) -> str:
    """Covers the slug, so no other puzzle opens it. Hex, as messengers drop final punctuation."""
    return f"{zlib.crc32(f'{puzzle.slug}/{sealed}'.encode('ascii')):08x}"


def _unpack(payload: str) -> str:
    packed = base64.urlsafe_b64decode(payload + "=" * (-len(payload) % 4))
    inflater = zlib.decompressobj(_RAW_DEFLATE)
    text = inflater.decompress(packed, LARGEST_INPUT + 1)
    if not inflater.eof or inflater.unused_data or len(text) > LARGEST_INPUT:
        raise BrokenLinkError
    return text.decode("ascii")


def replay_path(puzzle: AnyPuzzle, token: str, step: int | None = None) -> str:
    """The public address of a replay, below an instance's root."""
    return f"/r/{puzzle.slug}/{token}" + ("" if step is None else f"?step={step}")


def comparison_path(puzzle: AnyPuzzle, token: str, mistakes: Sequence[Mistake]) -> str:
    """Without a step, it opens at the first that differs."""
    return f"/compare/{puzzle.slug}/{token}/{join_mistakes(mistakes)}"


def join_mistakes(mistakes: Sequence[Mistake]) -> str:
    return "_".join(mistake.id for mistake in mistakes)


def split_mistakes(puzzle: AnyPuzzle, ids: str) -> tuple[Mistake, ...]:
    names = ids.split("_")
    found = tuple(mistake for mistake in puzzle.mistakes if mistake.id in names)
    if len({mistake.piece for mistake in found}) != len(names):
        raise BrokenLinkError
    return found
