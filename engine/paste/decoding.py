"""Turns a file's bytes into text, however Windows or an editor saved it."""

import codecs

from engine.faults import InputError, NotText, TooLarge
from engine.limits import LARGEST_INPUT
from engine.paste.screening import looks_binary

# UTF-32's little-endian mark begins with UTF-16's, so it comes first.
_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
    codecs.BOM_UTF8: "utf-8-sig",
}


def decode(data: bytes) -> str:
    """Raises `InputError` for a file that is too large, or is not text."""
    text = _text(data[:LARGEST_INPUT], whole=len(data) <= LARGEST_INPUT)
    if text is None or looks_binary(text):
        raise InputError(None, NotText())
    if len(data) > LARGEST_INPUT:
        raise InputError(None, TooLarge(LARGEST_INPUT))
    return text


def encoding_of(start: bytes) -> str:
    """The likeliest encoding of a program's output, from how it starts."""
    return next((each for each in _likely_encodings(start) if _reads_as(each, start)), "utf-8")


def decode_output(data: bytes) -> str:
    """Never fails: a program may print anything."""
    return data.decode(
        encoding_of(data[:4096]) if data.count(0, 0, 4096) != 1 else "utf-8", "replace"
    )


def _reads_as(encoding: str, start: bytes) -> bool:
    try:
        codecs.getincrementaldecoder(encoding)().decode(start)
    except UnicodeError:
        return False
    return True


def _text(data: bytes, whole: bool) -> str | None:
    # PowerShell's >> appends UTF-16 to a plain file.
    if data.isascii() and b"\0\0" not in data and 0 not in data[:2]:
        return data.replace(b"\0", b"").decode()
    for encoding in _likely_encodings(data):
        try:
            return codecs.getincrementaldecoder(encoding)().decode(data, final=whole)
        except UnicodeError:
            continue
    return None


def _likely_encodings(data: bytes) -> list[str]:
    for mark, encoding in _MARKS.items():
        if data.startswith(mark):
            return [encoding]
    if 0 in data:
        # UTF-16 without a mark: every digit and space has a zero byte, always on the same side.
        return ["utf-16-be" if data[::2].count(0) > data[1::2].count(0) else "utf-16-le"]
    return ["utf-8", "cp949", "cp1252"]
