"""A recorded run beside the right one, and the ways to line up their times."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from engine.board.cells import Shape
from engine.diagnosis.cases import Case
from engine.diagnosis.verdicts import Verdict
from engine.simulation.facts import Flat, Kind
from engine.watching.recording import Recording

Schedule = tuple[tuple[int, ...], ...]
"""For each run, the steps that a site may stand for: its first hit is the first step, and so on."""

_MOST_STEPS, _MOST_CELLS = 2000, 500_000


def most_steps(shape: Shape) -> int:
    """Returns how many steps of a run are watched. Each keeps every cell of each fact."""
    return min(_MOST_STEPS, _MOST_CELLS // (shape.rows * shape.columns))


class Run:
    def __init__(self, case: Case, recording: Recording, verdict: Verdict | None) -> None:
        """`verdict` is None if the recording was cut short, and the program may have ended well."""
        self.recording, self.verdict = recording, verdict
        self.puzzle = case.puzzle
        self.timeline = timeline = case.puzzle.play(case.setup)
        self.steps = range(min(len(timeline), most_steps(timeline.shape)))
        self.facts = {f.id: list(f.through(timeline, len(self.steps))) for f in case.puzzle.facts}
        """Each fact's right value after each step."""
        self.phases = [timeline.phase_of(step) for step in self.steps]
        self.rounds = [timeline.round_of(step) for step in self.steps]
        self.telling = {
            fact.id: set(filter(fact.is_telling, self.facts[fact.id])) for fact in case.puzzle.facts
        }
        """Each fact's right values, but for the empty one, which any variable may have."""
        for fact in case.puzzle.facts:
            for axis in range(2 * (fact.kind in (Kind.POSITION, Kind.HEADING))):
                self.facts[f"{fact.id}/{axis}"] = [(pair[axis],) for pair in self.facts[fact.id]]
        self.ends = tuple(step for step in timeline.round_ends[:_MOST_STEPS] if step in self.steps)
        self.changes = {fact.id: _changes(self.facts[fact.id]) for fact in case.puzzle.facts}
        """The steps that change each fact."""

    @property
    def is_right(self) -> bool:
        return self.verdict in (Verdict.ACCEPTED, Verdict.EXTRA_OUTPUT)

    @property
    def is_wrong(self) -> bool:
        return self.verdict is not None and not self.is_right


def _changes(values: Sequence[Flat]) -> list[int]:
    return [step for step, (before, after) in enumerate(pairwise(values), 1) if before != after]


def schedules(runs: Sequence[Run]) -> list[Schedule]:
    """Returns the moments at which programs tend to be at one and the same line."""
    phases = list(dict.fromkeys(phase for run in runs for phase in run.phases[1:]))
    return list(dict.fromkeys(zip(*(_moments(run, phases) for run in runs), strict=True)))


def _moments(run: Run, phases: Sequence[str]) -> Iterator[tuple[int, ...]]:
    yield from (run.ends, run.ends[1:])
    for phase in phases:
        steps = tuple(step for step in run.steps if run.phases[step] == phase)
        yield steps
        firsts = {run.rounds[step]: step for step in reversed(steps)}
        yield tuple(sorted(firsts.values()))
        yield tuple(sorted({*steps} - {*firsts.values()}))
        yield tuple({run.rounds[step]: step for step in steps}.values())
    for fact in run.puzzle.facts:
        changes = run.changes[fact.id]
        yield tuple(changes)
        if fact.kind is Kind.POSITION:
            # A loop that makes one move a pass may take several of our rounds for it.
            yield (0, *changes)
            yield tuple(step - 1 for step in changes)
            yield tuple(min(step + 1, run.steps[-1]) for step in (0, *changes))
            for phase in phases:
                yield tuple(step for step in changes if run.phases[step] == phase)
