"""Turns a file's bytes into text, however Windows or an editor saved it."""

import codecs


def decode(data: bytes) -> str:
    """UTF-16 by its byte-order mark, or else UTF-8, or else CP949."""
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return data.decode("utf-16", errors="replace")
    try:
        return data.decode("utf-8")
    except UnicodeDecodeError:
        return data.decode("cp949", errors="replace")
