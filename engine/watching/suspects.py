"""Ranks the lines that may have caused a finding."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from math import sqrt

from engine.watching.findings import Finding, Outcome, first_finding, writes
from engine.watching.matches import SHOWN, Match
from engine.watching.outline import Outline
from engine.watching.runs import Run

WEIGHTS = {"ran": 2, "near": 3, "wrote": 1, "changed": 0.5, "spectrum": 2, "always": 1, "test": 0.5, "number": 0.3}
_DECAY = 0.7


class Suspects:
    def __init__(self, source: str, matches: Sequence[Match], runs: Sequence[Run]) -> None:
        self._outline, self._runs, self._matches = Outline(source), runs, matches
        self._failing: list[set[int]] = []
        self._passing: list[set[int]] = []
        for at, run in enumerate(runs):
            finding = first_finding(matches, runs, at)
            is_wrong = finding.outcome is Outcome.DIFFERS or run.is_wrong
            if is_wrong:
                self._failing.append(_lines(run, finding.events))
            end = finding.events.start if is_wrong else len(run.recording.sites)
            clock = max((m.best for m in matches), key=lambda mirror: sum(mirror.agreed))
            hits = [event for event in run.recording.hits[clock.sites[0]] if event <= end]
            self._passing += [_lines(run, range(*pair)) for pair in pairwise([0, *hits, end])]

    def ranked(self, finding: Finding) -> list[int]:
        """Returns the most suspect lines first. They are at most a third of the program."""
        features = self.features(finding)
        scores = {
            number: sum(WEIGHTS.get(name, 0) * value for name, value in each.items())
            for number, each in features.items()
        }
        order = sorted(scores, key=scores.__getitem__, reverse=True)
        return order[: max(len(self._outline.lines) // 3, 1)]

    def features(self, finding: Finding) -> dict[int, dict[str, float]]:
        run, outline = self._runs[SHOWN], self._outline
        recent = _lines(run, finding.events) & outline.lines.keys()
        earlier = _lines(run, range(finding.events.stop))
        wrote, changed = ([run.recording.line(e) for e in each] for each in writes(finding, run))
        # A table or a constant of C++ or Java is never run.
        constants = {n for n, line in outline.lines.items() if not line.function and line.writes}
        known = (recent | earlier | constants) & outline.lines.keys()
        names = {n for name in (finding.match.best.reading.part.names if finding.match else ()) for n in re.findall(r"[^\W\d]\w*", name)}
        setters = {n for n, line in outline.lines.items() if line.writes & names}
        last = [run.recording.line(event) for event in finding.events[-4:]]
        seeds = wrote[-1:] or changed or [*setters] or last
        near = self._nearness(seeds, recent, known)
        failing = Counter(line for lines in self._failing for line in lines)
        passing = Counter(line for lines in self._passing for line in lines)
        total = len(self._failing) or 1
        is_ending = finding.outcome is not Outcome.DIFFERS
        return {
            number: {
                "ran": number in recent,
                "near": near.get(number, 0),
                "near_ran": near.get(number, 0) * (number in recent),
                "wrote": number in wrote[-1:],
                "changed": number in changed,
                "sets": number in setters,
                "uses": bool(line.names & names),
                "spectrum": failing[number] / sqrt(total * (failing[number] + passing[number]) or 1),
                "always": failing[number] / total,
                "rare": (number in recent) * (1 - passing[number] / (len(self._passing) or 1)),
                "test": bool(re.search(r"\b(if|elif|while)\b", line.code)),
                "compares": bool(re.search(r"[<>]=?\s|[=!]=", line.code)),
                "loop": bool(re.match(r"for\b", line.code)),
                "number": bool(re.search(r"\b\d", line.code)),
                "sum": bool(re.search(r"[\w\])] ?[-+%] ?[\w(]", line.code)),
                "sets_any": bool(line.writes),
                "table": len(re.findall(r"\b\d", line.code)) > 3,
                "last": is_ending and number in last,
                "ending_jump": is_ending and bool(re.search(r"\b(if|while|for)\b", line.code)),
            }
            for number in sorted(known | near.keys())
            for line in [outline.lines[number]]
            if not outline.is_idle(number)
        }

    def _nearness(self, seeds: Iterable[int], recent: set[int], known: set[int]) -> dict[int, float]:
        """Follows the causes back from some lines. Each link, and each idle line, counts for less."""
        near = {line: 1.0 for line in seeds if line in self._outline.lines}
        waiting = dict(near)
        while waiting:
            line = max(waiting, key=waiting.__getitem__)
            weight = waiting.pop(line) * (1 if self._outline.is_idle(line) else _DECAY)
            for cause in self._outline.causes(line, known):
                if (own := weight * (1 if cause in recent else _DECAY)) > near.get(cause, 0):
                    near[cause] = waiting[cause] = own
        return near


def _lines(run: Run, events: range) -> set[int]:
    return {abs(site) // 100 for site in set(run.recording.sites[events.start : events.stop])}
