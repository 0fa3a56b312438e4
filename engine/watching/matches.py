"""Decides which variable holds each fact, and which of its mirrors to believe."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import takewhile
from typing import NamedTuple

from engine.simulation.facts import Fact, Flat, Kind
from engine.watching.mirrors import Mirror
from engine.watching.runs import Run

_LEAST_BITS = 24
_LEAST_SECONDARY_BITS = 6
_MOST_CHOICES = 4
_AS_REGULAR = 0.7
_SELDOM, _OFTEN = 0.13, 0.6
_CLOSE = 0.3
"""The share of another match's bits that makes a match about as good."""
SHOWN = 0
"""The index of the run that the user is shown."""


class Sample(NamedTuple):
    """What a mirror read in the shown run."""

    step: int
    event: int
    value: Flat | None


@dataclass(frozen=True, eq=False)
class Match:
    """A variable that holds a fact, as its best mirror reads it."""

    best: Mirror
    mirrors: Sequence[Mirror]
    """All the mirrors of this reading that bear out the best one, which is among them."""

    @property
    def fact(self) -> Fact:
        return self.best.reading.fact

    @property
    def topic(self) -> str:
        return self.fact.form_of or self.fact.id

    def parting(self, run: int) -> int | None:
        steps = (mirror.parting(run) for mirror in self.mirrors)
        return min((step for step in steps if step is not None), default=None)

    def reach(self, run: int) -> int:
        """Returns the last step before any parting at which it is right, or -1."""
        parting = self.parting(run)
        strong = (each for each in self.mirrors if each.bits >= _CLOSE * self.best.bits)
        steps = (step for each in strong for step in each.schedule[run][: each.agreed[run]])
        return max((step for step in steps if parting is None or step < parting), default=-1)

    def samples(self, runs: Sequence[Run], run: int) -> Iterator[Sample]:
        """Yields each value that it read, at each site."""
        for mirror in self.mirrors:
            for site in mirror.sites:
                events = runs[run].recording.samples(site)
                yield from map(Sample, mirror.schedule[run], events, mirror.values[run])


def matches_of(mirrors: Sequence[Mirror], runs: Sequence[Run]) -> list[Match]:
    """Returns the variables that may hold each fact, the likeliest first."""
    by_reading = defaultdict(list)
    for mirror in mirrors:
        by_reading[mirror.reading].append(mirror)
    found: dict[Fact, dict[tuple[str, ...], Match]] = defaultdict(dict)
    sites: set[int] = set()
    bests = [max(each, key=_merit) for each in by_reading.values()]
    for raw in sorted(bests, key=_merit, reverse=True):
        choices, names = found[raw.reading.fact], raw.reading.part.names
        has_room = len(choices) < _MOST_CHOICES or raw.reading.is_hinted
        # A few small numbers can agree by chance in any loop, such as one that reads the input.
        is_lone = raw.reading.fact.kind in (Kind.HEADING, Kind.COUNTER) and not sites & {*raw.sites}
        if raw.bits >= _LEAST_BITS and names not in choices and has_room and not is_lone:
            choices[names] = _match(by_reading[raw.reading], runs)
            sites.update(site for each in choices[names].mirrors for site in each.sites)
    matches = (match for choices in found.values() for match in choices.values())
    return sorted(matches, key=lambda match: _merit(match.best), reverse=True)


def _merit(mirror: Mirror) -> tuple[float, float, int]:
    # The front of a queue may be where a piece is, but a variable of its own says so better.
    share = 0.8 if "][" in mirror.reading.part.names[0].replace("].", "][") else 1
    return (
        round(share * mirror.bits * (1 + mirror.regularity)),
        mirror.regularity,
        sum(mirror.agreed),
    )


def _match(mirrors: Sequence[Mirror], runs: Sequence[Run]) -> Match:
    """Keeps one reading's best mirror, and those that no better one refutes."""
    best, *others = (_tidied(each, runs) for each in sorted(mirrors, key=_merit, reverse=True))
    kept = [best]
    for mirror in others:
        is_regular = mirror.regularity >= _AS_REGULAR * best.regularity
        reaches = [max(each.reach(run) for each in kept) for run in range(len(runs))]
        if is_regular and mirror.bits >= _LEAST_SECONDARY_BITS and not _is_refuted(mirror, reaches):
            kept.append(mirror)
    # A mirror may be wrong about its phase, which another shows by agreeing at that very step.
    kept = [each for each in kept if not _is_contradicted(each, kept, runs)] or kept
    return Match(kept[0], kept)


def _is_contradicted(mirror: Mirror, others: Sequence[Mirror], runs: Sequence[Run]) -> bool:
    def is_denied(at: int) -> bool:
        step = mirror.parting(at)
        return step in runs[at].changes[mirror.reading.fact.id] and any(
            step in other.schedule[at][: other.agreed[at]] and other.bits >= _CLOSE * mirror.bits
            for other in others
        )

    return sum(map(is_denied, range(len(runs)))) > 1


