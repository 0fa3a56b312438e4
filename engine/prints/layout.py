"""The base class of layouts, which find the boards in a program's output."""

from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from engine.prints.printed import PrintedBoard

Lines = Iterable[tuple[int, str]]
"""The non-blank lines of some output, stripped, each with its line number."""

_NEAREST_KEPT = 8


@dataclass(frozen=True)
class Layout(ABC):
    """A way in which boards may be laid out in a program's output."""

    name: str

    @abstractmethod
    def parts(self, lines: Lines) -> Iterator[PrintedBoard | str]:
        """Yields the boards and the lines between them, in order."""

    def share_of(self, lines: Sequence[tuple[int, str]]) -> float:
        """Returns the fraction of the text that belongs to boards."""
        other = sum(len(part) for part in self.parts(lines) if isinstance(part, str))
        return 1 - other / sum(len(line) for _, line in lines)

    def boards(self, lines: Lines) -> Iterator[PrintedBoard]:
        """Yields the boards, each with the lines around it."""
        between: deque[str] = deque(maxlen=_NEAREST_KEPT)
        previous = None
        for part in self.parts(lines):
            if isinstance(part, str):
                between.append(part)
                continue
            part.before = tuple(between)
            between.clear()
            if previous:
                previous.after = part.before
                yield previous
            previous = part
        if previous:
            previous.after, previous.is_last = tuple(between), True
            yield previous
