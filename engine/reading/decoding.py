"""Turns bytes into text, however Windows or an editor saved them."""

import math

from charset_normalizer import from_bytes

_NARROW = ["ascii", "utf_8", "utf_16", "cp949", "cp1252"]
"""The library tries `utf_16` only after a byte-order mark."""
_WIDE = ["utf_16", "utf_16_le", "utf_16_be", "utf_32"]


def encoding_of(data: bytes) -> str:
    """Returns the encoding of a file or an output. Bytes that fit none count as damaged UTF-8."""
    # Offered UTF-16 for any bytes, the library reads a few lines of digits as Chinese.
    # Zeros that come late in ASCII are what PowerShell's >> leaves, and readers ignore them.
    is_wide = 0 in data[:2] or (0 in data and not data.isascii())
    best = from_bytes(
        data,
        cp_isolation=_WIDE if is_wide else _NARROW,
        # Boards are in no human language, so how natural they look tells only UTF-16's byte
        # order. With a sample of one byte, what counts is that the whole is valid.
        chunk_size=512 if is_wide else 1,
        steps=1,
        threshold=math.inf,
        language_threshold=1,
    ).best()
    return best.encoding if best else "utf_8"


def decode(data: bytes) -> str:
    """Returns the text, with U+FFFD for each byte that is not text."""
    return data.decode(encoding_of(data), "replace").removeprefix("\ufeff")
