"""Makes the temporary folders in which programs are built and run."""

import os
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path


@contextmanager
def temporary_folder() -> Iterator[Path]:
    """Yields a new folder, and removes it afterwards.

    On Windows its path is ASCII, because MinGW cannot use one with a Hangul user name in it.
    """
    is_usable = sys.platform != "win32" or tempfile.gettempdir().isascii()
    with tempfile.TemporaryDirectory(
        prefix="gridreplay-",
        dir=None if is_usable else os.environ.get("PUBLIC"),
        ignore_cleanup_errors=True,
    ) as folder:
        yield Path(folder)
