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
    """The lines of the input that are now in effect."""
    focus: Cell
    """Where to look on a board that is too large to show whole."""

    has_lead: ClassVar[bool] = True
    """Whether its board marks one piece with `data-followed`, for the camera."""

    @property
    def size(self) -> int:
        """The side of the square field, in whose top left corner the board lies."""
        return max(self.shape)

    @property
    def detailed(self) -> bool:
        """Whether numbers and small signs can be read without a zoom."""
        return self.size <= WHOLE_UP_TO

    @property
    def zoomable(self) -> bool:
        return self.size > 10
