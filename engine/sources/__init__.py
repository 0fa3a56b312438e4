"""Inspects and adapts a user's source before it is built. Nothing here runs it."""

from pathlib import Path

HEADERS = Path(__file__).with_name("include")
"""The folder of the C and C++ headers that stand in for those of other compilers."""
