"""A program's output, which can be gone through again and is never all in memory."""

from collections.abc import Callable, Iterable, Iterator


class Stream:
    def __init__(self, lines: Callable[[], Iterable[str]]) -> None:
        """`lines` keep their line ends."""
        self._lines = lines
        self.ends_mid_line = False
        """Known once it has been gone through to its end."""

    def __iter__(self) -> Iterator[tuple[int, str]]:
        line = ""
        for number, line in enumerate(self._lines(), start=1):
            if stripped := line.strip("\ufeff \t\r\n\xa0"):
                yield number, stripped
        self.ends_mid_line = bool(line.strip()) and not line.endswith("\n")
