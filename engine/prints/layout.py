"""A way in which boards may be laid out in a program's output."""

from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from engine.prints.printed import PrintedBoard

Lines = Iterable[tuple[int, str]]
"""Those that hold anything, stripped, with their numbers."""

_NEAREST_KEPT = 8


@dataclass(frozen=True)
class Layout(ABC):
    name: str

    @abstractmethod
    def parts(self, lines: Lines) -> Iterator[PrintedBoard | str]:
        """The boards, and the lines between them."""

    def share_of(self, lines: Sequence[tuple[int, str]]) -> float:
        """How much of the text is boards."""
        other = sum(len(part) for part in self.parts(lines) if isinstance(part, str))
        return 1 - other / sum(len(line) for _, line in lines)

    def boards(self, lines: Lines) -> Iterator[PrintedBoard]:
        """The boards, each with the lines around it."""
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
