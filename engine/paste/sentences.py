"""Finds the expected answer in a sentence, such as "이 경우 정답은 11입니다"."""

import re
from typing import NamedTuple

from engine.reading.limits import LONGEST_NUMBER

_NUMBER = (
    rf"(?<![\w.,-])(-?(?:[0-9]{{1,3}}(?:,[0-9]{{3}}){{1,9}}|[0-9]{{1,{LONGEST_NUMBER}}}+))"
    r"(?![.,:/-]?[0-9])"
)
_QUOTE = r"[\s*`'\"]{0,4}"
_UNIT = r"(?:\s?(?:초|마리|칸))?"
_ANSWER = (
    r"(?<![가-힣])(?:정답|답|기[댓대]값|(?:기대|예상|올바른)\s?(?:출력|결과|답|값))"
    r"|\b(?:answer|expected(?:\s(?:output|result|value))?|correct\s(?:output|result)|expects?)\b"
)
# What follows a number that is a bound, a count or a denial rather than the answer.
_NOT_THE_ANSWER = (
    r"(?!\s?(?:%|번|명|줄|개|가지|자리|이하|이상|미만|초과|보다|[이가은는]\s?아[니닌닙]|[을를]\s?넘"
    r"|or\b|times\b|digits?\b))"
)
_STATEMENTS = [
    re.compile(pattern, re.IGNORECASE)
    for pattern in (
        rf"(?:{_ANSWER})(?:[은는이가도]|으로|값[은이]?)?"
        r"(?:\s(?:here|(?:for|of|in|to)\s(?:this|that|it)(?:\s[a-z]{1,9})?))?"
        rf"(?:\s(?:is|was|(?:should|must)\sbe))?\s?[:=]?{_QUOTE}{_NUMBER}{_NOT_THE_ANSWER}",
        rf"\b(?:should|must)\s(?:be|print|output|return|give){_QUOTE}{_NUMBER}{_NOT_THE_ANSWER}",
        rf"{_NUMBER}{_QUOTE}{_UNIT}(?:[이가]\s?(?:정답|답)(?![이은]?\s?아[니닌닙])"
        r"|[이가을를]?\s?(?:나와야|출력(?:되어야|돼야|해야))|\sis\s(?:the\s)?(?:answer|expected|correct))",
    )
]
_SOMEONES = re.compile(
    r"(?:(?<![가-힣])(?:[제내]|저의|나의|틀린)(?:\s?코드[의는]?)?|\b(?:my|wrong)(?:\s[a-z']{1,9})?)\s?$",
    re.IGNORECASE,
)
_COMPLAINT = re.compile(r"(?<![가-힣])(?:[제내]\s|저는|오답|틀)|\b(?:my|mine|I|got|wrong)\b")
_ABOUT_THE_ANSWER = re.compile(_ANSWER, re.IGNORECASE)
_ABOUT_A_RESULT = re.compile(
    rf"{_ANSWER}|출력|결과|나[와오옵온]|\b(?:output|result|print|return|should)", re.IGNORECASE
)
_POINTS_DOWN = re.compile(
    r"다음\s?(?:입력|예제|반례|테스트|케이스)|아래|\b(?:below|following|next)\b"
)
_LONGEST_SENTENCE = 500


class Sentence(NamedTuple):
    """What a line of prose says about an answer."""

    answer: str | None = None
    announces: bool = False
    """Whether it speaks of the answer without a number, which may then be on the next line."""
    doubtful: bool = False
    """Whether it has a number that may be the answer, though it does not clearly say so."""
    points_down: bool = False
    """Whether it speaks of the test below it."""


def read_sentence(text: str) -> Sentence:
    text = text[:_LONGEST_SENTENCE]
    stated = {
        str(int(found[1].replace(",", "")))
        for pattern in _STATEMENTS
        for found in pattern.finditer(text)
        if not _SOMEONES.search(text[: found.start()])
    }
    if len(stated) == 1:
        return Sentence(stated.pop(), points_down=bool(_POINTS_DOWN.search(text)))
    if any(map(str.isdigit, text)):
        return Sentence(doubtful=bool(_ABOUT_A_RESULT.search(text)))
    return Sentence(announces=bool(_ABOUT_THE_ANSWER.search(text) and not _COMPLAINT.search(text)))
