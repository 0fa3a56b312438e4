"""Reads a program's output line by line, as often as needed, without keeping it all in memory."""

import re
from collections.abc import Callable, Iterable, Iterator
from itertools import chain, islice

from engine.progress import track

_MOST_BEFORE_ECHO = 3
_BLANKS = "\ufeff \t\r\n\xa0"
_FAREWELL = re.compile(
    r"Process (?:finished|exited|returned)|Program ended|Press any key|\[(?:Finished|Done)"
    r"|종료 코드|계속하려면|이 창을 닫으려면|[A-Z]:\\.*프로세스"
)
"""Matches the lines that editors add when a program ends."""


class Stream:
    """Yields the numbered lines of some output, without blanks, echoed input or editors' notes."""

    def __init__(self, lines: Callable[[], Iterable[str]], given: str) -> None:
        """Wraps a function that returns the output's lines, with their line ends.

        `given` is the program's input, which a console shows among those lines.
        """
        self._lines = lines
        self._echo = [line.split() for line in given.splitlines()]
        self.ends_mid_line = False
        """Whether the last line lacks its line end. It is known only after a pass to the end."""

    def __iter__(self) -> Iterator[tuple[int, str]]:
        lines = self._stripped()
        start = list(islice(lines, len(self._echo) + _MOST_BEFORE_ECHO))
        values = [line.split() for _, line in start]
        ends = range(len(self._echo), len(start) + 1)
        echoed = next((end for end in ends if values[end - len(self._echo) : end] == self._echo), 0)
        return chain(start[echoed:], lines)

    def _stripped(self) -> Iterator[tuple[int, str]]:
        line = ""
        for number, line in enumerate(track(self._lines()), start=1):
            # PowerShell's >> leaves a zero byte after every character.
            stripped = line.replace("\0", "").strip(_BLANKS)
            if stripped and not _FAREWELL.match(stripped):
                yield number, stripped
        self.ends_mid_line = bool(line.strip("\0" + _BLANKS)) and not line.endswith("\n")
