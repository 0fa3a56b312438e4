"""Writes the reports that `check` and `diff` print."""

import re
import signal
import textwrap
from collections.abc import Iterable, Iterator

from engine.board.cells import Shape
from engine.diagnosis.cases import Hypothesis
from engine.diagnosis.check import Report
from engine.diagnosis.jobs import Limit
from engine.diagnosis.judgement import Fault
from engine.diagnosis.verdicts import Run, Verdict
from engine.prints.diff import Finding
from engine.puzzle import AnyPuzzle
from webapp.cli.boards import boards_text
from webapp.cli.store import token_for
from webapp.drawing.printed import BoardPair, board_pair
from webapp.presentation.display import DisplayOptions, Translations
from webapp.presentation.puzzle import presentation
from webapp.replays import tokens
from webapp.replays.replay import Replay, uncached_replay
from webapp.wording import findings
from webapp.wording.answers import first_difference, in_a_sentence
from webapp.wording.languages import N_, translations
from webapp.wording.quoting import quoted, visible, visible_lines
from webapp.wording.verdicts import FAULTS, VERDICTS, diagnosis

_LIMITS = {
    Limit.TIME: N_("The program ran out of time. Look for an endless loop, or raise --time-limit."),
    Limit.MEMORY: N_("The program ran out of memory. --memory-limit allows more."),
    Limit.OUTPUT: N_("The program printed far too much."),
}
_ERROR_LINES = 12
_OUTPUT_LINES = 4
_CRASH_HINTS = {
    "ModuleNotFoundError": N_("To use your own Python and its packages, put its command after --."),
    "FileNotFound|ENOENT": N_(
        "It opens a file that is not there. Read standard input, or input.txt."
    ),
}
_WINDOWS_CRASHES = {
    0xC0000005: N_("an access violation"),
    0xC0000094: N_("a division by zero"),
    0xC00000FD: N_("a stack overflow"),
}
"""Windows has no signals, and gives these exit statuses instead."""
_MOST_HYPOTHESES = 5


def link(puzzle: AnyPuzzle, report: Report, base: str, translations: Translations) -> str | None:
    """Returns a link to the failure's comparison or, without a diagnosis, to its replay."""
    if not report.failure:
        return None
    token = token_for(base, puzzle, report.failure.case.setup, translations)
    if report.hypotheses:
        return base + tokens.comparison_path(puzzle, token, report.hypotheses[0])
    return base + tokens.replay_path(puzzle, token, report.finding.step if report.finding else None)


def as_text(
    puzzle: AnyPuzzle,
    report: Report,
    fault: Fault | None,
    base: str,
    display: DisplayOptions,
    watched: Iterable[str] = (),
) -> str:
    """Writes a report. `watched` has the paragraphs that come from watching the program."""
    spoken = translations(display.language)
    _ = spoken.gettext
    run, count = report.failure, {"count": report.cases_run}
    if not run:
        accepted = _("Accepted: all %(count)d cases passed. Other inputs may still fail.") % count
        return "\n\n".join([accepted, *_warning(fault, spoken)])
    answers = [_("Expected: %(answer)s") % {"answer": in_a_sentence(run.case.answer, spoken)}]
    if run.answer is not None:
        is_plain = all(map(str.isdigit, run.answer.splitlines()))
        printed = in_a_sentence(run.answer, spoken) if is_plain else quoted(run.answer)
        answers.append(_("Printed:  %(answer)s") % {"answer": printed})
        answers += filter(None, [first_difference(run.case.answer, run.answer, spoken)])
    parts = [
        spoken.ngettext(
            "%(verdict)s (%(count)d case run)",
            "%(verdict)s (%(count)d cases run)",
            report.cases_run,
        )
        % {"verdict": _(VERDICTS[run.verdict]), **count},
        # Not indented, so that it can be copied as it is.
        _("Input") + ":\n" + run.case.text.rstrip(),
        "\n".join(answers),
        *([_fault(fault, spoken)] if fault else []),
        *_cause(puzzle, report, run, spoken),
        *watched,
    ]
    if run.noise and not run.exceeded:
        tail = visible_lines(run.noise).splitlines()[-_OUTPUT_LINES:]
        parts.append("\n  ".join([_("It printed more than an answer. Its output ends:"), *tail]))
    if report.finding:
        parts.append(finding_text(report.finding, uncached_replay(puzzle, run.case.setup), display))
    if report.also:
        others = ", ".join(_(VERDICTS[verdict]) for verdict in report.also)
        parts.append(_("On other cases: %(verdicts)s") % {"verdicts": others})
    where = _("See it step by step (add --open, or run “gridreplay serve” first):")
    return "\n\n".join([*parts, f"{where}\n{link(puzzle, report, base, spoken)}"])


