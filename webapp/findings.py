"""What a comparison of debug prints found, in words, for the page and the command line."""

from engine.prints.diff import Finding
from engine.prints.readings import MARKED, Reading
from engine.puzzle import AnyPuzzle
from engine.simulation.timeline import START
from webapp.languages import Words, later, words
from webapp.messages import quoted
from webapp.presentation import presentation
from webapp.replays import Replay
from webapp.view import View

PARTS = {
    "layout": later("Layout"),
    "values": later("Values"),
    "steps": later("Printed"),
    "origin": later("First row and column"),
    "axes": later("Order"),
    "empty": later("Empty cell"),
}
_CHOICES = {
    "grid": later("a grid"),
    "digits": later("a grid without spaces"),
    "lists": later("a list of headings in each cell"),
    "counts": later("eight counts in each cell"),
    "coordinates": later("a line of coordinates"),
    "records": later("a line for each cell or piece"),
    "head": later("one cell on each line"),
    "row-column": later("row, then column"),
    "column-row": later("column, then row"),
    "labels": later("at the steps that the labels give"),
    MARKED: later("at the steps that our function marks"),
    "some": later("at some steps only"),
}
_SUMMARIES = {
    "whole": later("Every printed board is right, to the end of the run."),
    "partial": later("The prints are the same up to step %(step)d of %(last)d."),
    "board": later(
        "The first wrong board is step %(step)d, on line %(line)d of the prints. It "
        "differs at %(cells)s."
    ),
    "side-grid": later(
        "The second grid at step %(step)d, on line %(line)d of the prints, is wrong at %(cells)s."
    ),
    "overrun": later(
        "The run ends at step %(last)d, but the prints go on past it, from line %(line)d."
    ),
    "early": later(
        "The program answers %(printed)s too early: its boards are right, but stop before "
        "step %(step)d. The answer is %(answer)s."
    ),
    "answer": later(
        "The boards are right, but the final answer is %(printed)s instead of %(answer)s."
    ),
    "no-boards": later("No boards of this input’s size were found in the prints."),
    "no-reading": later(
        "The prints could not be lined up with this input’s run, so nothing is claimed about them. "
        "Check that they come from this input, or say how to read them."
    ),
}
_MOST_CELLS_NAMED = 6


def summary(finding: Finding, replay: Replay, view: View) -> str:
    spoken = words(view.language)
    _ = spoken.gettext
    cells = ", ".join(map(view.cell, finding.cells[:_MOST_CELLS_NAMED]))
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
    if finding.cells and finding.reading and not finding.reading.placing.origin and view.base:
        return " ".join([sentence, _("Rows and columns count from 1 here.")])
    return sentence


def reading(finding: Finding, puzzle: AnyPuzzle, words: Words) -> dict[str, tuple[str, str]]:
    """For each part of the reading, its title and the choice that was made."""
    _ = words.gettext
    if not finding.reading:
        return {}
    return {
        part: (_(title), _worded(part, finding.reading, puzzle, words))
        for part, title in PARTS.items()
    }


def corrections(
    finding: Finding, puzzle: AnyPuzzle, words: Words
) -> dict[str, tuple[str, dict[str, str]]]:
    """For each part that could be read otherwise, its title and the choices."""
    _ = words.gettext
    return {
        part: (
            _(title),
            {name: _worded(part, each, puzzle, words) for name, each in options.items()},
        )
        for part, title in PARTS.items()
        if len(options := finding.options.get(part, {})) > 1
    }


def _worded(part: str, reading: Reading, puzzle: AnyPuzzle, words: Words) -> str:
    _ = words.gettext
    choice, shown = reading.choices[part], presentation(puzzle)
    if part == "values":
        meaning = _(shown.prints.meanings[reading.meaning.name])
        marks = (
            _(shown.prints.meanings[name]) % {"value": quoted(value)}
            for name, value in reading.meaning.facts.items()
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
