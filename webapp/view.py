"""Every option that changes how a frame is written."""

from collections.abc import Iterable
from dataclasses import dataclass

from engine.grid import Cell

_UNITS = {
    "en": ((10**12, "T"), (10**9, "B"), (10**6, "M"), (10**3, "K")),
    "ko": ((10**12, "조"), (10**8, "억"), (10**4, "만")),
}


@dataclass(frozen=True)
class View:
    language: str

    def cell(self, cell: Cell) -> str:
        return f"({cell[0]},\N{NO-BREAK SPACE}{cell[1]})"

    def cells(self, cells: Iterable[Cell]) -> str:
        return ", ".join(map(self.cell, sorted(cells)))

    def short(self, count: int) -> str:
        """A count in about four characters, rounded down."""
        if count < 10_000:
            return str(count)
        if count >= 10**15:
            digits = str(count)
            return f"{digits[0]}e{len(digits) - 1}"
        unit, name = next(entry for entry in _UNITS[self.language] if count >= entry[0])
        whole, tenths = divmod(count * 10 // unit, 10)
        return f"{whole}.{tenths}{name}" if whole < 10 and tenths else f"{whole}{name}"
