"""Sorts the lines of a paste into values, headings and prose."""

import re
from collections.abc import Iterable, Iterator
from enum import Enum, auto
from functools import partial
from itertools import chain, count, islice, takewhile
from typing import NamedTuple

from engine.catalog import PUZZLES
from engine.paste.changes import Change, Changes
from engine.paste.labels import Label, split_at_labels
from engine.paste.markup import Fragment, Note, fragments
from engine.paste.sentences import Sentence, read_sentence
from engine.progress import track
from engine.reading.limits import MOST_LINES
from engine.reading.reader import Row, split_lines


class Kind(Enum):
    """What an entry is. `RULE` is a dividing line, such as "-----"."""

    VALUES = auto()
    PROSE = auto()
    REMARK = auto()
    """A comment after some values, if it states an answer."""
    RULE = auto()
    HEADING = auto()
    """A label that announces an input."""
    OUTPUT = auto()
    """A label that announces an answer: the right one, or else what someone's program printed."""
    ANSWER = auto()
    """A label that announces the right answer."""


class TooManyEntriesError(Exception):
    """A paste has too many lines. Unlike an `InputError`, it ends the search for a puzzle."""


class Entry(NamedTuple):
    """A line of a paste, or part of one, with its kind and its line number."""

    kind: Kind
    position: int
    readings: tuple[tuple[str, ...], ...] = ((),)
    """Its values, then any other ways to read them, as with "1,000" or a number after a heading."""
    commented: bool = False
    serial: str | None = None
    """The test's number in a heading."""
    may_be_answer: bool = False
    """Whether that number may be the answer itself, as in "정답 12"."""
    has_unit: bool = False
    sentence: Sentence = Sentence()

    @property
    def row(self) -> Row:
        return Row(self.position, self.readings[0])


_PLAIN = re.compile(r"[0-9 \t]*+(?:(?<=[ \t])[A-Z][ \t]*+)?")
_RULE = re.compile(r"[-=_~—─━·.\s]{3,}")
_WORD = re.compile(r"[^\W\d_a-zA-Z]|[a-zA-Z]{2}")
_LIST_NUMBER = re.compile(r"[\[(]?([0-9]{1,3})(?:\)|\.(?![0-9]))\s*+")
_DATE_OR_SECTION = re.compile(
    r"""[\[(]? (?: (?:20)?[0-9]{2}([./-])\s?[0-9]{1,2}\1 | [0-9]{1,2}:[0-9]{2}
        | [0-9]{1,3}+(?!\.0)(?:[./-][0-9]{1,3}){1,3}[.)\]]?\s*+$
        | [0-9.]{1,7}+\s?%\s*+$ )""",
    re.VERBOSE,
)
_PROBLEM_NUMBERS = {(str(puzzle.number),) for puzzle in PUZZLES}
_NUMBER_IN_WORDS = re.compile(
    r"\s*+(-?[0-9]++(?:,[0-9]{3})*+)(?:초|마리)?(?:입니다|이다)?+(?!\w|[\s,.]*+[0-9])(.*)"
)
_NO_ANSWER = re.compile(
    r"\s*+\(?(?:이하|이상|미만|초과|보다|[크작많적]게|더|차이|오답|틀|more|less|or\b|too\b|wrong|WA)"
)
"""Matches the words after a number that make it a bound, a difference or a wrong result."""
_BOUNDS = re.compile(r"[≤≥]|<=?\s?[A-Za-z]")
_WITH_UNIT = re.compile(r"([0-9,]++)\s?(?:초|마리)")
_GLUED_LETTER = re.compile(r"(?<=[0-9])(?=[a-zA-Z]\b)")
_CODE_LINE = re.compile(r"(?:ans|answer|result)\s?=\s?0;?")
_KINDS = {"input": Kind.HEADING, "output": Kind.OUTPUT, "answer": Kind.ANSWER}
_PUNCTUATION = str.maketrans(dict.fromkeys(",;|()[]{}\"'“”\u2018’`、", " "))
_THOUSANDS = re.compile(r"(?<![0-9,])[1-9][0-9]{0,2}(?:,[0-9]{3})++(?![0-9]|,[0-9])")


class Entries:
    """The entries of a paste. They are classified on demand, so an error need not wait for all."""

    def __init__(self, entries: Iterable[Entry]) -> None:
        self._coming = iter(entries)
        self._known: list[Entry] = []

    @classmethod
    def of(cls, text: str, changes: Changes) -> "Entries":
        """Returns the entries of a text. Its clean-up is noted in `changes` as they are read."""
        return cls(_with_title(_limited(_entries(text, changes))))

    def __iter__(self) -> Iterator[Entry]:
        return self.starting_at(0)

    def starting_at(self, start: int) -> Iterator[Entry]:
        return (self[index] for index in takewhile(self.at, count(start)))

    def spliced(self, start: int, end: int, *added: Entry) -> "Entries":
        """Returns a copy in which the entries from `start` up to `end` are replaced."""
        return Entries(chain(islice(self, start), added, self.starting_at(end)))

    def at(self, index: int) -> Entry | None:
        """Returns the entry at an index, or None if the paste ends before it."""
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
        """Returns the index of the first entry of a kind, or None."""
        return next((index for index, entry in enumerate(self) if entry.kind is kind), None)


