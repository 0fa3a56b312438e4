"""The rules of Adult Shark, in the statement's order."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from engine.grid import Cell
from engine.puzzles.adult_shark.sea import Moves, Phase, Sea
from engine.puzzles.adult_shark.setup import LAST_SECOND, Setup, Shark
from engine.rounds import Round, in_order
from engine.values import Grid


def place(rules: Rules, setup: Setup) -> Sea:
    """Each shark's starting cell gets its scent."""
    return mark(
        rules, Sea(setup.lifetime, Moves(setup), setup.sharks, {}, Grid.filled(setup.shape))
    )


def one_second(rules: Rules, sea: Sea) -> Round[Sea]:
    if len(sea.sharks) > 1 and sea.second < rules.last_second:
        yield from in_order(rules, sea._replace(second=sea.second + 1), rules.order)


# 1. Choose


def choose(rules: Rules, sea: Sea) -> Sea:
    """All sharks decide from the scents as they stood when the second began."""
    owners, moves = sea.owners, sea.moves
    return sea._replace(chosen=[pick(shark, moves[shark], owners) for shark in sea.sharks])


def pick(shark: Shark, moves: Sequence[Shark], owners: Mapping[Cell, int]) -> Shark:
    """The first unscented cell; only if there is none, the first with its own scent."""
    fallback = None
    for move in moves:
        owner = owners.get(move.cell)
        if not owner:
            return move
        if not fallback and owner == shark.number:
            fallback = move
    # Under the right rules, the cell that it came from is always open.
    return fallback or shark


# 2. Move


def move(rules: Rules, sea: Sea) -> Sea:
    """All step at once, and face the way that they stepped."""
    return sea._replace(sharks=sea.chosen, chosen=())


# 3. Evict


def evict(rules: Rules, sea: Sea) -> Sea:
    """Of those on one cell, the lowest number stays. The others' scents remain."""
    staying = {shark.cell: shark for shark in reversed(sea.sharks)}
    return sea._replace(sharks=sorted(staying.values())) if len(staying) < len(sea.sharks) else sea


# 4. Fade


def fade(rules: Rules, sea: Sea) -> Sea:
    """Every timer drops by 1, and a scent whose timer reaches 0 disappears."""
    fades, owners = sea.fades + 1, sea.owners
    if sea.ends.count(fades):
        owners = {cell: owner for cell, owner in owners.items() if sea.ends[cell] > fades}
    return sea._replace(fades=fades, owners=owners)


# 5. Mark


def mark(rules: Rules, sea: Sea) -> Sea:
    """Each shark's cell gets its scent with timer k, in place of any older one."""
    laid = {shark.cell: shark.number for shark in sea.sharks}
    owners = sea.owners if laid.keys() <= sea.owners.keys() else {**sea.owners, **laid}
    ends = sea.ends.changed(dict.fromkeys(laid, sea.fades + sea.lifetime))
    return sea._replace(owners=owners, ends=ends)


def answer(sea: Sea) -> int:
    """The second after which shark 1 is alone, or -1 if time runs out first."""
    return sea.second if len(sea.sharks) == 1 else -1


@dataclass(frozen=True, slots=True)
class Rules:
    order: tuple[Phase, ...] = tuple(Phase)
    choose: Callable[[Rules, Sea], Sea] = choose
    move: Callable[[Rules, Sea], Sea] = move
    evict: Callable[[Rules, Sea], Sea] = evict
    fade: Callable[[Rules, Sea], Sea] = fade
    mark: Callable[[Rules, Sea], Sea] = mark
    last_second: int = LAST_SECOND
