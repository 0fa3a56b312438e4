"""Lays out the arrays that a solution keeps, which are the watcher's facts, as tables and text."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any, NamedTuple

from engine.board.cells import EIGHT_NUMBERED, Cell
from engine.puzzle import AnyPuzzle
from engine.simulation.facts import Kind, flat
from engine.simulation.timeline import Step
from webapp.drawing.geometry import Window
from webapp.presentation.display import DisplayOptions, Translations
from webapp.presentation.puzzle import presentation
from webapp.replays.replay import Replay
from webapp.wording.languages import translations
from webapp.wording.watch import item_text, value_text

SINGLES = "variables"
"""The id under which the positions, headings and counters are listed together."""
_IN_A_ROW = 10
_MOST_LISTED = 500


class Table(NamedTuple):
    columns: Sequence[object]
    rows: Sequence[tuple[object, Sequence[str]]]
    """Each row's heading and its values."""
    left_out: int = 0


def titles(puzzle: AnyPuzzle, spoken: Translations) -> dict[str, str]:
    """Returns the title of each array by its id. The empty id stands for the board."""
    _, names = spoken.gettext, presentation(puzzle).facts
    # A fact that lingers is another array with its stale values left in.
    facts = [fact for fact in puzzle.facts if not fact.kind.is_single and not fact.lingers]
    found = {"": _("The board"), **{fact.id: _capitalised(_(names[fact.id])) for fact in facts}}
    if any(fact.kind.is_single for fact in puzzle.facts):
        found[SINGLES] = _("Other variables")
    return found


def board(replay: Replay, step: Step[Any, Any], area: Window, display: DisplayOptions) -> Table:
    """Returns in words what each cell in `area` holds."""
    held = replay.presentation.contents(step, translations(display.language))
    return _of_cells(area, lambda cell: held.get(cell, ""), display)


def table(replay: Replay, index: int, array: str, area: Window, display: DisplayOptions) -> Table:
    """Returns an array after a step. Of an array of cells, it has those in `area`."""
    if array == SINGLES:
        return Table((), [(name, [text]) for name, text in _singles(replay, index, display)])
    kind, value = _value(replay, index, array)
    if kind.is_board:
        return _of_cells(area, lambda at: item_text(kind, _item(kind, value, at), display), display)
    if kind is Kind.LINE:
        return _in_rows([str(int(item)) for item in value], display)
    numbered = [(number, [item_text(kind, value[number], display)]) for number in sorted(value)]
    return Table((), numbered[:_MOST_LISTED], len(numbered[_MOST_LISTED:]))


def text(replay: Replay, index: int, array: str, display: DisplayOptions) -> str:
    """Returns the whole of an array after a step, as a program would print it."""
    return "".join(
        " ".join(map(str, line)) + "\n" for line in _lines(replay, index, array, display)
    )


def _lines(
    replay: Replay, index: int, array: str, display: DisplayOptions
) -> Sequence[Sequence[object]]:
    if not array:
        return replay.timeline.grid(index)
    if array == SINGLES:
        singles = _singles(replay, index, display)
        return [[f"{name}:", *said.split()] for name, said in singles]
    kind, value = _value(replay, index, array)
    if kind is Kind.LINE:
        return [list(map(int, value))]
    if kind is Kind.POSITIONS:
        return [[number, *map(display.axis, value[number])] for number in sorted(value)]
    if kind is Kind.NUMBERS:
        return sorted(value.items())
    rows, columns = (range(1, count + 1) for count in replay.setup.shape)
    lines = [[_item(kind, value, (row, column)) for column in columns] for row in rows]
    if kind is Kind.TALLIES:
        return [[",".join(map(str, counts)) for counts in line] for line in lines]
    return lines


def _value(replay: Replay, index: int, array: str) -> tuple[Kind, Any]:
    fact = next(fact for fact in replay.puzzle.facts if fact.id == array)
    value = fact.of(replay.timeline.state(index))
    return fact.kind, dict.fromkeys(value, 1) if fact.kind is Kind.CELLS else value


def _item(kind: Kind, value: Any, cell: Cell) -> Any:  # noqa: ANN401 - the kind gives the type
    if kind is Kind.TALLIES:
        return [value.get((cell, way), 0) for way in EIGHT_NUMBERED.values()]
    return value.get(cell, 0)


def _of_cells(area: Window, write: Callable[[Cell], str], display: DisplayOptions) -> Table:
    rows = [(display.axis(row), [write((row, at)) for at in area.columns]) for row in area.rows]
    return Table(list(map(display.axis, area.columns)), rows)


def _in_rows(items: Sequence[str], display: DisplayOptions) -> Table:
    """Breaks a line into rows, each headed by the range of its indices."""
    rows = []
    for at in range(0, len(items), _IN_A_ROW):
        row = items[at : at + _IN_A_ROW]
        ends = dict.fromkeys(str(display.axis(at + number)) for number in (1, len(row)))
        rows.append(("–".join(ends), row))
    return Table((), rows)


def _singles(replay: Replay, index: int, display: DisplayOptions) -> Iterator[tuple[str, str]]:
    spoken, state = translations(display.language), replay.timeline.state(index)
    for fact in replay.puzzle.facts:
        if fact.kind.is_single:
            value = flat(fact.kind, fact.of(state), replay.setup.shape)
            name = spoken.gettext(replay.presentation.facts[fact.id])
            yield _capitalised(name), value_text(fact.kind, value, display)


def _capitalised(name: str) -> str:
    return name[:1].upper() + name[1:]
