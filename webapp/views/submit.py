"""Serves the page that judges a source in the browser. The source itself never comes here."""

import secrets

from flask import Blueprint, Response, abort, g, request

from engine.puzzle import AnyPuzzle
from engine.reading.limits import LARGEST_SOURCE
from engine.reading.problems import InputError
from webapp.drawing import frames
from webapp.presentation.puzzle import presentation
from webapp.replays import pastes
from webapp.web import addresses, gallery, pages
from webapp.web.played_tests import played_tests
from webapp.web.preferences import current_display, current_translations
from webapp.web.verdict_facts import read_facts
from webapp.wording import errors, verdicts
from webapp.wording.allowances import NOTES
from webapp.wording.submit import LIMITS, OBSTACLES, script_words

blueprint = Blueprint("submit", __name__, url_prefix="/submit/<slug>")


@blueprint.get("")
def page(slug: str) -> Response:
    puzzle, g.nonce = pages.puzzle_named(slug), secrets.token_hex(16)
    data = addresses.for_judging(puzzle) | {
        "slug": puzzle.slug,
        "nonce": g.nonce,
        "largest": LARGEST_SOURCE,
        "words": script_words(current_translations()),
    }
    return pages.page("submit", puzzle=puzzle, data=data)


@blueprint.post("/verdict")
def verdict(slug: str) -> Response:
    """Puts a verdict's facts into words, with its replay and comparison. This route is internal."""
    puzzle, _ = pages.puzzle_named(slug), current_translations().gettext
    facts, link, comparison = read_facts(puzzle), None, None
    if facts.replay and facts.hypotheses:
        ids = "_".join(mistake.id for mistake in facts.hypotheses[0])
        both = pages.replay_cache().comparison(puzzle, facts.replay.token, ids)
        comparison = frames.frame(both, both.opening_step, current_display())
        link = addresses.comparison(facts.replay, facts.hypotheses[0])
    elif facts.replay:
        link = addresses.player(facts.replay, facts.step)
    return pages.fragment(
        "submit/_verdict",
        **facts._asdict(),
        puzzle=puzzle,
        link=link and addresses.absolute(link),
        comparison=comparison,
        following=gallery.after(puzzle),
        diagnosis=verdicts.diagnosis(facts.hypotheses, current_translations()),
        also_text=", ".join(_(verdicts.VERDICTS[each]) for each in facts.also),
        VERDICTS=verdicts.VERDICTS,
        FAULTS=verdicts.FAULTS,
        NOTES=NOTES,
        LIMITS=LIMITS,
        OBSTACLES=OBSTACLES,
    )


@blueprint.post("/inputs")
def inputs(slug: str) -> Response:
    """Returns a card for each test that Run is to try. This route is internal."""
    puzzle, sent = pages.puzzle_named(slug), request.get_json()
    if not isinstance(sent, dict) or not isinstance(text := sent.get("input"), str):
        abort(400)
    try:
        cards = _own_tests(puzzle, text) if text.strip() else _examples(puzzle)
    except InputError as error:
        refusal = errors.refusal(error, current_translations())
        return pages.fragment("submit/_trials", refusal=refusal)
    return pages.fragment("submit/_trials", refusal=None, puzzle=puzzle, cards=cards)


def _examples(puzzle: AnyPuzzle) -> list[tuple[object, ...]]:
    replays = (
        (each.title, pages.replay_cache().example(puzzle, each.text))
        for each in presentation(puzzle).examples
    )
    # An example may show what happens past the statement's bounds, where no program need be right.
    return [
        (title, replay, puzzle.outcome(replay.setup), [])
        for title, replay in replays
        if not replay.warnings
    ]


def _own_tests(puzzle: AnyPuzzle, text: str) -> list[tuple[object, ...]]:
    paste = pastes.read(text, puzzle, pages.replay_cache().store)
    return [(None, *played[1:]) for played in played_tests(paste)]
