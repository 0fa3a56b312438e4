"""Skips a test if the compiler or runtime that it needs is missing. CI installs them all."""

import shutil

import pytest

_TOOLS = {".c": "gcc", ".cpp": "g++", ".java": "javac", ".js": "node"}


def needs_tool_for(suffix):
    if suffix in _TOOLS and not shutil.which(_TOOLS[suffix]):
        pytest.skip(f"{_TOOLS[suffix]} is not installed")
