"""Legal test cases with their answers, and the answers that mistakes would give on them."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import cycle
from random import Random

from engine.progress import CachedProperty
from engine.puzzle import AnyPuzzle
from engine.reading.problems import InputError
from engine.reading.setup import Setup
from engine.simulation.rules import Mistake

Hypothesis = tuple[Mistake, ...]
"""A guess at what is wrong with a program: one known mistake, or a pair of them."""

LIGHT_WORK = 50_000
"""The most work that a light case takes. Even a slow program finishes such a case in a moment."""
_TINY = 300


@dataclass(frozen=True)
class Prediction:
    """What a program would do on a case if a hypothesis about it were true."""

    answer: str | None
    """Its answer. None if the mistaken run breaks the statement's promises, as it may overflow."""
    light: bool
    """Whether the mistaken run takes no more than `LIGHT_WORK`."""
    steps: int

    @property
    def is_usable(self) -> bool:
        """Whether a program with the mistake is sure to give this answer, and soon."""
        return self.light and self.answer is not None


@dataclass(frozen=True)
class Case:
    """A legal input, with its right answer and an estimate of the work that solving it takes."""

    puzzle: AnyPuzzle
    text: str
    answer: str
    work: int
    steps: int
    _setup: Setup | None = field(default=None, compare=False)
    _predictions: dict[tuple[str, ...], Prediction] = field(default_factory=dict, compare=False)

    @CachedProperty
    def setup(self) -> Setup:
        """The input, read. A case that arrived as text is read only if it is needed."""
        return self._setup or self.puzzle.read(self.text)

    @property
    def is_tiny(self) -> bool:
        """Whether no right program can need a deep stack, much memory or much time for it."""
        return max(self.work, self.steps, len(self.text)) <= _TINY

    @CachedProperty
    def size(self) -> tuple[int, int, int]:
        return size_of(self.setup)

    @CachedProperty
    def length(self) -> tuple[int, ...]:
        """A key that sorts cases by how long they take to follow: lines and steps together."""
        return self.size[0] + self.steps, *self.size

    def predict(self, hypothesis: Hypothesis) -> Prediction:
        key = tuple(mistake.id for mistake in hypothesis)
        if key not in self._predictions:
            run = self.puzzle.outcome(self.setup, hypothesis)
            light = self.puzzle.cases.work(run) <= LIGHT_WORK
            answer = None if run.warnings else run.answer
            self._predictions[key] = Prediction(answer, light, run.last)
        return self._predictions[key]

    def exposes(self, hypothesis: Hypothesis) -> bool:
        """Says whether a program with these mistakes is known to get this case wrong."""
        return self.predict(hypothesis).answer not in (None, self.answer)


def size_of(setup: Setup) -> tuple[int, int, int]:
    """Returns a key that sorts inputs by size: lines, then most steps, then the sum of numbers."""
    text = setup.text()
    return text.count("\n"), setup.most_steps(), sum(map(int, filter(str.isdigit, text.split())))


def legal_case(puzzle: AnyPuzzle, setup: Setup) -> Case | None:
    """Plays an input and returns it as a case, or None if the judge could not have sent it."""
    try:
        if puzzle.warnings(setup):
            return None
    except InputError:
        return None
    run = puzzle.outcome(setup)
    if run.warnings:
        return None
    return Case(puzzle, setup.text(), run.answer, puzzle.cases.work(run), run.last, setup)


def legal_cases(puzzle: AnyPuzzle, setups: Iterable[Setup]) -> Iterator[Case]:
    return filter(None, (legal_case(puzzle, setup) for setup in setups))


def written_cases(puzzle: AnyPuzzle, texts: Iterable[str]) -> list[Case]:
    """Returns the legal cases among some input texts, without repeats."""
    return list(legal_cases(puzzle, map(puzzle.read, dict.fromkeys(texts))))


def generated_cases(puzzle: AnyPuzzle, seed: object, scales: Iterable[float]) -> Iterator[Case]:
    """Generates an input at each scale, and yields those that are legal."""
    random = Random(f"{puzzle.slug}/{seed}")
    return legal_cases(puzzle, (puzzle.cases.generate(random, scale) for scale in scales))


def varied_cases(puzzle: AnyPuzzle, seed: object, scales: Iterable[float]) -> Iterator[Case]:
    """Does the same as `generated_cases`, but every second input is an unusual one."""
    random = Random(f"{puzzle.slug}/{seed}")
    turns = zip(cycle([puzzle.cases.generate, puzzle.cases.unusual]), scales)
    return legal_cases(puzzle, (generate(random, scale) for generate, scale in turns))
