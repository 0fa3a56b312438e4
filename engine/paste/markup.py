"""Strips what copying can add to a line: odd characters, escapes, tags, quote and comment marks."""

import html
import re
from collections.abc import Callable, Iterator
from typing import NamedTuple

from engine.paste.changes import Change

Note = Callable[[Change], None]
"""A callback that records a change to the current line."""

_BYTE_ORDER_MARK = re.compile("\ufeff|ï»¿|\x1a")
_INVISIBLE = re.compile(
    "[\0\xad\u034f\u061c\u180e\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufe00-\ufe0f]"
)
# Korean chats use the filler as a blank.
_BLANKS = str.maketrans({"\u3164": " ", "\u2800": " ", "\N{MINUS SIGN}": "-"})
# Not NFKC, which would also make plain digits of ² and ①.
_FULL_WIDTH = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)}
# A Korean keyboard has the won sign in place of the backslash.
_ESCAPE = re.compile(r"(?<![\\₩])[\\₩]++([nrt]|$)")
_ESCAPED = {"n": "\n", "r": "\n", "t": " ", "": ""}
# Bounded, because `html.unescape` fails on a number with thousands of digits.
_ENTITY = re.compile(r"&#?\w{1,32};")
_TAG = re.compile(
    r"</?(?:(br|p|div|pre|li|tr|h\d|blockquote|summary)"
    r"|td|code|span|strong|b|em|table|tbody|ul|ol|details)"
    r"(?:\s[^<>]{0,300}+)?/?>",
    re.IGNORECASE,
)
_BREAK = re.compile(r"[\n\r\v\f\x85\u2028\u2029]|\s/\s")
_QUOTES = "\"'`“”\u2018’"
# A fence's language and options. After a space, "input" and the like are labels instead.
_FENCE_INFO = (
    r"""(?!\s++(?:in|out|ans|expected))\s*+\{?\.?[a-z][\w+\#-]*+\}?"""
    r"""(?:\s[a-z]++=(?:"[^"]*+"|\S++))*+\s*+$"""
)
_OPENING = re.compile(
    rf"""(?: \s | > | \# | //++ | /\*++ | \*++/? | <!-- | \+\s*+(?=[{_QUOTES}])
        | (?:`{{3,}}+|~{{3,}}+)(?:{_FENCE_INFO})? | [{_QUOTES}] | r(?=[{_QUOTES}])
        | (?:[a-z_]\w*+\s){{0,2}}[a-z_]\w*+\s?=\s?r?(?=[{_QUOTES}])
    )*+""",
    re.VERBOSE | re.IGNORECASE,
)
_CLOSING = re.compile(rf"(?:\s|/\*++|>--|~~~|\*++|[+;,)]\s*+(?=[{_QUOTES})])|[{_QUOTES}])*+")
"""Matches closing marks in the reversed text, as a search from the end takes quadratic time."""
_COMMENT = re.compile(r"(?<=\s)#|//|/\*")


class Fragment(NamedTuple):
    """One line of the original input. A pasted line may hold several."""

    text: str
    commented: bool
    remark: bool = False
    """Whether it is a comment after something else."""


def fragments(line: str, note: Note) -> Iterator[Fragment]:
    """Cleans up a pasted line, and yields the original lines that it holds."""
    line = _markup_resolved(_plain_characters(line, note), note)
    for part in _BREAK.split(line):
        yield from _unmarked(part, note)


def _plain_characters(line: str, note: Note) -> str:
    line = _BYTE_ORDER_MARK.sub("", line).translate(_BLANKS)
    line = _changed(line, _INVISIBLE.sub("", line), Change.INVISIBLE, note)
    return _changed(line, line.translate(_FULL_WIDTH), Change.FULL_WIDTH, note)


def _markup_resolved(line: str, note: Note) -> str:
    line = _changed(line, _ESCAPE.sub(lambda at: _ESCAPED[at[1]], line), Change.ESCAPES, note)
    plain = _plain_characters(_ENTITY.sub(lambda entity: html.unescape(entity[0]), line), note)
    plain = _TAG.sub(lambda tag: "\n" if tag[1] else " " * ("td" in tag[0][:4].lower()), plain)
    return _changed(line, plain, Change.HTML, note)


def _changed(before: str, after: str, change: Change, note: Note) -> str:
    if after != before:
        note(change)
    return after


def _unmarked(part: str, note: Note) -> Iterator[Fragment]:
    opening = _prefix(_OPENING, part)
    text = part[len(opening) :]
    text = text[: len(text) - len(_prefix(_CLOSING, text[::-1]))]
    if text != part.strip():
        note(Change.MARKS)
    commented = "#" in opening or "//" in opening
    # Lines that were run together still have the mark that each began with.
    marks = [re.escape(mark) for mark in ("#", "//", ">", "*") if mark in opening]
    joints = rf"\s(?:(?:{'|'.join(marks)})\s){{1,4}}(?=[0-9])"
    for line in re.split(joints, text) if marks else [text]:
        yield from _without_remark(line, commented)


def _without_remark(text: str, commented: bool) -> Iterator[Fragment]:
    comment = _COMMENT.search(text) if text[:1].isdigit() else None
    if comment:
        yield Fragment(text[: comment.start()], commented)
        yield Fragment(text[comment.end() :].strip(), commented=True, remark=True)
    elif text.strip("+;, "):
        yield Fragment(text, commented)


def _prefix(pattern: re.Pattern[str], text: str) -> str:
    found = pattern.match(text)
    return found[0] if found else ""
