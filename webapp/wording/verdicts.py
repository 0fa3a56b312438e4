"""The words for verdicts and their causes, which `check` and the submit page share."""

from collections.abc import Sequence

from engine.diagnosis.cases import Hypothesis
from engine.diagnosis.jobs import FaultKind
from engine.diagnosis.verdicts import Verdict
from webapp.presentation.display import Translations
from webapp.wording.languages import N_

VERDICTS: dict[str, str] = {
    Verdict.WRONG_ANSWER: N_("Wrong answer"),
    Verdict.CRASH: N_("Runtime error"),
    Verdict.EXTRA_OUTPUT: N_("Extra output"),
    Verdict.LIMIT: N_("Over a limit"),
    Verdict.TIMEOUT: N_("Timeout"),
    Verdict.UNSUPPORTED: N_("Cannot be judged here"),
    Verdict.ACCEPTED: N_("Accepted"),
    "compile-error": N_("Compile error"),
}
FAULTS: dict[str, str] = {
    FaultKind.OUT_OF_RANGE: N_("On this input, line %(line)d uses an index that is out of range."),
    FaultKind.OVERFLOW: N_("On this input, an integer overflows in line %(line)d."),
    FaultKind.DIVISION_BY_ZERO: N_("On this input, line %(line)d divides by zero."),
}


def diagnosis(hypotheses: Sequence[Hypothesis], translations: Translations) -> str:
    """Returns the sentence that comes before the mistakes that were proved."""
    _ = translations.gettext
    if not hypotheses:
        return _("No known mistake, alone or in a pair, was shown to give this program’s answers.")
    if len(hypotheses) > 1:
        message = _("Each of these %(count)d gives this program’s answer on every case:")
        return message % {"count": len(hypotheses)}
    if len(hypotheses[0]) > 1:
        return _("These two mistakes together give this program’s answer on every case:")
    return _("This mistake gives this program’s answer on every case:")
