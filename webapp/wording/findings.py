"""Puts the result of comparing debug prints into words, for the page and the command line."""

from collections.abc import Iterator

from engine.prints.diff import Finding
from engine.prints.doubts import Cause
from engine.prints.interpretations import MARKED, Interpretation
from engine.puzzle import AnyPuzzle
from engine.simulation.timeline import START
from webapp.presentation.display import DisplayOptions, Translations
from webapp.presentation.puzzle import presentation
from webapp.replays.replay import Replay
from webapp.wording.answers import in_a_sentence
from webapp.wording.languages import N_, translations
from webapp.wording.places import moment, places
from webapp.wording.quoting import quoted

PARTS = {
    "layout": N_("Layout"),
    "values": N_("Values"),
    "steps": N_("Printed"),
    "origin": N_("First row and column"),
    "axes": N_("Order"),
    "empty": N_("Empty cell"),
}
"""The title of each part of an interpretation, which is one way of reading the prints."""
_CHOICES = {
    "grid": N_("a grid"),
    "digits": N_("a grid without spaces"),
    "lists": N_("a list of headings in each cell"),
    "counts": N_("eight counts in each cell"),
    "coordinates": N_("a line of coordinates"),
    "records": N_("a line for each cell or piece"),
    "head": N_("one cell on each line"),
    "row-column": N_("row, then column"),
    "column-row": N_("column, then row"),
    "labels": N_("at the steps that the labels give"),
    MARKED: N_("wherever dump() was called"),
    "some": N_("at some steps only"),
    "any": N_("at any steps, in any grid that we know"),
}
_SUMMARIES = {
    "whole": N_("Every printed board is right, to the end of the run."),
    "partial": N_("The prints are the same up to %(moment)s (step %(step)d of %(last)d)."),
    "board": N_(
        "The first wrong board is that of %(moment)s (step %(step)d), on line %(line)d of the "
        "prints. It differs at %(cells)s."
    ),
    "side-grid": N_(
        "The second grid of %(moment)s (step %(step)d), on line %(line)d of the prints, is wrong "
        "at %(cells)s."
    ),
    "overrun": N_(
        "The run ends with %(ending)s (step %(last)d), but the prints go on past it, from line "
        "%(line)d."
    ),
    "early": N_(
        "The program answers %(printed)s too early: its boards are right, but stop before "
        "%(moment)s (step %(step)d). The answer is %(answer)s."
    ),
    "answer": N_(
        "The boards are right, but the final answer is %(printed)s instead of %(answer)s."
    ),
    "no-boards": N_("No boards of this input’s size were found in the prints."),
    "no-reading": N_(
        "The prints could not be lined up with this input’s run, so nothing is claimed about them. "
        "Check that they come from this input, or say how to read them."
    ),
}
_CAUSES = {
    Cause.NO_MATCH: N_(
        "The board on line %(line)d does not match this input’s run, and no earlier one does. "
        "The prints may come from another input, show a grid that we do not know, or be wrong "
        "from the first move. To find out, also print the board before the first move, as step "
        "or round 0."
    ),
    Cause.UNPROVEN: N_(
        "The board on line %(line)d does not match this input’s run, but too few boards match "
        "before it to be sure how to read it. Say how to read the prints, or print after each "
        "phase."
    ),
    Cause.SHIFTED: N_(
        "The boards seem to count rows and columns from 1, but were printed from 0, so their "
        "last row and column are missing. Print one more row and one more column."
    ),
    Cause.MARKER: N_(
        "The board on line %(line)d differs only where it seems to hold a marker of the "
        "program’s own. Print the boards without markers."
    ),
    Cause.LEFTOVERS: N_(
        "From line %(line)d on, the boards differ only in keeping old values on cells that "
        "should be empty. That is a bug only if the program still uses them. Print 0 for the "
        "cells that it treats as empty."
    ),
    Cause.OTHER_GRID: N_(
        "The board on line %(line)d does not match this input’s run, but it may be an extra grid "
        "that we do not know. Print only one kind of grid."
    ),
    Cause.RIGHT_ANSWER: N_(
        "The board on line %(line)d does not match this input’s run, but the final answer is "
        "right, so it may be a grid that we do not know. Try an input on which the answer is wrong."
    ),
    Cause.STRAY_NUMBER: N_("The boards are right, but one number in the prints is unexplained."),
}


