"""Puts the result of comparing debug prints into words, for the page and the command line."""

from engine.prints.diff import Finding
from engine.prints.interpretations import MARKED, Interpretation
from engine.puzzle import AnyPuzzle
from engine.simulation.timeline import START
from webapp.presentation.display import DisplayOptions, Translations
from webapp.presentation.puzzle import presentation
from webapp.replays.replay import Replay
from webapp.wording.languages import N_, translations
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
    MARKED: N_("at the steps that our function marks"),
    "some": N_("at some steps only"),
}
_SUMMARIES = {
    "whole": N_("Every printed board is right, to the end of the run."),
    "partial": N_("The prints are the same up to step %(step)d of %(last)d."),
    "board": N_(
        "The first wrong board is step %(step)d, on line %(line)d of the prints. It "
        "differs at %(cells)s."
    ),
    "side-grid": N_(
        "The second grid at step %(step)d, on line %(line)d of the prints, is wrong at %(cells)s."
    ),
    "overrun": N_(
        "The run ends at step %(last)d, but the prints go on past it, from line %(line)d."
    ),
    "early": N_(
        "The program answers %(printed)s too early: its boards are right, but stop before "
        "step %(step)d. The answer is %(answer)s."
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
_MOST_CELLS_NAMED = 6


def summary(finding: Finding, replay: Replay, display: DisplayOptions) -> str:
    spoken = translations(display.language)
    _ = spoken.gettext
    cells = ", ".join(map(display.cell, finding.cells[:_MOST_CELLS_NAMED]))
    sentence = _(_SUMMARIES[finding.kind]) % {
        "step": max(finding.step or 0, 0),
        "line": finding.line,
        "last": replay.last,
        "cells": cells + ", …" * (len(finding.cells) > _MOST_CELLS_NAMED),
        "printed": finding.answer,
        "answer": replay.timeline.answer,
    }
    if finding.verdict == "same" and finding.answer:
        return " ".join([sentence, _("The final answer is right too.")])
    if (
        finding.cells
        and finding.interpretation
        and not finding.interpretation.orientation.origin
        and display.base
    ):
        return " ".join([sentence, _("Rows and columns count from 1 here.")])
    return sentence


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
