"""Draws a watched program's state beside the right one."""

from collections.abc import Iterator
from typing import Any

from jinja2 import TemplateError
from markupsafe import Markup

from engine.board.cells import Cell
from engine.simulation.facts import Kind, unflattened
from engine.simulation.timeline import START, Step
from webapp.drawing.rendering import environment
from webapp.presentation.display import DisplayOptions
from webapp.presentation.statement import Rule
from webapp.replays.watched import Seen, State, Watched
from webapp.wording import watch as words

_UNDRAWABLE = (ArithmeticError, LookupError, StopIteration, TemplateError, TypeError, ValueError)
"""What drawing may raise for a state that no run can reach, such as a piece off the board."""


def frame(watched: Watched, step: int, state: State, display: DisplayOptions) -> Markup:
    """Renders both boards with the puzzle's own pieces or, if that cannot be, as plain values."""
    wrong = [seen for seen in state.values() if seen.differences]
    main = state.get(-1 if watched.index is None else watched.index) or next(iter(wrong), None)
    cells = list(dict.fromkeys(cell for seen in wrong for cell in watched.cells(seen)))
    context: dict[str, Any] = {
        "replay": watched.replay,
        "display": display,
        "step": step,
        "cells": (main and watched.cells(main)) or cells,
        "rows": [
            (seen.fact.id, *_texts(seen, display))
            for seen in state.values()
            if seen.fact.kind.is_single
        ],
        "plain": main and main.fact.kind.is_board and list(plain_boards(watched, main, display)),
    }
    template = environment(display.language).get_template("watch/_frame.html")
    if not (context["plain"] and main and _is_hidden(watched, step, main)):
        try:
            return Markup(template.render(context, sides=list(_sides(watched, step, wrong))))
        except _UNDRAWABLE:
            pass
    return Markup(template.render(context, sides=None))


def _is_hidden(watched: Watched, step: int, seen: Seen) -> bool:
    """Says whether pieces cannot show a difference, as when the head covers an apple."""
    state, facts = watched.replay.timeline.state(step), watched.facts.values()
    covered = {fact.of(state) for fact in facts if fact.kind is Kind.POSITION}
    is_covered = seen.fact.kind is not Kind.TALLIES and covered & {*watched.cells(seen)}
    return not seen.fact.put or bool(is_covered)


def _sides(watched: Watched, index: int, wrong: list[Seen]) -> Iterator[tuple[object, object]]:
    """Yields the step and the scene of each side. Both are without events, to look alike."""
    replay = watched.replay
    right = theirs = replay.timeline.state(index)
    for seen in wrong:
        if seen.fact.put:
            theirs = seen.fact.put(
                theirs, unflattened(seen.fact.kind, seen.value, replay.timeline.shape)
            )
    for state in (right, theirs):
        step = Step[Any, Any](index, replay.timeline.round_of(index), START, state, ())
        yield step, replay.presentation.scene(step, replay.setup)


def plain_boards(
    watched: Watched, seen: Seen, display: DisplayOptions
) -> Iterator[dict[Cell, str]]:
    """Yields the right board and then the program's, as the text of each cell that is not 0."""
    for value in (seen.right, seen.value):
        texts = (words.item_text(seen.fact.kind, item, display) for item in value)
        cells = zip(watched.replay.timeline.shape.cells(), texts, strict=True)
        yield {cell: text for cell, text in cells if text != "0"}


def _texts(seen: Seen, display: DisplayOptions) -> tuple[str, str]:
    right, yours = (words.value_text(seen.fact.kind, v, display) for v in (seen.right, seen.value))
    return right, "?" if seen.differences is None else yours


def rules_at(watched: Watched) -> list[Rule]:
    """Returns the rules of the steps since the last agreement."""
    shown, agreed = (
        watched.replay.presentation,
        watched.conclusion.agreed if watched.conclusion else -1,
    )
    phases = set(map(watched.replay.timeline.phase_of, range(agreed + 1, watched.step + 1)))
    titles = [name for phase, name in shown.phases.items() if phase in phases]
    # A puzzle whose round is one step has no phases, and all its rules apply.
    is_whole = not shown.phases and phases - {START}
    return [rule for rule in shown.statement.rules if is_whole or rule.title in titles]
