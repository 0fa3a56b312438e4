"""Turns bytes into text, however Windows or an editor saved them."""

from charset_normalizer import from_bytes

PIPED = ["ascii", "utf_8", "cp949"]
"""The encodings in which programs and compilers print."""
SAVED = [*PIPED, "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252"]
"""The encodings in which people save files."""


def encoding_of(data: bytes, encodings: list[str]) -> str:
    """Returns the likeliest of some encodings. Bytes that fit none are taken for damaged UTF-8."""
    # The library takes short or zero-padded ASCII, such as "1_0\n", for Chinese in UTF-16.
    if data.isascii():
        return "utf_8"
    # Boards and code are in no human language, and have more symbols than the library expects.
    best = from_bytes(data, cp_isolation=encodings, threshold=0.5, language_threshold=1).best()
    return best.encoding if best else "utf_8"


def decode(data: bytes, encodings: list[str]) -> str:
    """Returns the text, with U+FFFD for each byte that is not text."""
    return data.decode(encoding_of(data, encodings), "replace").removeprefix("\ufeff")
