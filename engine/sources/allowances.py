"""What `check` overlooks in a program, although the original judge would have refused it."""

from enum import StrEnum


class Allowance(StrEnum):
    """One thing that was overlooked, so that the program's logic could be judged."""

    SPECIAL_SPACES = "special-spaces"
    UNUSED_IMPORT = "unused-import"
    OLDER_STANDARD = "c++14"
    NEWER_STANDARD = "c++20"
    VISUAL_STUDIO = "visual-studio"
    FILES = "files"
    NUMBERED_TESTS = "numbered-tests"