def _limited(entries: Iterator[Entry]) -> Iterator[Entry]:
    """Keeps to the limit on lines, since one pasted line may hold many."""
    yield from islice(entries, MOST_LINES)
    if next(entries, None):
        raise TooManyEntriesError


def _with_title(entries: Iterator[Entry]) -> Iterator[Entry]:
    """Makes prose of a problem's number that stands alone above the first test."""
    announced = False
    for entry in entries:
        is_title = entry.row.values in _PROBLEM_NUMBERS and not announced
        yield entry._replace(kind=Kind.PROSE) if is_title else entry
        if entry.kind is Kind.VALUES and not is_title and not announced:
            break
        announced = entry.kind in (Kind.ANSWER, Kind.OUTPUT)
    yield from entries


def _entries(text: str, changes: Changes) -> Iterator[Entry]:
    for position, line in enumerate(track(split_lines(text)), start=1):
        if not _PLAIN.fullmatch(line):
            note = partial(changes.note, line=position)
            for fragment in track(fragments(line, note)):
                yield from _sorted(fragment, position, note)
        elif values := line.split():
            yield Entry(Kind.VALUES, position, (tuple(values),))


Readings = tuple[tuple[str, ...], ...]


def _sorted(fragment: Fragment, position: int, note: Note) -> Iterator[Entry]:
    text = fragment.text
    if labelled := _labelled(fragment, position, note):
        yield from labelled
    elif fragment.remark:
        if (sentence := read_sentence(text)).answer:
            yield Entry(Kind.REMARK, position, sentence=sentence)
        else:
            note(Change.COMMENTS)
    elif _RULE.fullmatch(text):
        yield Entry(Kind.RULE, position)
    elif title := _LIST_NUMBER.fullmatch(text):
        yield Entry(Kind.HEADING, position, serial=title[1])
    elif counted := _WITH_UNIT.fullmatch(text):
        note(Change.TEXT)
        readings = _readings(counted[1], note)
        yield Entry(Kind.VALUES, position, readings, fragment.commented, has_unit=True)
    elif _WORD.search(text) or _BOUNDS.search(text) or _DATE_OR_SECTION.match(text):
        words = (tuple(text.split()),)
        yield Entry(Kind.PROSE, position, words, fragment.commented, sentence=read_sentence(text))
    elif (readings := _readings(text, note))[0]:
        yield Entry(Kind.VALUES, position, readings, fragment.commented)


def _labelled(fragment: Fragment, position: int, note: Note) -> list[Entry]:
    """Splits a fragment into labels and values. Returns [] if it has no label or is a sentence."""
    before, labels = split_at_labels(fragment.text)
    afters = [_value_after(label) for label in labels]
    if not labels or any(_WORD.search(text) for text in (before, *afters)):
        return []
    if _CODE_LINE.fullmatch(fragment.text):
        return []
    if fragment.remark and any(label.role == "input" for label in labels):
        return []
    found = []
    if any(map(str.isdigit, before)) and not _numbers_a_heading(before, labels[0]):
        found.append(Entry(Kind.VALUES, position, _readings(before, note), fragment.commented))
    for label, after in zip(labels, afters, strict=True):
        if any(map(str.isalnum, label.after.replace(after, "", 1))):
            note(Change.TEXT)
        heading, readings = _heading(label, position, _readings(after, note))
        found.append(heading)
        if readings[0]:
            found.append(Entry(Kind.VALUES, position, readings, fragment.commented))
    return found


def _numbers_a_heading(before: str, label: Label) -> bool:
    """Says whether the text before a label is a section's number or a date, as in "2.1 Input"."""
    is_short_number = label.role == "input" and re.fullmatch(r"[0-9]{1,2}\s*+", before)
    return bool(is_short_number or _LIST_NUMBER.fullmatch(before) or _DATE_OR_SECTION.match(before))


def _value_after(label: Label) -> str:
    """Returns the value after a label, without the words in "12입니다" or "12 (mine prints 13)"."""
    after = label.after.strip(" \t#=").removeprefix("- ").rstrip(" -")
    number = _NUMBER_IN_WORDS.match(after) if label.role != "input" else None
    return number[1] if number and not _NO_ANSWER.match(number[2]) else after


def _heading(label: Label, position: int, after: Readings) -> tuple[Entry, Readings]:
    heading = Entry(_KINDS[label.role], position, serial=label.serial)
    if label.is_arrow:
        heading = heading._replace(sentence=Sentence(points=-1))
    first = after[0][0] if after[0] else ""
    if label.closed or label.serial or not re.fullmatch("[0-9]{1,3}", first):
        return heading, after
    if len(after[0]) == 1:
        may_be_answer = label.role != "input" and not label.titled
        return heading._replace(serial=first, may_be_answer=may_be_answer), ((),)
    if label.titled or label.role == "input":
        after = (*after, *(values[1:] for values in after if values[1:]))
    return heading, after


def _readings(text: str, note: Note) -> Readings:
    if (spaced := _GLUED_LETTER.sub(" ", text)) != text:
        note(Change.SPACE)
        text = spaced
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
