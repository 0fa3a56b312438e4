"""The editor actions that build a game of Snake on its board."""

from dataclasses import replace

from engine.board.cells import on_board
from engine.board.editing import Action, Draft, Editor, clamp
from engine.puzzles.snake.generator import random_like
from engine.puzzles.snake.rules import Rules
from engine.puzzles.snake.setup import (
    APPLE_COUNTS,
    SIZES,
    START_CELL,
    TURN_COUNTS,
    TURN_SECONDS,
    Setup,
    Side,
    Turn,
)
from engine.puzzles.snake.timeline import SnakeTimeline

_NEVER = Turn(TURN_SECONDS.high, Side.RIGHT)
"""A turn that is never reached, for an input with no other: every input needs at least one."""


def legalised(setup: Setup) -> Setup:
    """Returns the nearest legal input: it clamps the size, and drops what is out of range."""
    size = clamp(setup.size, SIZES.low, SIZES.high)
    apples = [*dict.fromkeys(cell for cell in setup.apples if on_board(cell, size))]
    timely = (turn for turn in setup.turns if TURN_SECONDS.low <= turn.second <= TURN_SECONDS.high)
    turns = sorted(timely, key=lambda turn: turn.second)[: TURN_COUNTS.high]
    return Setup(size, tuple(apples[: APPLE_COUNTS.high]), tuple(turns or [_NEVER]))


def resize(draft: Draft[Setup], action: Action) -> Draft[Setup]:
    setup = legalised(replace(draft.setup, size=action.number))
    lost = len(setup.apples) < len(draft.setup.apples)
    remark = "size" if setup.size != action.number else "apples-lost" if lost else None
    return Draft(setup, draft.step, remark)


def toggle_apple(draft: Draft[Setup], action: Action) -> Draft[Setup]:
    apples, cell = draft.setup.apples, action.cell
    if cell in apples:
        apples = tuple(apple for apple in apples if apple != cell)
    elif cell == START_CELL:
        return replace(draft, remark="start-cell")
    elif len(apples) == APPLE_COUNTS.high:
        return replace(draft, remark="most-apples")
    else:
        apples += (cell,)
    return Draft(replace(draft.setup, apples=apples), draft.step)


def steer(draft: Draft[Setup], action: Action) -> Draft[Setup]:
    """Makes the next move go in a direction. A new direction drops the turns planned after it."""
    setup, second = draft.setup, draft.step
    timeline = SnakeTimeline(setup, Rules())
    if second >= timeline.last:
        return replace(draft, remark="crashed")
    if action.direction is timeline[second].state.heading:
        return Draft(setup, second + 1)
    if second == 0:
        return replace(draft, remark="first-move")
    arriving = timeline[second - 1].state.heading
    sides = {arriving: None, arriving.rotated(-90): Side.LEFT, arriving.rotated(90): Side.RIGHT}
    if action.direction not in sides:
        return replace(draft, remark="reverse")
    turns = [turn for turn in setup.turns if turn.second < second]
    if side := sides[action.direction]:
        turns.append(Turn(second, side))
    if len(turns) > TURN_COUNTS.high:
        return replace(draft, remark="most-turns")
    return Draft(replace(setup, turns=tuple(turns or [_NEVER])), second + 1)


def go_to(draft: Draft[Setup], action: Action) -> Draft[Setup]:
    return Draft(draft.setup, action.number)


def go_back(draft: Draft[Setup], action: Action) -> Draft[Setup]:
    return Draft(draft.setup, draft.step - 1)


def clear(draft: Draft[Setup], action: Action) -> Draft[Setup]:
    return Draft(Setup(draft.setup.size, (), (_NEVER,)))


EDITOR = Editor(
    start=Setup(6, (), (_NEVER,)),
    actions={
        "size": resize,
        "apple": toggle_apple,
        "steer": steer,
        "second": go_to,
        "back": go_back,
        "clear": clear,
    },
    legalised=legalised,
    random_like=random_like,
)
