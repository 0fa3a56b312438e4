"""Splits a result into what stays in the browser, and the facts that the server puts into words."""

from engine.browser.judging import line_in
from engine.diagnosis.jobs import Obstacle
from engine.diagnosis.judgement import Judgement, unrun_as_json
from engine.diagnosis.verdicts import Verdict

_PUBLIC = ("verdict", "cause", "input", "mistakes", "pairs", "cases", "step", "notes", "sanitizer")
"""The keys of a report that can hold nothing of the source, nor of what it printed."""


def of_judgement(judgement: Judgement, line: int | None = None) -> dict[str, object]:
    report, run = judgement.report, judgement.report.failure
    full = judgement.as_json(None) | {"cause": run and run.obstacle}
    more: dict[str, object] = {
        "exceeded": run and run.exceeded and run.exceeded.value,
        "also": report.also,
        "always_crashes": report.always_crashes,
        "cells": report.finding.cells if report.finding else [],
    }
    return _outcome(full, line, more) | {"printed": run and run.noise}


def of_unrun(errors: str, obstacle: Obstacle | None, line: int | None = None) -> dict[str, object]:
    """Describes a source that did not compile or, with an obstacle, that the browser cannot run."""
    verdict = Verdict.UNSUPPORTED if obstacle else "compile-error"
    full = unrun_as_json(verdict, errors or None) | {"cause": obstacle}
    return _outcome(full, line or line_in(errors), {})


def _outcome(
    report: dict[str, object], line: int | None, more: dict[str, object]
) -> dict[str, object]:
    facts = {key: report[key] for key in _PUBLIC} | more | {"line": line}
    return {"report": report, "facts": facts}
