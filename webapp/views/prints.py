"""Serves the page that compares pasted debug prints with the right run."""

from hashlib import sha256

from flask import Blueprint, Response, request

from engine.prints.diff import diff_text
from engine.puzzle import AnyPuzzle
from webapp.drawing.printed import board_pair
from webapp.web import pages
from webapp.web.preferences import current_display, current_translations
from webapp.web.single_case import FormError, input_text, only_switches, single_case
from webapp.wording import findings

blueprint = Blueprint("prints", __name__)

LARGEST_PRINTS = 500_000
"""The most bytes of prints that the page accepts. The command line has no limit."""


@blueprint.route("/find/<slug>/prints", methods=["GET", "POST"])
def page(slug: str) -> Response:
    puzzle = pages.puzzle_named(slug)
    shown: dict[str, object] = {"error": None, "finding": None}
    if not only_switches() or "compared" in request.form:
        try:
            shown |= _compared(puzzle)
        except FormError as error:
            shown["error"] = error
    return pages.page(
        "find/prints",
        422 if shown["error"] else 200,
        puzzle=puzzle,
        text=input_text(puzzle),
        prints=request.form.get("prints", ""),
        largest=LARGEST_PRINTS,
        too_large=_too_large(),
        **shown,
    )


def _too_large() -> str:
    _ = current_translations().gettext
    message = _(
        "The prints are over this page’s limit of %(limit)s bytes. "
        "Use a smaller input, paste only their start, or run “gridreplay diff”."
    )
    return message % {"limit": f"{LARGEST_PRINTS:,}"}


def _compared(puzzle: AnyPuzzle) -> dict[str, object]:
    translations, prints = current_translations(), request.form.get("prints", "")
    test = single_case(puzzle, translations)
    if len(prints.encode(errors="replace")) > LARGEST_PRINTS:
        raise FormError("prints", _too_large())
    digest = _digest(test.setup.text(), prints)
    forced = _corrections(digest)
    replay = pages.replay_cache().replay_of(puzzle, test.setup.text())
    finding = diff_text(puzzle, test.setup, prints, forced, replay.timeline)
    return replay.context(max(finding.step or 0, 0)) | {
        "finding": finding,
        "summary": findings.summary(finding, replay, current_display()),
        "reading": findings.interpretation(finding, puzzle, translations),
        "corrections": findings.corrections(finding, puzzle, translations),
        "forced": forced,
        "digest": digest,
        "pair": board_pair(finding, replay.timeline),
    }


def _digest(given: str, prints: str) -> str:
    """Identifies a paste, whatever a browser does to its line ends."""
    return sha256(" ".join([given, *prints.split()]).encode(errors="replace")).hexdigest()


def _corrections(digest: str) -> dict[str, str]:
    """Returns the form's corrections, unless they were chosen for an earlier paste."""
    if request.form.get("corrected", digest) != digest:
        return {}
    return {part: choice for part in findings.PARTS if (choice := request.form.get(part))}
