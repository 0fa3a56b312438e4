"""All that was found out about a program, and its JSON form."""

from collections.abc import Collection
from dataclasses import dataclass

from engine.diagnosis.cases import Case
from engine.diagnosis.check import Report
from engine.diagnosis.jobs import FaultKind
from engine.diagnosis.verdicts import Verdict
from engine.sources.allowances import Allowance


@dataclass(frozen=True)
class Fault:
    """Something that a program did on a case, and whose result its language leaves undefined."""

    kind: FaultKind
    line: int
    case: Case


@dataclass(frozen=True)
class Judgement:
    """The report on a program, with what was noticed beside its verdict."""

    report: Report
    allowances: Collection[Allowance] = ()
    """What had to be overlooked to judge the program's logic."""
    fault: Fault | None = None
    """What the sanitizers found on the failing case or, for an accepted program, on any case."""

    @property
    def notes(self) -> list[Allowance]:
        return [each for each in Allowance if each in self.allowances]

    def as_json(self, link: str | None) -> dict[str, object]:
        """Returns the report that docs/interface.md describes. Watching fills in `watch`."""
        report, run, fault = self.report, self.report.failure, self.fault
        ids = [[mistake.id for mistake in each] for each in report.hypotheses]
        return {
            "verdict": run.verdict if run else Verdict.ACCEPTED,
            "input": run and run.case.text,
            "expected": run and run.case.answer,
            "actual": run and run.answer,
            "mistakes": [each[0] for each in ids if len(each) == 1],
            "pairs": [each for each in ids if len(each) == 2],
            "link": link,
            "cases": report.cases_run,
            "step": report.finding.step if report.finding else None,
            "errors": (run and run.errors) or None,
            "notes": self.notes,
            "sanitizer": fault
            and {"kind": fault.kind, "line": fault.line, "input": fault.case.text},
            "watch": None,
        }


def unrun_as_json(verdict: str, errors: str | None) -> dict[str, object]:
    """Returns the JSON report for a source that could not be run at all."""
    return Judgement(Report(0)).as_json(None) | {"verdict": verdict, "errors": errors}
