"""Tracks the progress of a search for a bug. It is all in the address, so Back undoes an answer."""

import re
import unicodedata
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from functools import lru_cache

from engine.diagnosis.cases import Case, legal_case
from engine.diagnosis.guided import GUIDED_TESTS, guided_tests
from engine.puzzle import AnyPuzzle
from engine.reading.setup import Setup
from webapp.replays import tokens
from webapp.replays.cache import ReplayCache

MOST_ANSWERS = 12
_NUMBER = re.compile(r"-?[0-9]{1,40}")


def typed_number(text: str) -> str | None:
    """Returns a typed whole number in its plain form, or None if the text is not one."""
    plain = unicodedata.normalize("NFKC", text).strip()
    if re.fullmatch(r"[0-9]{1,3}(,[0-9]{3})+", plain):
        plain = plain.replace(",", "")
    return str(int(plain)) if _NUMBER.fullmatch(plain) else None


def case_of(puzzle: AnyPuzzle, replay_cache: ReplayCache, token: str) -> Case:
    """Returns the test case that a token names.

    Raises `BrokenLinkError` if the token is broken, or if the judge would never send its input.
    """
    if case := _legal_case(puzzle, replay_cache.setup(puzzle, token)):
        return case
    raise tokens.BrokenLinkError


_legal_case = lru_cache(maxsize=256)(legal_case)
"""Caches cases, because each remembers every mistake's answer, which later pages ask for again."""


@dataclass(frozen=True)
class GuidedSearch:
    """The answers that a program has given so far in a search for its bug."""

    puzzle: AnyPuzzle
    replay_cache: ReplayCache
    passed: int = 0
    """How many of the guided tests the program got right."""
    typed: tuple[tuple[Case, str], ...] = ()
    """The program's other answers, each with its case."""

    @classmethod
    def from_query(
        cls, puzzle: AnyPuzzle, replay_cache: ReplayCache, query: Mapping[str, str]
    ) -> "GuidedSearch":
        """Restores a search from a query. Raises `BrokenLinkError` if the query is malformed."""
        passed = query.get("passed", "0")
        seen = [part.partition(".") for part in query.get("seen", "").split("~") if part]
        if not re.fullmatch("[0-9]{1,2}", passed) or not all(
            _NUMBER.fullmatch(each[2]) for each in seen
        ):
            raise tokens.BrokenLinkError
        typed = tuple(
            (case_of(puzzle, replay_cache, token), answer)
            for token, _, answer in seen[:MOST_ANSWERS]
        )
        return cls(puzzle, replay_cache, min(int(passed), GUIDED_TESTS), typed)

    @property
    def query(self) -> dict[str, str]:
        """Encodes the search as a query, storing its inputs if they are too long for an address."""
        seen = self._seen(tokens.encode)
        if not tokens.fits_an_address(seen):
            seen = self._seen(self.replay_cache.keep)
        query = {"passed": str(self.passed or ""), "seen": seen}
        return {name: value for name, value in query.items() if value}

    def _seen(self, token: Callable[[AnyPuzzle, Setup], str]) -> str:
        return "~".join(f"{token(self.puzzle, case.setup)}.{answer}" for case, answer in self.typed)

    @property
    def guided_test(self) -> Case | None:
        """Returns the next guided test, or None if the program has passed them all."""
        return next(iter(guided_tests(self.puzzle)[self.passed :]), None)

    @property
    def answers(self) -> dict[Case, str]:
        right = {case: case.answer for case in guided_tests(self.puzzle)[: self.passed]}
        return right | dict(self.typed)

    @property
    def has_failed(self) -> bool:
        return any(answer != case.answer for case, answer in self.typed)

    def after(self, case: Case, answer: str) -> "GuidedSearch":
        """Returns the search with one more answer recorded."""
        if case == self.guided_test and answer == case.answer and not self.has_failed:
            return replace(self, passed=self.passed + 1)
        return replace(self, typed=(*self.typed, (case, answer)))
