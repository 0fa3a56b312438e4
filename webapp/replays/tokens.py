"""Encodes and decodes tokens, which name an input inside an address.

The formats are in docs/architecture.md. Every token that was ever issued must keep opening, so a
version's format never changes.
"""

import base64
import hashlib
import re
import zlib
from collections.abc import Sequence

from engine.puzzle import AnyPuzzle
from engine.reading.limits import LARGEST_INPUT
from engine.reading.setup import Setup
from engine.simulation.rules import Mistake, can_combine
from webapp.replays.store import Store, StoreError

LONGEST_ADDRESS = 2000
LONGEST_TOKEN = 1800
"""The longest token that fits in an address.

It leaves 100 of the 2,000 characters for the server, and 99 for the rest of the link.
"""

STORED = re.compile(r"2[0-9a-f]{32}")

_WHOLE, _STORED = "1", "2"
_TOKEN = re.compile(r"(?P<sealed>1[A-Za-z0-9_-]+|2[0-9a-f]{24})(?P<seal>[0-9a-f]{8})")
_RAW_DEFLATE = -15
_SAMPLE = 20_000


class BrokenLinkError(ValueError):
    """The token was cut or altered, or belongs to another puzzle."""


class UnknownInputError(BrokenLinkError):
    """The token is intact, but its input is not in this store."""


def encode(puzzle: AnyPuzzle, setup: Setup) -> str:
    """Returns a token that holds the whole input, however long that makes it."""
    packed = zlib.compress(setup.text().encode("ascii"), level=9, wbits=_RAW_DEFLATE)
    sealed = _WHOLE + base64.urlsafe_b64encode(packed).decode("ascii").rstrip("=")
    return sealed + _seal(puzzle, sealed)


def encode_if_short(puzzle: AnyPuzzle, setup: Setup) -> str | None:
    """Returns a token that holds the whole input, or None if that would not fit in an address."""
    # Compressing all of a large input takes long, and its start is mostly enough to tell.
    if len(zlib.compress(setup.text()[:_SAMPLE].encode("ascii"))) > 2 * LONGEST_TOKEN:
        return None
    token = encode(puzzle, setup)
    return token if fits_an_address(token) else None


def stored_token(puzzle: AnyPuzzle, text: str) -> str:
    """Returns the short token, made from a hash, under which the store keeps an input."""
    sealed = _STORED + hashlib.sha256(f"{puzzle.slug}/{text}".encode()).hexdigest()[:24]
    return sealed + _seal(puzzle, sealed)


def is_stored(token: str) -> bool:
    return token.startswith(_STORED)


def fits_an_address(token: str) -> bool:
    return len(token) <= LONGEST_TOKEN


def decode(puzzle: AnyPuzzle, token: str, store: Store | None = None) -> Setup:
    """Returns the input that a token holds, or that it names in the store.

    Raises `BrokenLinkError` for a bad or unknown token, and `StoreError` if the store fails.
    """
    parts = _TOKEN.fullmatch(token)
    if not parts or parts["seal"] != _seal(puzzle, parts["sealed"]):
        raise BrokenLinkError
    kept = _kept(puzzle, token, store) if is_stored(token) else None
    try:
        setup: Setup = puzzle.read(kept or _unpack(parts["sealed"][1:]))
    except (ValueError, zlib.error) as error:
        raise BrokenLinkError from error
    return setup


def _kept(puzzle: AnyPuzzle, token: str, store: Store | None) -> str:
    text = store and store.text(token)
    if not text:
        raise UnknownInputError
    if stored_token(puzzle, text) != token:
        raise StoreError("an input does not match its hash")
    return text


def _seal(puzzle: AnyPuzzle, sealed: str) -> str:
    """Returns the checksum that ends a token.

    It covers the slug, so that no other puzzle opens the token. It is in hex, because messengers
    drop punctuation at the end of a link.
    """
    return f"{zlib.crc32(f'{puzzle.slug}/{sealed}'.encode('ascii')):08x}"


def _unpack(payload: str) -> str:
    packed = base64.urlsafe_b64decode(payload + "=" * (-len(payload) % 4))
    inflater = zlib.decompressobj(_RAW_DEFLATE)
    text = inflater.decompress(packed, LARGEST_INPUT + 1)
    if not inflater.eof or inflater.unused_data or len(text) > LARGEST_INPUT:
        raise BrokenLinkError
    return text.decode("ascii")


def replay_path(puzzle: AnyPuzzle, token: str, step: int | None = None) -> str:
    """Returns the public path of a replay, relative to a server's root."""
    return f"/r/{puzzle.slug}/{token}" + ("" if step is None else f"?step={step}")


def comparison_path(puzzle: AnyPuzzle, token: str, mistakes: Sequence[Mistake]) -> str:
    """Returns the path of a comparison. It has no step, so it opens at the first difference."""
    return f"/compare/{puzzle.slug}/{token}/{join_mistakes(mistakes)}"


def join_mistakes(mistakes: Sequence[Mistake]) -> str:
    return "_".join(mistake.id for mistake in mistakes)


def split_mistakes(puzzle: AnyPuzzle, ids: str) -> tuple[Mistake, ...]:
    """Returns the mistakes that `ids` names. Raises `BrokenLinkError` for an invalid list."""
    names = ids.split("_")
    found = tuple(mistake for mistake in puzzle.mistakes if mistake.id in names)
    if len(found) != len(names) or not can_combine(found):
        raise BrokenLinkError
    return found
