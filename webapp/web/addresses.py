"""Builds every address that the pages use. Templates know this module as `to`."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any
from urllib.parse import urlencode

from flask import request, url_for

from engine.puzzle import AnyPuzzle
from engine.simulation.rules import Mistake
from webapp.assets import build, imported_by, libraries, sheet_names
from webapp.presentation.display import DisplayOptions
from webapp.replays import tokens
from webapp.replays.replay import Playable, Replay
from webapp.runtimes.packages import PACKAGES


def home() -> str:
    return url_for("home.form")


def new_replay() -> str:
    return url_for("home.create_replay")


def preview() -> str:
    return url_for("home.preview")


def player(replay: Replay, step: int | None = None, query: Mapping[str, str] | None = None) -> str:
    path = request.script_root + tokens.replay_path(replay.puzzle, replay.token, step)
    return path + ("?" if step is None else "&") + urlencode(query) if query else path


def present(replay: Replay, step: int) -> str:
    return _about(replay, "player.present", {"step": step})


def search() -> str:
    return url_for("home.search")


def random(puzzle: AnyPuzzle) -> str:
    return url_for("random_input.replay", slug=puzzle.slug)


def read_as(replay: Replay, other: AnyPuzzle) -> str:
    expected = {"expected": request.args.get("expected")}
    return _about(replay, "home.read_as", expected, other=other.slug)


def edit(replay: Replay) -> str:
    return url_for("home.edit", slug=replay.puzzle.slug, token=replay.token)


def frames(playable: Playable, display: DisplayOptions, kind: str) -> str:
    """Returns the address from which the player fetches frames or a panel.

    It holds the display options and the build, so that the reply may be cached for ever.
    """
    named: dict[str, Any] = {
        "slug": playable.puzzle.slug,
        "token": playable.token,
        "mistakes": playable.mistake_ids,
    }
    return url_for(f"frames.{kind}", build=build(), **named, **vars(display))


def comparison(replay: Replay, mistakes: Sequence[Mistake]) -> str:
    return request.script_root + tokens.comparison_path(replay.puzzle, replay.token, mistakes)


def link(playable: Playable, step: int | None) -> str:
    """Returns the address of a replay or of a comparison."""
    return _about(
        playable, "compare.show" if playable.mistake_ids else "player.show", {"step": step}
    )


def absolute(address: str) -> str:
    return request.host_url.rstrip("/") + address


def _about(playable: Playable, endpoint: str, query: Mapping[str, object], **values: str) -> str:
    given = {name: value for name, value in query.items() if value is not None}
    named: dict[str, Any] = {
        "slug": playable.puzzle.slug,
        "token": playable.token,
        "ids": playable.mistake_ids,
        **values,
    }
    return url_for(endpoint, **named) + (f"?{urlencode(given, safe=',')}" if given else "")


def export(playable: Playable, format: str, query: Mapping[str, object]) -> str:
    return _about(playable, "export.file", query, format=format)


def embed(replay: Replay, query: Mapping[str, object]) -> str:
    return _about(replay, "embed.show", query)


def share(playable: Playable, query: Mapping[str, object]) -> str:
    return _about(playable, "share.show", query)


def share_dialog(playable: Playable) -> str:
    return share(playable, {"build": build()})


def input_file(replay: Replay) -> str:
    return _about(replay, "home.input_file", {})


def editor(puzzle: AnyPuzzle, replay: Replay | None = None) -> str:
    return url_for("editor.page", slug=puzzle.slug, input=replay and replay.token)


def editor_change(puzzle: AnyPuzzle) -> str:
    return url_for("editor.change", slug=puzzle.slug, build=build())


def find(puzzle: AnyPuzzle, progress: Mapping[str, str] | None = None) -> str:
    return url_for("find.tests", slug=puzzle.slug) + (f"?{urlencode(progress)}" if progress else "")


def find_by_output(puzzle: AnyPuzzle, replay: Replay | None = None) -> str:
    return url_for("find.output", slug=puzzle.slug, input=replay and replay.token)


def find_by_prints(puzzle: AnyPuzzle, replay: Replay | None = None) -> str:
    return url_for("prints.page", slug=puzzle.slug, input=replay and replay.token)


def submit(puzzle: AnyPuzzle) -> str:
    return url_for("submit.page", slug=puzzle.slug)


def for_judging(puzzle: AnyPuzzle) -> dict[str, object]:
    """Returns the addresses that static/js/submit/page.js describes."""
    downloads: dict[str, object] = {
        name: {"url": url_for("runtimes.package", file=each.file), "size": each.size}
        for name, each in PACKAGES.items()
    }
    downloads |= {
        "engine": {"url": url_for("runtimes.engine", build=build())},
        "workers": {"url": url_for("runtimes.workers", build=build())},
        "plan": {"url": url_for("runtimes.plan", build=build(), slug=puzzle.slug)},
    }
    return {
        "downloads": downloads,
        "boot": url_for("runtimes.boot", build=build()),
        "verdict": url_for("submit.verdict", slug=puzzle.slug),
        "inputs": url_for("submit.inputs", slug=puzzle.slug),
    }


def watch_card(puzzle: AnyPuzzle) -> str:
    return url_for("watch.card", slug=puzzle.slug)


def import_map() -> dict[str, dict[str, str]]:
    return {"imports": {name: static(file) for name, file in libraries().items()}}


def rules(puzzle: AnyPuzzle) -> str:
    return url_for("rules.page", slug=puzzle.slug)


def tests(puzzle: AnyPuzzle) -> str:
    return url_for("rules.tests", slug=puzzle.slug)


def puzzle_set(puzzles: Sequence[AnyPuzzle] = (), title: str = "") -> str:
    """Returns a set's address. The numbers come last, so that a title cannot be cut off."""
    query = {"title": title, "puzzles": ",".join(str(each.number) for each in puzzles)}
    given = urlencode({name: value for name, value in query.items() if value}, safe=",")
    return url_for("puzzle_set.show") + (given and f"?{given}")


def static(name: str) -> str:
    return url_for("static.file", build=build(), name=name)


def styles(puzzles: Iterable[AnyPuzzle], sheets: Iterable[str]) -> str:
    names = sheet_names((each.slug for each in puzzles), sheets)
    return url_for("static.styles", build=build(), sheets=",".join(names))


def modules(entry: str) -> list[str]:
    """Returns the addresses of a script and of all that it imports.

    The page announces them, so that the browser need not discover them a round trip at a time.
    """
    return [static(name) for name in imported_by(entry)]
