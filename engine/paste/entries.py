"""Sorts the lines of a paste into values, headings and prose."""

import re
from collections.abc import Iterator
from enum import Enum, auto
from functools import partial
from itertools import count, islice, takewhile
from typing import NamedTuple

from engine.paste.changes import Change, Changes
from engine.paste.markup import Note, Piece, pieces
from engine.reader import Row, split_lines


class Kind(Enum):
    VALUES = auto()
    PROSE = auto()
    RULE = auto()
    HEADING = auto()
    """Announces an input."""
    OUTPUT = auto()
    """Announces an answer: the right one, or else what someone's program printed."""
    ANSWER = auto()


class Entry(NamedTuple):
    kind: Kind
    position: int
    readings: tuple[tuple[str, ...], ...] = ((),)
    """Its values; and what else they may be, as with "1,000" or a number after a heading."""
    commented: bool = False
    number: str | None = None
    """The number that ends an answer's heading: the test's, or the answer itself."""

    @property
    def row(self) -> Row:
        return Row(self.position, self.readings[0])


_PLAIN = re.compile(r"[0-9 \t]*+(?:(?<=[ \t])[A-Z][ \t]*+)?")
_RULE = re.compile(r"[-=_~—─━·.\s]{3,}")
_WORD = re.compile(r"[^\W\d_a-zA-Z]|[a-zA-Z]{2}")
_STARTS_WITH_VALUE = re.compile(r"[\s(\[{+-]*+\d")
_NUMBERED_TITLE = re.compile(r"[\[(]?(?:\d++\s?(?:번|[.)\]]\s)|\d{4,5}\s?[^\W\d]{1,}+(?<![LD]))")
_TITLE = (
    r"(?:예제|예시|샘플|반례|테스트(?:\s?케이스)?|케이스|sample|example|test(?:\s?case)?|case|tc)"
)
_SERIAL = r"\s?\#?\s?[0-9]{1,3}+"
_LABEL = re.compile(
    rf"""(?P<arrow>-{{1,2}}>|={{1,2}}>|[→⇒])
    | (?<![a-z가-힣]) [\[<(]? (?=[a-z가-힣])
      (?P<title>{_TITLE}(?:(?:{_SERIAL}번?)?\s?(?=입력|출력|정답|input|output|answer))?)?
      (?: (?P<input>입력|input|in(?=\s?:))
        | (?P<answer>(?:정답|답|기대\s?(?:출력|값))(?:은|는)?
          | (?:expected|correct)(?:\s(?:output|answer))? | (?:the\s)?answer(?:\sis)? | ans)
        | (?P<output>출력|결과|output|out(?=\s?:)|result)
        | (?(title)|(?!)) )
      (?![a-z]) [\]>)]?
      (?P<closed>(?:{_SERIAL}(?=\s?(?:복사|copy|번|[:\]>)])))?
        (?:\s{{0,3}}(?:복사|copy|번|[:\]>)]|=(?!>)|\*\*))++)?
    """,
    re.VERBOSE | re.IGNORECASE,
)
_UNIT = re.compile(r"(?<=[0-9])\s?(?:초|마리)?(?:입니다|이다)?\.?\s*+$")
_PUNCTUATION = str.maketrans(dict.fromkeys(",;|()[]{}\"'“”\u2018’`、", " "))
_THOUSANDS = re.compile(r"(?<![0-9,])[1-9][0-9]{0,2}(?:,[0-9]{3})++(?![0-9]|,[0-9])")


class Entries:
    """Sorted only as far as they are asked for, so that a refusal does not wait for the rest."""

    def __init__(self, text: str) -> None:
        self.changes = Changes()
        self._coming = _entries(text, self.changes)
        self._known: list[Entry] = []

    def at(self, index: int) -> Entry | None:
        if index >= len(self._known):
            self._known += islice(self._coming, index + 1 - len(self._known))
        return self._known[index] if index < len(self._known) else None

    def __getitem__(self, index: int) -> Entry:
        if entry := self.at(index):
            return entry
        raise IndexError(index)

    def has_values_at(self, index: int) -> bool:
        entry = self.at(index)
        return entry is not None and entry.kind is Kind.VALUES

    def first(self, kind: Kind) -> int | None:
        every = takewhile(self.at, count())
        return next((index for index in every if self[index].kind is kind), None)


