"""Defines what a puzzle's rules page says of its rules and of the original problem."""

from dataclasses import dataclass
from enum import IntEnum


class Tier(IntEnum):
    """A Gold tier on solved.ac, the easiest first."""

    V = 1
    IV = 2
    III = 3
    II = 4
    I = 5  # noqa: E741 - a Roman numeral


@dataclass(frozen=True)
class Rule:
    """One rule of a round. If the rule is a phase, its title is that phase's name."""

    title: str
    text: str
    example: int
    """The index of the example from which its picture is drawn."""
    step: int
    """The step of that example which shows the rule."""


@dataclass(frozen=True)
class Statement:
    rules: tuple[Rule, ...]
    tier: Tier
    seconds: int
    megabytes: int
    """`seconds` and `megabytes` are the original limits, which are shown but not applied."""
    codetree_title: str
    """The name of the puzzle's version on Codetree, another practice site."""
    codetree_differences: str | None = None
    has_extra_time: bool = True
    """False if the original gave slower languages no more time."""
