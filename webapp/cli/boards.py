"""Draws boards side by side as text."""

from collections.abc import Mapping, Sequence

from engine.board.cells import Cell, Shape
from webapp.drawing.geometry import window_on
from webapp.presentation.display import DisplayOptions
from webapp.wording.languages import translations


def boards_text(
    boards: Mapping[str, Mapping[Cell, str]],
    differing: Sequence[Cell],
    shape: Shape,
    display: DisplayOptions,
) -> str:
    """Draws each board under its title, with * on the cells that differ and 0 on the empty ones."""
    _ = translations(display.language).gettext
    *_corner, rows, columns = window_on(differing[0], shape)
    width = max(
        len(each.get((r, c), "0")) for each in boards.values() for r in rows for c in columns
    )

    def line(board: Mapping[Cell, str], row: int) -> str:
        return " ".join(
            board.get((row, c), "0").rjust(width) + " *"[(row, c) in differing] for c in columns
        )

    lines = (
        f"{display.axis(row):>4}   " + "  |  ".join(line(board, row) for board in boards.values())
        for row in rows
    )
    place = _("columns %(first)d to %(last)d") % {
        "first": display.axis(columns[0]),
        "last": display.axis(columns[-1]),
    }
    return "\n".join([f"{' | '.join(boards)} ({place})", *map(str.rstrip, lines)])