def _fault(fault: Fault, translations: Translations) -> str:
    return translations.gettext(FAULTS[fault.kind]) % {"line": fault.line}


def _warning(fault: Fault | None, translations: Translations) -> Iterator[str]:
    _ = translations.gettext
    if fault:
        harmless = _("The answer was right here, but another compiler may give another.")
        yield _("Warning: %(fault)s") % {"fault": f"{_fault(fault, translations)} {harmless}"}
        yield _("Input") + ":\n" + fault.case.text.rstrip()


def _cause(
    puzzle: AnyPuzzle, report: Report, run: Run, translations: Translations
) -> Iterator[str]:
    _ = translations.gettext
    if run.exceeded:
        yield _(_LIMITS[run.exceeded])
    elif run.verdict is Verdict.CRASH:
        errors = visible_lines(run.errors).splitlines()
        if len(errors) > _ERROR_LINES:
            errors[_ERROR_LINES // 2 : -_ERROR_LINES // 2] = ["..."]
        ending = _("The program ended with %(status)s.") % {
            "status": _status(run.status, translations)
        }
        yield "\n  ".join([ending, *errors])
        known = (hint for sign, hint in _CRASH_HINTS.items() if re.search(sign, run.errors))
        yield _(next(known, presentation(puzzle).crash_causes))
    elif run.verdict is Verdict.EXTRA_OUTPUT:
        yield _(
            "The answer is right, but more is printed. Remove the debug output before you submit."
        )
    else:
        yield diagnosis(report.hypotheses, translations)
        yield from (
            _hypothesis(puzzle, each, translations) for each in report.hypotheses[:_MOST_HYPOTHESES]
        )


def _status(status: int, translations: Translations) -> str:
    _ = translations.gettext
    if not status:
        return _("an exception in one of its threads")
    if named := _WINDOWS_CRASHES.get(status):
        return _(named)
    if -status in set(signal.Signals):
        return signal.Signals(-status).name
    return _("exit status %(status)d") % {"status": status}


def _hypothesis(puzzle: AnyPuzzle, hypothesis: Hypothesis, translations: Translations) -> str:
    _ = translations.gettext
    fix = _("Fix")
    said = [presentation(puzzle).mistakes[mistake.id] for mistake in hypothesis]
    return "\n+ ".join(
        _(each.title)
        + "\n"
        + textwrap.indent(f"{_(each.explanation)}\n{fix}: {_(each.hint)}", "  ")
        for each in said
    )


def finding_text(finding: Finding, replay: Replay, display: DisplayOptions) -> str:
    spoken = translations(display.language)
    _ = spoken.gettext
    parts = [findings.summary(finding, replay, display).replace("\N{NO-BREAK SPACE}", " ")]
    if pair := board_pair(finding, replay.timeline):
        parts.append(_boards(pair, replay.setup.shape, display))
    if finding.interpretation:
        choices = finding.interpretation.choices
        parts_read = findings.interpretation(finding, replay.puzzle, spoken)
        lines = (
            f"  {title}: {said} (--as {part}={visible(choices[part])})"
            for part, (title, said) in parts_read.items()
        )
        parts.append("\n".join([_("How they were read") + ":", *lines]))
    return "\n\n".join(parts)


def _boards(pair: BoardPair, shape: Shape, display: DisplayOptions) -> str:
    _ = translations(display.language).gettext
    printed = {cell: visible(pair.printed.get(cell, pair.empty)) for cell in shape.cells()}
    right = {} if pair.right is None else {_("The right run"): pair.right}
    return boards_text({_("Your prints"): printed, **right}, pair.differing, shape, display)
