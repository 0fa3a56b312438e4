"""The editor actions that build an input of Wizard Shark and Duplication on its board."""

from dataclasses import replace
from random import Random

from engine.board.cells import Direction
from engine.board.editing import Action, Draft, Editor, clamp
from engine.puzzles.shark_duplication.events import DuplicationExplainer
from engine.puzzles.shark_duplication.rules import Rules
from engine.puzzles.shark_duplication.setup import FISH_COUNTS, ROUNDS, SHAPE, Setup
from engine.reading.problems import Broken, InputWarning
from engine.simulation.phased import Phased
from engine.simulation.rules import with_mistakes

_START = Setup(rounds=3, fish=(((1, 1), Direction.RIGHT),), shark=(4, 4))


def legalised(setup: Setup) -> Setup:
    """Returns the nearest legal input, ending it before the fish would pass a million."""
    rounds = clamp(setup.rounds, ROUNDS.low, ROUNDS.high)
    setup = Setup(rounds, setup.fish[: FISH_COUNTS.high] or _START.fish, setup.shark)
    match Phased(DuplicationExplainer).outcome(setup, with_mistakes(Rules, ())).warnings:
        case [InputWarning(problem=Broken(facts={"round": int(crowded)}))]:
            return replace(setup, rounds=crowded - 1)
    return setup


def random_like(random: Random, setup: Setup) -> Setup:
    shark, *cells = random.choices(SHAPE.cells(), k=1 + len(setup.fish))
    fish = tuple((cell, random.choice(list(Direction))) for cell in cells)
    return legalised(Setup(setup.rounds, fish, shark))


def _settled(setup: Setup) -> Draft[Setup]:
    legal = legalised(setup)
    if not ROUNDS.low <= setup.rounds <= ROUNDS.high and legal.rounds in ROUNDS[:2]:
        return Draft(legal, remark="rounds")
    return Draft(legal, remark="million" if legal != setup else None)


def set_rounds(draft: Draft[Setup], action: Action) -> Draft[Setup]:
    return _settled(replace(draft.setup, rounds=action.number))


def add_fish(draft: Draft[Setup], action: Action) -> Draft[Setup]:
    fish = draft.setup.fish
    if len(fish) == FISH_COUNTS.high:
        return replace(draft, remark="most-fish")
    return _settled(replace(draft.setup, fish=(*fish, (action.cell, action.direction))))


def _latest_on(draft: Draft[Setup], action: Action) -> int | None:
    here = (at for at, (cell, _) in enumerate(draft.setup.fish) if cell == action.cell)
    return max(here, default=None)


def remove_fish(draft: Draft[Setup], action: Action) -> Draft[Setup]:
    fish, at = draft.setup.fish, _latest_on(draft, action)
    if at is None or len(fish) == FISH_COUNTS.low:
        return replace(draft, remark="no-fish" if at is None else "last-fish")
    return _settled(replace(draft.setup, fish=fish[:at] + fish[at + 1 :]))


def turn_fish(draft: Draft[Setup], action: Action) -> Draft[Setup]:
    fish, at = list(draft.setup.fish), _latest_on(draft, action)
    if at is None:
        return replace(draft, remark="no-fish")
    fish[at] = action.cell, fish[at][1].rotated(45)
    return _settled(replace(draft.setup, fish=tuple(fish)))


def move_shark(draft: Draft[Setup], action: Action) -> Draft[Setup]:
    return _settled(replace(draft.setup, shark=action.cell))


def clear(draft: Draft[Setup], action: Action) -> Draft[Setup]:
    return Draft(_START)


EDITOR = Editor(
    start=_START,
    actions={
        "rounds": set_rounds,
        "fish": add_fish,
        "remove": remove_fish,
        "turn": turn_fish,
        "shark": move_shark,
        "clear": clear,
    },
    legalised=legalised,
    random_like=random_like,
)