def summary(finding: Finding, replay: Replay, display: DisplayOptions) -> str:
    spoken = translations(display.language)
    _ = spoken.gettext
    facts = {
        "step": max(finding.step or 0, 0),
        "moment": moment(replay, replay.nearest(finding.step or 0), display),
        "ending": moment(replay, replay.last, display),
        "line": finding.line,
        "last": replay.last,
        "cells": places(replay, finding.cells, display),
        "printed": in_a_sentence(finding.answer or finding.stray or "", spoken),
        "answer": in_a_sentence(replay.timeline.answer, spoken),
    }
    return " ".join(_(sentence) % facts for sentence in _sentences(finding, display))


def _sentences(finding: Finding, display: DisplayOptions) -> Iterator[str]:
    if finding.cause:
        yield _CAUSES[finding.cause]
    elif finding.kind == "answer" and not finding.boards:
        yield N_("The prints hold only an answer, and it is %(printed)s instead of %(answer)s.")
    else:
        yield _SUMMARIES[finding.kind]
    if finding.stray:
        yield N_("If %(printed)s is the program’s answer, it is wrong: the answer is %(answer)s.")
    if finding.verdict == "same" and finding.answer:
        yield N_("The final answer is right too.")
    if not finding.cells or not finding.interpretation:
        return
    if not finding.interpretation.orientation.origin and display.base:
        yield N_("Rows and columns count from 1 here.")
    if finding.is_mirrored:
        yield N_("The prints put columns first, so each column is drawn as a line in both boards.")
    if not finding.boards and not finding.cause:
        yield N_("No earlier board confirms this, so check that the prints come from this input.")


def interpretation(
    finding: Finding, puzzle: AnyPuzzle, translations: Translations
) -> dict[str, tuple[str, str]]:
    """Returns the title and the chosen option, in words, of each part of the interpretation."""
    _ = translations.gettext
    if not finding.interpretation:
        return {}
    return {
        part: (_(title), _worded(part, finding.interpretation, puzzle, translations))
        for part, title in PARTS.items()
    }


def corrections(
    finding: Finding, puzzle: AnyPuzzle, translations: Translations
) -> dict[str, tuple[str, dict[str, str]]]:
    """Returns the title and the options of each part that could be interpreted another way."""
    _ = translations.gettext
    return {
        part: (
            _(title),
            {name: _worded(part, each, puzzle, translations) for name, each in options.items()},
        )
        for part, title in PARTS.items()
        if len(options := finding.options.get(part, {})) > 1
    }


def _worded(
    part: str, interpretation: Interpretation, puzzle: AnyPuzzle, translations: Translations
) -> str:
    _ = translations.gettext
    choice, shown = interpretation.choices[part], presentation(puzzle)
    if part == "values":
        meaning = _(shown.prints.meanings[interpretation.meaning.name])
        marks = (
            _(shown.prints.meanings[name]) % {"value": quoted(value)}
            for name, value in interpretation.meaning.facts.items()
        )
        return ", ".join([meaning, *marks])
    if part == "empty":
        return quoted(choice)
    if part == "origin":
        return _("counted from %(origin)s") % {"origin": choice}
    if choice in _CHOICES:
        return _(_CHOICES[choice])
    names = {
        phase: _("after %(phase)s") % {"phase": _(name)} for phase, name in shown.phases.items()
    }
    names |= {START: _("at the start")} | {at: _(said) for at, said in shown.prints.moments.items()}
    return ", ".join(names[moment] for moment in choice.split(","))
