"""Legal tests with their answers, and what each suspected mistake makes of them."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import cached_property
from random import Random

from engine.puzzle import AnyPuzzle
from engine.reading.problems import InputError
from engine.reading.setup import Setup
from engine.simulation.rules import Mistake

Hypothesis = tuple[Mistake, ...]
"""One mistake, or a pair."""

LIGHT_WORK = 50_000
"""Even a slow program is through with this in a moment."""


@dataclass(frozen=True)
class Prediction:
    answer: str | None
    """None where the mistaken run breaks the statement's promises: a program may then overflow."""
    light: bool


@dataclass(frozen=True)
class Case:
    puzzle: AnyPuzzle
    setup: Setup
    answer: str
    work: int
    _predictions: dict[tuple[str, ...], Prediction] = field(default_factory=dict, compare=False)

    @cached_property
    def text(self) -> str:
        return self.setup.text()

    @cached_property
    def size(self) -> tuple[int, int, int]:
        return size_of(self.setup)

    def predict(self, hypothesis: Hypothesis) -> Prediction:
        key = tuple(mistake.id for mistake in hypothesis)
        if key not in self._predictions:
            run = self.puzzle.play(self.setup, hypothesis)
            light = self.puzzle.cases.work(run) <= LIGHT_WORK
            self._predictions[key] = Prediction(None if run.warnings else run.answer, light)
        return self._predictions[key]

    def exposes(self, hypothesis: Hypothesis) -> bool:
        return self.predict(hypothesis).answer not in (None, self.answer)


def size_of(setup: Setup) -> tuple[int, int, int]:
    text = setup.text()
    return text.count("\n"), setup.most_steps(), sum(map(int, filter(str.isdigit, text.split())))


def legal_case(puzzle: AnyPuzzle, setup: Setup) -> Case | None:
    """None unless the judge could have sent it."""
    try:
        if puzzle.warnings(setup):
            return None
    except InputError:
        return None
    run = puzzle.play(setup)
    return None if run.warnings else Case(puzzle, setup, run.answer, puzzle.cases.work(run))


def legal_cases(puzzle: AnyPuzzle, setups: Iterable[Setup]) -> Iterator[Case]:
    return filter(None, (legal_case(puzzle, setup) for setup in setups))


def written_cases(puzzle: AnyPuzzle, texts: Iterable[str]) -> list[Case]:
    return list(legal_cases(puzzle, map(puzzle.read, dict.fromkeys(texts))))


def generated_cases(puzzle: AnyPuzzle, seed: object, scales: Iterable[float]) -> Iterator[Case]:
    random = Random(f"{puzzle.slug}/{seed}")
    return legal_cases(puzzle, (puzzle.cases.generate(random, scale) for scale in scales))
