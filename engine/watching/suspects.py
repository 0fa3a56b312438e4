"""Ranks the lines that may have caused a finding."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import pairwise
from math import sqrt

from engine.watching.findings import Finding, first_finding, writes
from engine.watching.matches import SHOWN, Match
from engine.watching.outcomes import Outcome
from engine.watching.outline import Outline, names_in
from engine.watching.runs import Run

_SIGNS = {
    "test": r"\b(if|elif|while)\b",
    "comparison": r"[<>]=?\s|[=!]=",
    "loop": r"^for\b",
    "number": r"\b\d",
    "arithmetic": r"[\w\])] ?[-+%] ?[\w(]",
    "table": r"(\b\d.*){4}",
    "call": r"^\w+\(.*\);?$",
    "input or output": r"print|cout|input|scan|cin|next\w*\(|readLine",
}
"""What the text of a line may have."""
_WEIGHTS = {
    "ran": 0.2,
    "near": 0.9,
    "near and ran": 0.8,
    "changed it": 0.4,
    "names it": 0.2,
    "similarity": 0.4,
    "in failures": 0.8,
    "seldom in passes": 0.5,
    "ends it": 0.3,
    "assignment": 0.4,
    "test": 0.5,
    "comparison": 0.4,
    "loop": -0.2,
    "number": 0.5,
    "arithmetic": 0.2,
    "table": 0.6,
    "call": 0.3,
    "input or output": -0.3,
}
"""How much each feature of a line counts. They are fitted to the tuning half of tests/corpus/."""
_DECAY = 0.7
_LAST_EVENTS = 4


class Suspects:
    def __init__(self, source: str, matches: Sequence[Match], runs: Sequence[Run]) -> None:
        """Counts each line's runs in the stretches that end well, and in those that do not."""
        self._outline, self._run = Outline(source), runs[SHOWN]
        self._failing: list[set[int]] = []
        self._passing: list[set[int]] = []
        clock = max((m.best for m in matches), key=lambda each: sum(each.agreed), default=None)
        for at, run in enumerate(runs if clock else ()):
            finding, end = first_finding(matches, runs, at), len(run.recording.sites)
            if finding.outcome is Outcome.DIFFERS or run.is_wrong:
                self._failing.append(run.recording.lines(finding.events))
                end = finding.events.start
            hits = run.recording.hits[clock.sites[0]] if clock else []
            stretches = pairwise([0, *(event for event in hits if event <= end), end])
            self._passing += [run.recording.lines(range(*each)) for each in stretches]

    def ranked(self, finding: Finding) -> list[int]:
        """Returns the most suspect lines first. They are at most a third of the program."""
        scores = {
            number: sum(_WEIGHTS[name] * value for name, value in each.items())
            for number, each in self.features(finding).items()
        }
        order = sorted(scores, key=scores.__getitem__, reverse=True)
        return order[: max(len(self._outline.lines) // 3, 1)]

    def features(self, finding: Finding) -> dict[int, dict[str, float]]:
        recording, lines = self._run.recording, self._outline.lines
        recent = recording.lines(finding.events)
        names = names_in(" ".join(finding.match.best.reading.part.names if finding.match else ()))
        wrote, changed = ([*map(recording.line, each)] for each in writes(finding, self._run))
        last = [recording.line(event) for event in finding.events[-_LAST_EVENTS:]]
        setters = [
            number
            for number, line in lines.items()
            if names & (line.names if number in recent else line.writes)
        ]
        near = self._nearness(wrote[-1:] or changed or setters or last, finding)
        failing = Counter(line for each in self._failing for line in each)
        passing = Counter(line for each in self._passing for line in each)
        failures, passes = len(self._failing) or 1, len(self._passing) or 1
        return {
            n: {
                "ran": n in recent,
                "near": near.get(n, 0),
                "near and ran": near.get(n, 0) * (n in recent),
                "changed it": n in changed,
                "names it": bool(line.names & names),
                # Ochiai's measure, as in spectrum-based fault localisation.
                "similarity": failing[n] / sqrt(failures * (failing[n] + passing[n]) or 1),
                "in failures": failing[n] / failures,
                "seldom in passes": (n in recent) * (1 - passing[n] / passes),
                "ends it": not finding.match and n in last,
                "assignment": bool(line.writes),
                **{name: bool(re.search(sign, line.code)) for name, sign in _SIGNS.items()},
            }
            for n, line in lines.items()
            if not self._outline.is_idle(n)
        }

    def _nearness(self, seeds: Iterable[int], finding: Finding) -> dict[int, float]:
        """Follows the causes back from some lines. Each link counts for less than the last."""
        recording, lines = self._run.recording, self._outline.lines
        recent = recording.lines(finding.events)
        # A table or a constant of C++ or Java is never run.
        constants = {number for number, line in lines.items() if line.writes and not line.function}
        known = (recording.lines(range(finding.events.stop)) | constants) & lines.keys()
        near = {line: 1.0 for line in seeds if line in lines}
        waiting = dict(near)
        while waiting:
            line = max(waiting, key=waiting.__getitem__)
            weight = waiting.pop(line) * (1 if self._outline.is_idle(line) else _DECAY)
            for cause in self._outline.causes(line, known):
                if (own := weight * (1 if cause in recent else _DECAY)) > near.get(cause, 0):
                    near[cause] = waiting[cause] = own
        return near
