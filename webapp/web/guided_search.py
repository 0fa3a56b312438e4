"""Tracks the progress of a search for a bug. It is all in the address, so Back undoes an answer."""

import re
import unicodedata
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import takewhile

from engine.diagnosis.cases import Case, Hypothesis, legal_case
from engine.diagnosis.guided_tests import NUMBERED_TESTS, guided_tests, numbered_tests
from engine.diagnosis.naming import NO_ANSWER
from engine.puzzle import AnyPuzzle
from engine.reading.limits import MOST_ANSWER_LINES
from engine.reading.setup import Setup
from webapp.replays import tokens
from webapp.replays.cache import ReplayCache

MOST_ANSWERS = 24
_NUMBER = re.compile(r"-?[0-9]{1,40}")


def typed_number(text: str) -> str | None:
    """Returns a typed whole number in its plain form, or None if the text is not one."""
    plain = unicodedata.normalize("NFKC", text).strip()
    if re.fullmatch(r"[0-9]{1,3}(,[0-9]{3})+", plain):
        plain = plain.replace(",", "")
    return str(int(plain)) if _NUMBER.fullmatch(plain) else None


def typed_answer(puzzle: AnyPuzzle, text: str) -> str | None:
    """Returns a typed answer in its plain form, or None if the text is not one.

    Spaces or slashes may stand for its line ends. It may be empty only if a right one can be.
    """
    if puzzle.answer_lines == 1:
        return typed_number(text)
    lines = [typed_number(word) for word in text.replace("/", " ").split()]
    if None in lines or len(lines) > MOST_ANSWER_LINES or (puzzle.answer_lines and not lines):
        return None
    return "\n".join(filter(None, lines))


def case_of(puzzle: AnyPuzzle, replay_cache: ReplayCache, token: str) -> Case:
    """Returns the test case that a token names.

    Raises `BrokenLinkError` if the token is broken, or if the judge would never send its input.
    """
    if case := _legal_case(puzzle, replay_cache.setup(puzzle, token)):
        return case
    raise tokens.BrokenLinkError


def _is_encoded(puzzle: AnyPuzzle, answer: str) -> bool:
    """Says whether a part of an address is an answer, with "_" for each line end."""
    lines = [answer] if puzzle.answer_lines == 1 else filter(None, answer.split("_"))
    return all(map(_NUMBER.fullmatch, lines))


_legal_case = lru_cache(maxsize=256)(legal_case)
"""Caches cases, because each remembers every mistake's answer, which later pages ask for again."""


@dataclass(frozen=True)
class GuidedSearch:
    """The answers that a program has given so far in a search for its bug."""

    puzzle: AnyPuzzle
    replay_cache: ReplayCache
    passed: int = 0
    """How many of the numbered tests the program got right."""
    typed: tuple[tuple[Case, str], ...] = ()
    """The program's other answers, each with its case."""
    rejected: tuple[Hypothesis, ...] = ()
    """The hypotheses of which the user has said that they are not the bug."""

    @classmethod
    def from_query(
        cls, puzzle: AnyPuzzle, replay_cache: ReplayCache, query: Mapping[str, str]
    ) -> "GuidedSearch":
        """Restores a search from a query. Raises `BrokenLinkError` if the query is malformed."""
        passed = query.get("passed", "0")
        seen = [part.partition(".") for part in query.get("seen", "").split("~") if part]
        if not re.fullmatch("[0-9]{1,2}", passed) or not all(
            answer == NO_ANSWER or _is_encoded(puzzle, answer) for _, _, answer in seen
        ):
            raise tokens.BrokenLinkError
        typed = tuple(
            (case_of(puzzle, replay_cache, token), answer.replace("_", "\n"))
            for token, _, answer in seen[:MOST_ANSWERS]
        )
        named = dict.fromkeys(filter(None, query.get("not", "").split("~")))
        rejected = tuple(tokens.split_mistakes(puzzle, ids) for ids in named)
        return cls(puzzle, replay_cache, min(int(passed), NUMBERED_TESTS), typed, rejected)

    @property
    def query(self) -> dict[str, str]:
        """Encodes the search as a query, storing its inputs if they are too long for an address."""
        seen = self._seen(tokens.encode)
        if not tokens.fits_an_address(seen):
            seen = self._seen(self.replay_cache.keep)
        rejected = "~".join(map(tokens.join_mistakes, self.rejected))
        query = {"passed": str(self.passed or ""), "seen": seen, "not": rejected}
        return {name: value for name, value in query.items() if value}

    def _seen(self, token: Callable[[AnyPuzzle, Setup], str]) -> str:
        seen = (f"{token(self.puzzle, case.setup)}.{answer}" for case, answer in self.typed)
        return "~".join(seen).replace("\n", "_")

    @property
    def tests_left(self) -> list[Case]:
        """Returns the guided tests that the program has not yet answered."""
        answers = self.answers
        return [case for case in guided_tests(self.puzzle) if case not in answers]

    @property
    def answers(self) -> dict[Case, str]:
        passed = numbered_tests(self.puzzle)[: self.passed] if self.passed else []
        return {case: case.answer for case in passed} | dict(self.typed)

    @property
    def has_failed(self) -> bool:
        return any(answer != case.answer for case, answer in self.typed)

    def after(self, case: Case, answer: str) -> "GuidedSearch":
        """Returns the search with one more answer recorded."""
        search = replace(self, typed=(*self.typed, (case, answer)))
        if search.has_failed:
            return search
        # Right answers to the numbered tests are only counted, which keeps the address short.
        passed = list(takewhile(search.answers.__contains__, numbered_tests(self.puzzle)))
        typed = tuple(each for each in search.typed if each[0] not in passed)
        return replace(self, passed=len(passed), typed=typed)

    def without(self, hypothesis: Hypothesis) -> "GuidedSearch":
        """Returns the search with one more hypothesis rejected."""
        return replace(self, rejected=(*self.rejected, hypothesis))
