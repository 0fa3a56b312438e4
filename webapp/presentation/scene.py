"""The data that a puzzle's templates draw one step from."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import ClassVar

from engine.board.cells import Cell, Shape

WHOLE_UP_TO = 16
"""A picture shows a board of up to this size whole, and only a window of a larger one."""
WINDOW_SPAN = 12


@dataclass(frozen=True)
class Scene:
    """One step, ready for a puzzle's templates. Each puzzle adds its own fields."""

    shape: Shape
    lines: Sequence[int]
    """The numbers of the input lines that are in effect at this step."""
    focus: Cell
    """The cell to keep in view on a board that is too large to show whole."""

    cell_pixels: float = field(default=0, kw_only=True)
    """The side of a cell, if the size of the picture is known."""
    rows_in_view: range | None = field(default=None, kw_only=True)
    """The rows whose numbers are needed, if only a band of the picture is being drawn."""

    numbered_up_to: ClassVar[int | None] = None
    """The largest board whose numbers are drawn at any size, or None if it has no numbers."""
    legible_cell: ClassVar[int] = 24
    """The side, in pixels, from which a cell has room for its numbers."""
    has_lead: ClassVar[bool] = True
    """Whether the board marks one piece with `data-followed`, for the camera to follow."""

    @property
    def size(self) -> int:
        """Returns the side of the square drawing area. The board lies in its top left corner.

        A puzzle may enlarge it, to draw beside the board.
        """
        return max(self.shape)

    @property
    def is_large(self) -> bool:
        """Tells whether small signs need a zoom to be read."""
        return max(self.shape) > WHOLE_UP_TO

    @property
    def lacks_numbers(self) -> bool:
        """Tells whether the board's numbers are left out, as they would be too small to read."""
        needs_room = self.numbered_up_to is not None and max(self.shape) > self.numbered_up_to
        return needs_room and self.cell_pixels < self.legible_cell

    @property
    def zoomable(self) -> bool:
        return self.size > 10
