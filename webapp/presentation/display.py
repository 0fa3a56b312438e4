"""The options that change how a frame is written: its language and its coordinates."""

from collections.abc import Iterable
from dataclasses import dataclass
from gettext import NullTranslations

from babel.lists import format_list

from engine.board.cells import Cell

Translations = NullTranslations
"""The messages of one language. English needs no catalogue, hence the base class."""

_UNITS = {
    "en": ((10**3, "K"), (10**6, "M"), (10**9, "B"), (10**12, "T")),
    "ko": ((10**4, "만"), (10**7, "천만"), (10**8, "억"), (10**11, "천억"), (10**12, "조")),
}


@dataclass(frozen=True)
class DisplayOptions:
    language: str
    base: int = 1
    """The number of the first row and column."""

    def axis(self, line: int) -> int:
        """Returns the number to show for a row or column, which the engine counts from 1."""
        return line - 1 + self.base

    def cell(self, cell: Cell) -> str:
        """Formats a cell as "(row, column)"."""
        return f"({self.axis(cell[0])},\N{NO-BREAK SPACE}{self.axis(cell[1])})"

    def cells(self, cells: Iterable[Cell]) -> str:
        """Formats cells as a sorted list for use in a sentence."""
        return format_list([self.cell(cell) for cell in sorted(cells)], locale=self.language)

    def short(self, count: int) -> str:
        """Abbreviates a count to about four characters, such as "12K", rounding down."""
        if count < 10_000:
            return str(count)
        if count >= 10**15:
            digits = str(count)
            return f"{digits[0]}e{len(digits) - 1}"
        unit, name = max(entry for entry in _UNITS[self.language] if entry[0] <= count)
        whole, tenths = divmod(count * 10 // unit, 10)
        fits_tenths = whole < 10 and len(name) == 1
        return f"{whole}.{tenths}{name}" if fits_tenths and tenths else f"{whole}{name}"
