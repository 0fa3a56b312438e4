"""The data that a puzzle's templates draw one step from."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar

from engine.board.cells import Cell, Shape

WHOLE_UP_TO = 16
"""A picture shows a board of up to this size whole, and only a window of a larger one."""


@dataclass(frozen=True)
class Scene:
    """One step, ready for a puzzle's templates. Each puzzle adds its own fields."""

    shape: Shape
    lines: Sequence[int]
    """The numbers of the input lines that are in effect at this step."""
    focus: Cell
    """The cell to keep in view on a board that is too large to show whole."""

    has_lead: ClassVar[bool] = True
    """Whether the board marks one piece with `data-followed`, for the camera to follow."""

    @property
    def size(self) -> int:
        """Returns the side of the square drawing area. The board lies in its top left corner."""
        return max(self.shape)

    @property
    def detailed(self) -> bool:
        """Tells whether numbers and small signs can be read without zooming in."""
        return self.size <= WHOLE_UP_TO

    @property
    def zoomable(self) -> bool:
        return self.size > 10
