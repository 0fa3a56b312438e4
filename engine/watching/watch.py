"""Puts the watcher's steps together: from recorded runs to a report."""

from collections.abc import Iterator, Sequence

from engine.diagnosis.cases import Case
from engine.watching import findings
from engine.watching.findings import Finding
from engine.watching.matches import SHOWN, Match, believed, matches_of
from engine.watching.readings import agrees
from engine.watching.report import (
    Choice,
    Conclusion,
    Differences,
    Move,
    Watch,
    differences,
    differing_cells,
)
from engine.watching.runs import Run
from engine.watching.search import all_mirrors
from engine.watching.suspects import Suspects

_MOST_A_FACT = 3
_STEPS_BEFORE, _STEPS_AFTER = 300, 12
_MOST_CHANGES, _LAST_EVENTS = 40, 30


def watch(runs: Sequence[Run], source: str) -> Watch | None:
    """Returns what the runs show of the first one, or None if they were not recorded."""
    if not runs or not runs[SHOWN].recording.sites:
        return None
    matches = matches_of(all_mirrors(runs[SHOWN].puzzle.facts, runs, source), runs)
    trusted = believed(matches, runs)
    partings = {match: findings.parting_of(match, runs, SHOWN) for match in matches}
    parted = sorted(filter(None, partings.values()), key=findings.order)
    first = next((each for each in parted if each.match in trusted), None)
    # One variable is believed for each fact. It is the one that parts first, if that is about it.
    leaders = {match.fact: match for match in reversed(trusted)}
    leaders |= {first.match.fact: first.match} if first and first.match else {}
    offered = list(_offered(matches, list(leaders.values())))
    in_order = dict.fromkeys([*(each.match for each in parted), *matches])
    chosen = [match for match in in_order if match and match in offered]
    report = _Reporter(runs, chosen, list(leaders.values()), Suspects(source, trusted, runs))
    ending = findings.ending_of(trusted, runs, SHOWN) if trusted and not first else None
    around = first or ending
    step = runs[SHOWN].steps[-1] if not around or around.step is None else around.step
    return Watch(
        [report.choice(match, partings[match], step) for match in chosen],
        report.conclusion(ending) if ending else None,
    )


def _offered(matches: Sequence[Match], leaders: Sequence[Match]) -> Iterator[Match]:
    """Yields the believed matches, and a few others that the user may take instead."""
    yield from leaders
    topics = {leader.topic for leader in leaders} - {leader.fact.id for leader in leaders}
    for fact in dict.fromkeys(match.fact for match in matches):
        is_led = any(leader.fact is fact for leader in leaders)
        others = [match for match in matches if match.fact is fact and match not in leaders]
        if is_led or not (fact.form_of or fact.id in topics):
            yield from others[: _MOST_A_FACT - 1]


class _Reporter:
    def __init__(
        self,
        runs: Sequence[Run],
        chosen: Sequence[Match],
        leaders: Sequence[Match],
        suspects: Suspects,
    ) -> None:
        self._runs, self._run = runs, runs[SHOWN]
        self._chosen, self._leaders, self._suspects = chosen, leaders, suspects

    def choice(self, match: Match, parting: Finding | None, step: int) -> Choice:
        parting = parting and findings.at_its_phase(parting, self._run)
        fact, reading = match.fact, match.best.reading
        rights, samples = self._run.facts[fact.id], dict[int, Differences]()
        for each in match.samples(self._runs, SHOWN):
            is_near = step - _STEPS_BEFORE <= each.step <= step + _STEPS_AFTER
            if is_near and not samples.get(each.step):
                is_right = agrees(fact, each.value, rights[each.step])
                samples[each.step] = (
                    [] if is_right else self._differences(match, each.value, each.step)
                )
        if parting and parting.step is not None:
            samples[parting.step] = self._differences(match, parting.value, parting.step)
        return Choice(
            fact.id,
            reading.part.names,
            reading.origin,
            match in self._leaders,
            sorted(samples.items()),
            parting and self.conclusion(parting),
        )

    def conclusion(self, finding: Finding) -> Conclusion:
        match, step, recording = finding.match, finding.step, self._run.recording
        wrote = [e for e in findings.writes(finding, self._run)[0][-1:] if recording.was_sampled(e)]
        return Conclusion(
            finding.outcome,
            step,
            finding.agreed,
            self._differences(match, finding.value, step) if match and step is not None else [],
            recording.line(wrote[0]) if wrote else None,
            self._suspects.ranked(finding),
            list(self._moves(finding)),
        )

    def _differences(self, match: Match, value: tuple[int, ...] | None, step: int) -> Differences:
        return differences(match.fact.kind, value, self._run.facts[match.fact.id][step])

    def _moves(self, finding: Finding) -> Iterator[Move]:
        """Yields the first run of each line, each that changes a variable, and the last ones."""
        events, recording = finding.events, self._run.recording
        step = self._run.steps[-1] if finding.step is None else finding.step
        changes: dict[int, list[tuple[int, Differences]]] = {}
        for index, match in enumerate(self._chosen):
            if match in self._leaders or match is finding.match:
                values = findings.track(match, self._run, events)
                for event, value in [values[0], *values[1:][-_MOST_CHANGES:]]:
                    change = index, self._differences(match, value, step)
                    changes.setdefault(event - 1, []).append(change)
        yield Move(0, changes.pop(events.start - 1, []))
        firsts = {recording.line(event): event for event in reversed(events)}
        latest = None
        for event in sorted({*firsts.values(), *changes, *events[-_LAST_EVENTS:]}):
            if event in changes or recording.line(event) != latest:
                yield Move(latest := recording.line(event), changes.get(event, []))


def as_json(found: Watch | None, case: Case) -> dict[str, object] | None:
    """Returns the key `watch` of the report that docs/interface.md describes."""
    index, conclusion = found.first(found.believed) if found else (None, None)
    if not found or not conclusion:
        return None
    variable, cells = None, []
    if index is not None and conclusion.step is not None:
        choice, timeline = found.choices[index], case.puzzle.play(case.setup)
        fact = next(fact for fact in case.puzzle.facts if fact.id == choice.fact)
        *_, right = fact.through(timeline, conclusion.step + 1)
        variable = ", ".join(choice.names)
        cells = differing_cells(fact.kind, conclusion.differences, right, timeline.shape)
    return {
        "step": conclusion.step,
        "variable": variable,
        "cells": cells,
        "lines": conclusion.lines,
    }
