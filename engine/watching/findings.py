"""Says where a watched program first goes wrong in a run, and which events led there."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from engine.diagnosis.verdicts import Verdict
from engine.simulation.facts import Flat, Kind
from engine.watching.matches import Match
from engine.watching.outcomes import Outcome
from engine.watching.readings import agrees
from engine.watching.report import differences
from engine.watching.runs import Run


class Finding(NamedTuple):
    outcome: Outcome
    step: int | None
    """The first wrong step."""
    agreed: int
    """The last step before it at which the state was seen to be right, or -1."""
    events: range
    """The events since then."""
    match: Match | None = None
    value: Flat | None = None
    """What the match held at the wrong step. It is None if that could not be read."""


def first_finding(matches: Sequence[Match], runs: Sequence[Run], run: int) -> Finding:
    partings = (parting_of(match, runs, run) for match in matches)
    first = min(filter(None, partings), key=order, default=None)
    return first or ending_of(matches, runs, run)


def order(finding: Finding) -> tuple[int, int]:
    """Returns a key that puts the earliest parting first."""
    return finding.step or 0, finding.events.stop


def parting_of(match: Match, runs: Sequence[Run], run: int) -> Finding | None:
    step = match.parting(run)
    if step is None:
        return None
    samples, rights = list(match.samples(runs, run)), runs[run].facts[match.fact.id]
    differing = (
        s for s in samples if s.step == step and not agrees(match.fact, s.value, rights[step])
    )
    wrong = min(differing, key=lambda sample: sample.event)
    before = [each for each in samples if each.step < step and each.event < wrong.event]
    agreed = max((each.step for each in before), default=-1)
    # The first sight of that value, as the next one may be worked out long before it is stored.
    start = min((each.event for each in before if each.step == agreed), default=0)
    return Finding(Outcome.DIFFERS, step, agreed, range(start, wrong.event), match, wrong.value)


def at_its_phase(finding: Finding, run: Run) -> Finding:
    """Moves a parting back to the step that last changed the fact, if it never had that value."""
    if not finding.match or finding.step is None:
        return finding
    fact, step = finding.match.fact, finding.step
    last = max((each for each in run.changes[fact.id] if each <= step), default=-1)
    values = (value for _, value in track(finding.match, run, finding.events))
    was_right = any(agrees(fact, value, run.facts[fact.id][step]) for value in values)
    is_earlier = last > finding.agreed and run.rounds[last] == run.rounds[step]
    return finding._replace(step=last) if is_earlier and not was_right else finding


def ending_of(matches: Sequence[Match], runs: Sequence[Run], at: int) -> Finding:
    """Compares how two runs end, when no match has parted."""
    run, end = runs[at], len(runs[at].recording.sites)
    samples = [s for m in matches for s in m.samples(runs, at) if s.step <= m.reach(at)]

    def finding(outcome: Outcome, step: int | None, end: int) -> Finding:
        before = [each for each in samples if step is None or each.step < step]
        agreed = max((each.step for each in before), default=-1)
        start = min((each.event for each in before if each.step == agreed), default=0)
        return Finding(outcome, step, agreed, range(start, max(start, end)))

    reached = max((each.step for each in samples), default=-1)
    if run.verdict is None or len(run.timeline) > len(run.steps) < 2 * reached:
        return finding(Outcome.CUT, None, end)
    if extra := [event for match in matches for event in _extra_hits(match, runs, at)]:
        return finding(Outcome.GOES_ON, run.steps[-1], min(extra))
    right = [number for number, each in enumerate(runs) if each.is_right]
    # A variable may be one that the program does not bring up to date in its last round.
    lasting = (m for m in matches if all(_first_missed(m, runs, n) is None for n in right))
    missed = [step for match in lasting if (step := _first_missed(match, runs, at)) is not None]
    if run.verdict is not Verdict.WRONG_ANSWER and not run.is_right:
        # A site at the top of the main loop tells which rounds were played to their end.
        tops = [m for match in matches for m in match.mirrors if m.schedule[at] == run.ends]
        begun = [run.rounds[max(top.reach(at), 0)] + 1 for top in tops]
        open_round = [run.ends[min(max(begun), len(run.ends) - 1)]] if tops else []
        return finding(Outcome.STOPS, min([*missed, *open_round, reached + 1, run.steps[-1]]), end)
    if missed:
        return finding(Outcome.STOPS, min(missed), end)
    return finding(Outcome.AGREES, None, end)


def _first_missed(match: Match, runs: Sequence[Run], at: int) -> int | None:
    """Returns the first change to a fact that its variable has not made by the end of a run."""
    run, reading = runs[at], match.best.reading
    last = reading.of(reading.part.at(run.recording, len(run.recording.sites)), run.timeline.shape)
    rights, reach = run.facts[match.fact.id], match.reach(at)
    steps = [step for step in run.changes[match.fact.id] if step > reach]
    next_round = (step for step in steps if run.rounds[step] == run.rounds[steps[0]])
    made = max((step for step in next_round if agrees(match.fact, last, rights[step])), default=-1)
    return next((step for step in steps if step > made), None)


def _extra_hits(match: Match, runs: Sequence[Run], at: int) -> Iterator[int]:
    """Yields each site's first hit that no run with a right answer would have had."""
    for mirror in match.mirrors:
        site, schedule = mirror.sites[0], mirror.schedule
        excesses = [
            len(run.recording.hits.get(site, ())) - len(steps)
            for run, steps in zip(runs, schedule, strict=True)
            if run.is_right
        ]
        is_known = mirror is match.best or (len(excesses) > 3 and len(set(excesses)) == 1)
        usual = max(len(schedule[at]) + max(excesses, default=2), 0)
        if is_known and mirror.agreed[at] == len(schedule[at]):
            yield from runs[at].recording.hits[site][usual : usual + 1]


def track(match: Match, run: Run, events: range) -> list[tuple[int, Flat | None]]:
    """Returns a match's value at the first of some events, and each change with its event.

    A change is made by the event before the one at which it is seen.
    """
    reading, recording = match.best.reading, run.recording
    changes = {event for name in reading.part.variables for event in recording.changes[name]}
    found: list[tuple[int, Flat | None]] = []
    for event in [events.start, *sorted(each for each in changes if each - 1 in events)]:
        value = reading.of(reading.part.at(recording, event), run.timeline.shape)
        if not found or value != found[-1][1]:
            found.append((event, value))
    return found


def writes(finding: Finding, run: Run) -> tuple[list[int], list[int]]:
    """Returns the events that changed the first wrong item, and those that changed any item."""
    if not finding.match or finding.step is None:
        return [], []
    kind, right = finding.match.fact.kind, run.facts[finding.match.fact.id][finding.step]
    wrong = [at for at, _ in differences(kind, finding.value, right) or ()]
    # A position is one thing, whichever of its numbers is wrong.
    item = slice(None) if kind is Kind.POSITION or not wrong else slice(wrong[0], wrong[0] + 1)
    changes = list(pairwise(track(finding.match, run, finding.events)))
    wrote = [e - 1 for (_, old), (e, new) in changes if (old or ())[item] != (new or ())[item]]
    return wrote, [event - 1 for _, (event, _) in changes]
