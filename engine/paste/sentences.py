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
    r"(?<![가-힣])(?:정답(?!률)|답(?![변글])|기[댓대]값|(?:기대|예상|올바른)\s?(?:출력|결과|답|값))"
    r"|\b(?:answer|expected(?:\s(?:output|result|value))?|correct\s(?:output|result)|expects?)\b"
)
# What follows a number that is asserted. "답이 10이 나와요" only reports what a program prints.
_ASSERTED = (
    rf"{_QUOTE}{_UNIT}(?:\s?(?:입니다|이다|이?에요|예요|임|이?죠|이?네요|이?고|이?며|이?지만|이?어야|여야"
    r"|인(?:데|\s?(?:반례|입력|케이스|테스트|예제))|[이가]?\s?(?:맞|나와야|되어야|돼야))"
    r"|\s*+(?:$|[.,!)(])|\s(?:but|and|for|here|in\sthis|not|seconds?|fish)\b)"
)
_STATEMENTS = [
    re.compile(pattern, re.IGNORECASE)
    for pattern in (
        rf"(?:{_ANSWER})(?:[은는이가도]|값[은이]?)?"
        r"(?:\s(?:here|(?:for|of|in|to)\s(?:this|that|it)(?:\s[a-z]{1,9})?))?"
        rf"(?:\s(?:is|was|(?:should|must)\sbe))?\s?:?{_QUOTE}{_NUMBER}{_ASSERTED}",
        rf"\b(?:should|must)\s(?:be|print|output|return|give){_QUOTE}{_NUMBER}{_ASSERTED}",
        rf"{_NUMBER}{_QUOTE}{_UNIT}(?:[이가]\s?(?:정답|답)(?:입|이[다에죠네]|인데|임|\W*+$)"
        r"|[이가을를]?\s?(?:나와야|출력(?:되어야|돼야|해야))"
        r"|\sis\s(?:the\s)?(?:answer|expected|correct))",
    )
]
# Before a statement, these make it someone's own result, or a rule for other inputs.
_NOT_THIS_ANSWER = re.compile(
    r"(?:(?<![가-힣])(?:[제내]|저의|나의|틀린|구한|나온|얻은)(?:\s?코드[의는]?)?"
    r"|\b(?:my|wrong)(?:\s[a-z']{1,9})?)\s?$"
    r"|없으면|않으면|못하면|아니면|경우에는|때에?는|예제는|샘플은|\b(?:if|when|otherwise)\b",
    re.IGNORECASE,
)
_COMPLAINT = re.compile(r"(?<![가-힣])(?:[제내]\s|저는|오답|틀)|\b(?:my|mine|I|got|wrong)\b")
_ABOUT_THE_ANSWER = re.compile(_ANSWER, re.IGNORECASE)
_ABOUT_A_RESULT = re.compile(
    rf"{_ANSWER}|출력|결과|나[와오옵온]|\b(?:output|result|print|return|should)", re.IGNORECASE
)
_BELOW = re.compile(r"다음\s?(?:입력|예제|반례|테스트|케이스)|아래|\b(?:below|following|next)\b")
_ABOVE = re.compile(r"(?<![가-힣])(?:위|앞)[의에]?\s|\babove\b")
_ORDINALS = ("첫", "두", "세", "네")
_NTH = re.compile(rf"(?<!\w)(?:({'|'.join(_ORDINALS)})\s?번째|([0-9]{{1,2}})\s?번)")
_LONGEST_SENTENCE = 500


class Sentence(NamedTuple):
    """What a line of prose says about an answer."""

    answer: str | None = None
    announces: bool = False
    """Whether it speaks of the answer without a number, which may then be on the next line."""
    doubtful: bool = False
    """Whether it has a number that may be the answer, though it does not clearly say so."""
    points: int = 0
    """1 if it speaks of the test below it, and -1 if of the one above."""
    serial: str | None = None
    """The number of the test that it speaks of."""


def read_sentence(text: str) -> Sentence:
    text = text[:_LONGEST_SENTENCE]
    stated = {
        str(int(found[1].replace(",", "")))
        for pattern in _STATEMENTS
        for found in pattern.finditer(text)
        if not _NOT_THIS_ANSWER.search(text[: found.start()])
    }
    if len(stated) == 1:
        nth = _NTH.search(text)
        serial = nth and (nth[2] or str(_ORDINALS.index(nth[1]) + 1))
        points = -1 if _ABOVE.search(text) else int(bool(_BELOW.search(text)))
        return Sentence(stated.pop(), points=points, serial=serial)
    if any(map(str.isdigit, text)):
        return Sentence(doubtful=bool(_ABOUT_A_RESULT.search(text)))
    return Sentence(announces=bool(_ABOUT_THE_ANSWER.search(text) and not _COMPLAINT.search(text)))
