"""Finds the words that announce an input or an answer, in Korean and in English."""

import re
from typing import NamedTuple

_TITLE = (
    r"(?:예제|예시|샘플|반례|테스트(?:\s?케이스)?|케이스|sample|example|test(?:\s?case)?|case|tc)"
)
_SERIAL = r"\s?\#?\s?[0-9]{1,3}+"
_LABEL = re.compile(
    rf"""(?P<arrow>-{{1,2}}>|={{1,2}}>|[→⇒➡👉])
    | (?<![a-z가-힣]) [\[<(]? (?=[a-z가-힣])
      (?P<title>{_TITLE}(?:(?:{_SERIAL}번?)?\s?(?=입력|출력|정답|input|output|answer))?)?
      (?: (?P<input>입력값?|input|in(?=\s?:))
        | (?P<answer>(?:정답|답|기댓값|(?:기대|예상|올바른)\s?(?:출력|결과|답|값))(?:은|는)?
          | (?:expected|correct)(?:\s(?:output|answer))? | (?:the\s)?answer(?:\sis)?
          | ans | ac(?=\s?:))
        | (?P<output>출력값?|(?:실행\s?)?결과|output|out(?=\s?:)|result)
        | (?(title)|(?!)) )
      (?P<subtitle>\s?(?:예시|예제))?
      (?![a-z]) [\]>)]?
      (?P<closed>(?:{_SERIAL}(?=\s?(?:복사|copy|번|:|[\]>)]\s?[0-9:])))?
        (?:\s{{0,3}}(?:복사|copy|번|[:\]>)]|=(?!>)|\*\*))++)?
    """,
    re.VERBOSE | re.IGNORECASE,
)


class Label(NamedTuple):
    """Words that announce an input or an answer, such as "Sample input 2:"."""

    role: str
    """One of "input", "answer" and "output". An output may be what some program printed."""
    serial: str | None
    """The test's number, if it is inside the label."""
    closed: bool
    """Whether a colon or the like ends it. If not, a number after it may be the test's."""
    titled: bool
    """Whether it has a title word, such as "sample", and no word for "answer"."""
    after: str
    """The text between this label and the next."""
    is_arrow: bool


def split_at_labels(text: str) -> tuple[str, list[Label]]:
    """Returns the text before the first label, and each label with what follows it."""
    found = list(_LABEL.finditer(text))
    starts = [each.start() for each in found] + [len(text)]
    labels = [
        _label(each, text[each.end() : end]) for each, end in zip(found, starts[1:], strict=True)
    ]
    return text[: starts[0]], labels


def _label(found: re.Match[str], after: str) -> Label:
    titled = bool(found["title"] or found["subtitle"]) and not found["answer"]
    role = "input"
    if found["arrow"] or found["answer"] or found["output"]:
        role = "output" if found["output"] and not titled else "answer"
    serial = re.search("[0-9]+", found[0])
    return Label(
        role,
        serial[0] if serial else None,
        bool(found["closed"] or found["arrow"]),
        titled,
        after,
        bool(found["arrow"]),
    )