def _is_refuted(parter: Mirror | Match, reaches: Sequence[int]) -> bool:
    """Says whether something parts at steps up to which the same fact was seen to be right."""
    partings = zip(map(parter.parting, range(len(reaches))), reaches, strict=True)
    refuted = [step is not None and step <= reach for step, reach in partings]
    return refuted[SHOWN] or sum(refuted) > 1


def _tidied(mirror: Mirror, runs: Sequence[Run]) -> Mirror:
    """Moves each of a mirror's steps back over the phases that never change its fact."""
    changing = {run.phases[step] for run in runs for step in run.changes[mirror.reading.fact.id]}

    def earliest(run: Run, step: int) -> int:
        # A step at the end of a round stands for all of that round, and for no earlier one.
        first = run.rounds[step] - (step not in run.ends)
        earlier = takewhile(lambda each: run.rounds[each] >= first, range(step, 0, -1))
        return next((each for each in earlier if run.phases[each] in changing), step)

    pairs = zip(runs, mirror.schedule, strict=True)
    schedule = tuple(tuple(earliest(run, step) for step in steps) for run, steps in pairs)
    return _sparing_the_end(replace(mirror, schedule=schedule), runs)


def _sparing_the_end(mirror: Mirror, runs: Sequence[Run]) -> Mirror:
    """Leaves the last round out of a mirror that fails only there when the answer is right.

    A program often stops halfway through that round, or takes a step off the board.
    """
    partings = [(run, step) for at, run in enumerate(runs) if (step := mirror.parting(at))]
    at_end = [run for run, step in partings if run.rounds[step] == run.rounds[-1]]
    right = [run for run, _ in partings if run.is_right]
    parts = len(at_end) >= 0.8 * len(runs) or (len(right) > 1 and {*right} <= {*at_end})
    # A site behind the test for the end is never reached in that round, unless the test is wrong.
    lengths = zip(runs, map(len, mirror.values), map(len, mirror.schedule), strict=True)
    is_short = [hits < steps for run, hits, steps in lengths if run.is_right and steps]
    if not parts and not (len(is_short) > 1 and all(is_short)):
        return mirror
    schedule = tuple(
        tuple(step for step in steps if run.rounds[step] < run.rounds[-1])
        for run, steps in zip(runs, mirror.schedule, strict=True)
    )
    agreed = list(map(min, mirror.agreed, map(len, schedule)))
    return replace(mirror, schedule=schedule, agreed=agreed)


def believed(matches: Sequence[Match], runs: Sequence[Run]) -> list[Match]:
    """Returns the matches whose partings tell where a program goes wrong.

    A bug can spoil a variable and leave the answer right, but so can a variable that we misread.
    One that parts in such runs must also part in the wrong runs, and have little to refute it.
    """
    right = [at for at, run in enumerate(runs) if run.is_right]
    wrong = [at for at, run in enumerate(runs) if run.is_wrong]
    likeliest = sorted(matches, key=lambda match: not match.best.reading.is_hinted)
    best = {match.topic: match for match in reversed(likeliest)}

    def share(match: Match, among: Sequence[int]) -> float:
        return sum(match.parting(at) is not None for at in among) / max(len(among), 1)

    def is_refuted(match: Match) -> bool:
        leader = best[match.topic]
        reaches = [leader.reach(at) for at in range(len(runs))]
        is_weak = match.best.regularity < _AS_REGULAR * leader.best.regularity
        # Of two counters, the one with the usual name is the real one, and the other feeds it.
        is_weak |= match.fact.kind is Kind.COUNTER and leader.best.reading.is_hinted
        return match is not leader and (is_weak or _is_refuted(match, reaches))

    standing = [match for match in matches if not is_refuted(match)]
    steady = [match for match in standing if share(match, right) <= _SELDOM]

    def comes_first(match: Match, run: int) -> bool:
        own, others = match.parting(run), (each.parting(run) for each in steady)
        return own is not None and all(step is None or own <= step for step in others)

    def explains(match: Match) -> bool:
        if len(wrong) < 2 or share(match, wrong) <= share(match, right) - _SELDOM:
            return False
        if match.fact.kind is Kind.COUNTER and match.best.bits < 2 * _LEAST_BITS:
            # Any counter of rounds is like the right one for a while.
            return match.best.reading.is_hinted and all(comes_first(match, at) for at in wrong)
        if share(match, right) <= _OFTEN or match.fact.lingers:
            return share(match, right) <= _OFTEN
        is_first = sum(comes_first(match, at) for at in wrong) >= 0.9 * len(wrong)
        starts = (m.agreed.count(0) < len(runs) / 5 for m in match.mirrors if 0 in m.schedule[0])
        is_rich = share(match, right) < 0.9 or match.best.bits > _CLOSE * matches[0].best.bits
        return is_first and (is_rich or any(starts))

    return [match for match in standing if match in steady or explains(match)]