def _entries(text: str, changes: Changes) -> Iterator[Entry]:
    for position, line in enumerate(split_lines(text), start=1):
        if not _PLAIN.fullmatch(line):
            note = partial(changes.note, line=position)
            for piece in pieces(line, note):
                yield from _sorted(piece, position, note)
        elif values := line.split():
            yield Entry(Kind.VALUES, position, (tuple(values),))


def _sorted(piece: Piece, position: int, note: Note) -> Iterator[Entry]:
    text = piece.text
    labels = list(_LABEL.finditer(text))
    if labels and (labelled := _labelled(piece, labels, position, note)):
        yield from labelled
    elif piece.remark:
        note(Change.COMMENTS)
    elif _RULE.fullmatch(text):
        yield Entry(Kind.RULE, position)
    elif _is_prose(text):
        yield Entry(Kind.PROSE, position, (tuple(text.split()),), piece.commented)
    elif (readings := _readings(text, note))[0]:
        yield Entry(Kind.VALUES, position, readings, piece.commented)


def _is_prose(text: str) -> bool:
    """A line that starts with a value is meant as input, so a word in it is an error."""
    if not _WORD.search(text):
        return False
    return not _STARTS_WITH_VALUE.match(text) or bool(_NUMBERED_TITLE.match(text))


def _labelled(piece: Piece, labels: list[re.Match[str]], position: int, note: Note) -> list[Entry]:
    """The piece as labels with values between them. Nothing if it has any other words."""
    ends = [label.start() for label in labels[1:]] + [len(piece.text)]
    before = piece.text[: labels[0].start()]
    afters = [
        _UNIT.sub("", piece.text[label.end() : end]).strip(" \t#-=")
        for label, end in zip(labels, ends, strict=True)
    ]
    if any(_WORD.search(text) for text in (before, *afters)):
        return []
    found = []
    if any(map(str.isdigit, before)):
        found.append(Entry(Kind.VALUES, position, _readings(before, note), piece.commented))
    for label, after in zip(labels, afters, strict=True):
        heading, readings = _heading(label, position, _readings(after, note))
        if piece.remark and heading.kind is Kind.HEADING:
            return []
        found.append(heading)
        if readings[0]:
            found.append(Entry(Kind.VALUES, position, readings, piece.commented))
    return found


Readings = tuple[tuple[str, ...], ...]


def _heading(label: re.Match[str], position: int, after: Readings) -> tuple[Entry, Readings]:
    """Unless a colon or the like closes a label, the number after it may be the test's."""
    kind = Kind.HEADING
    if label["arrow"] or label["answer"] or label["output"]:
        kind = Kind.OUTPUT if label["output"] and not label["title"] else Kind.ANSWER
    serial = after[0][0] if after[0] else ""
    if label["closed"] or label["arrow"] or not re.fullmatch("[0-9]{1,3}", serial):
        return Entry(kind, position), after
    if len(after[0]) > 1:
        return Entry(kind, position), (*after, *(values[1:] for values in after if values[1:]))
    return Entry(kind, position, number=None if label["title"] else serial), ((),)


def _readings(text: str, note: Note) -> Readings:
    apart = _values(text)
    if any(value.isalpha() and len(value) == 1 for value in apart) and text != text.upper():
        note(Change.CASE)
    whole = _THOUSANDS.sub(lambda number: number[0].replace(",", ""), text)
    if whole != whole.translate(_PUNCTUATION):
        note(Change.PUNCTUATION)
    return (apart,) if whole == text else (apart, _values(whole))


def _values(text: str) -> tuple[str, ...]:
    values = text.translate(_PUNCTUATION).split()
    return tuple(value.upper() if len(value) == 1 else value for value in values)
