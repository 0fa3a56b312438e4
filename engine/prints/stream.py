"""A program's output, which can be gone through again and is never all in memory."""

import re
from collections.abc import Callable, Iterable, Iterator
from itertools import chain, islice

_MOST_BEFORE_ECHO = 3
_BLANKS = "\ufeff \t\r\n\xa0"
_FAREWELL = re.compile(
    r"Process (?:finished|exited|returned)|Program ended|Press any key|\[(?:Finished|Done)"
    r"|종료 코드|계속하려면|이 창을 닫으려면|[A-Z]:\\.*프로세스"
)
"""What editors add when a program ends."""


class Stream:
    def __init__(self, lines: Callable[[], Iterable[str]], given: str) -> None:
        """`lines` keep their line ends. `given` is the input, which a console shows among them."""
        self._lines = lines
        self._echo = [line.split() for line in given.splitlines()]
        self.ends_mid_line = False
        """Known once it has been gone through to its end."""

    def __iter__(self) -> Iterator[tuple[int, str]]:
        lines = self._stripped()
        start = list(islice(lines, len(self._echo) + _MOST_BEFORE_ECHO))
        values = [line.split() for _, line in start]
        ends = range(len(self._echo), len(start) + 1)
        echoed = next((end for end in ends if values[end - len(self._echo) : end] == self._echo), 0)
        return chain(start[echoed:], lines)

    def _stripped(self) -> Iterator[tuple[int, str]]:
        line = ""
        for number, line in enumerate(self._lines(), start=1):
            # PowerShell's >> leaves a zero byte after every character.
            stripped = line.replace("\0", "").strip(_BLANKS)
            if stripped and not _FAREWELL.match(stripped):
                yield number, stripped
        self.ends_mid_line = bool(line.strip("\0" + _BLANKS)) and not line.endswith("\n")
