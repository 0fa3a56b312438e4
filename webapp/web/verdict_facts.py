"""Reads the facts of a verdict that a browser reached. They hold no code, and nothing printed."""

from collections.abc import Collection, Sequence
from typing import Any, NamedTuple

from flask import abort, request

from engine.board.cells import Cell
from engine.diagnosis.cases import Hypothesis
from engine.puzzle import AnyPuzzle
from webapp.replays import tokens
from webapp.replays.replay import Replay
from webapp.web.pages import replay_cache
from webapp.wording.allowances import NOTES
from webapp.wording.submit import LIMITS, OBSTACLES
from webapp.wording.verdicts import FAULTS, VERDICTS

_MOST_LISTED = 6


class Fault(NamedTuple):
    kind: str
    line: int
    replay: Replay


class Facts(NamedTuple):
    """What engine/browser/outcomes.py makes public, with its inputs as replays."""

    verdict: str
    cases: int
    replay: Replay | None
    hypotheses: Sequence[Hypothesis]
    notes: Sequence[str]
    also: Sequence[str]
    cause: str | None
    exceeded: str | None
    line: int | None
    step: int | None
    cells: Sequence[Cell]
    fault: Fault | None
    always_crashes: bool


def read_facts(puzzle: AnyPuzzle) -> Facts:
    """Reads the request's JSON. Anything that our page would not send is a bad request."""
    try:
        return _facts(puzzle, request.get_json())
    except (ValueError, TypeError, LookupError, AttributeError, OverflowError):
        abort(400)


def _facts(puzzle: AnyPuzzle, sent: dict[str, Any]) -> Facts:
    def replay(text: str) -> Replay:
        return replay_cache().replay_of(puzzle, text)

    def optional(key: str, known: Collection[str]) -> str | None:
        return _one_of(known, sent[key]) if sent.get(key) else None

    named = [*sent["mistakes"], *map("_".join, sent["pairs"])][:_MOST_LISTED]
    fault = sent["sanitizer"]
    return Facts(
        verdict=_one_of(VERDICTS, sent["verdict"]),
        cases=int(sent["cases"]),
        replay=replay(sent["input"]) if sent["input"] else None,
        hypotheses=[tokens.split_mistakes(puzzle, ids) for ids in named],
        notes=[_one_of(NOTES, each) for each in sent["notes"][: len(NOTES)]],
        also=[_one_of(VERDICTS, each) for each in sent.get("also", [])[: len(VERDICTS)]],
        cause=optional("cause", OBSTACLES),
        exceeded=optional("exceeded", LIMITS),
        line=int(sent["line"]) if sent["line"] else None,
        step=None if sent["step"] is None else int(sent["step"]),
        cells=[(int(row), int(column)) for row, column in sent.get("cells", [])[:_MOST_LISTED]],
        fault=Fault(_one_of(FAULTS, fault["kind"]), int(fault["line"]), replay(fault["input"]))
        if fault
        else None,
        always_crashes=bool(sent.get("always_crashes")),
    )


def _one_of(known: Collection[str], name: str) -> str:
    if name not in known:
        raise ValueError
    return name
