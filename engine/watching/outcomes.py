"""The ways in which a watched run can compare with the right one."""

from enum import StrEnum


class Outcome(StrEnum):
    DIFFERS = "differs"
    STOPS = "stops"
    """The program ends, crashes or hangs while the right run goes on."""
    GOES_ON = "goes-on"
    AGREES = "agrees"
    CUT = "cut"
    """The run is too long to be recorded to its end."""
