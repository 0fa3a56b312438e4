"""The one place where pages get their addresses."""

from collections.abc import Iterable, Mapping
from urllib.parse import urlencode

from flask import request, url_for

from engine.puzzle import AnyPuzzle
from webapp import links
from webapp.assets import build, static_files
from webapp.replays import Replay
from webapp.view import View


def home(**preferences: str) -> str:
    return url_for("home.form") + (f"?{urlencode(preferences)}" if preferences else "")


def new_replay() -> str:
    return url_for("home.create_replay")


def preview() -> str:
    return url_for("home.preview")


def player(replay: Replay, step: int | None = None, query: Mapping[str, str] | None = None) -> str:
    path = request.script_root + links.replay_path(replay.puzzle, replay.token, step)
    return path + ("?" if step is None else "&") + urlencode(query) if query else path


def edit(replay: Replay) -> str:
    return url_for("home.edit", slug=replay.puzzle.slug, token=replay.token)


def frames(replay: Replay, view: View, kind: str) -> str:
    """Holds the view and the build, so that the reply may be cached for ever."""
    return url_for(
        f"frames.{kind}", slug=replay.puzzle.slug, token=replay.token, build=build(), **vars(view)
    )


def rules(puzzle: AnyPuzzle) -> str:
    return url_for("rules.page", slug=puzzle.slug)


def static(name: str) -> str:
    return url_for("static.file", build=build(), name=name)


def styles(puzzles: Iterable[AnyPuzzle], sheets: Iterable[str]) -> str:
    names = [
        "palette",
        "widgets",
        "base",
        "board",
        *(f"puzzles/{each.slug}" for each in puzzles),
        *sheets,
    ]
    return url_for("static.styles", build=build(), sheets=",".join(names))


def player_modules() -> list[str]:
    """Announced in the page, so that the browser need not discover them a round trip at a time."""
    shared = ("js/copy.js", "js/dom.js")
    return [static(name) for name in static_files() if name.startswith(("js/player/", *shared))]
