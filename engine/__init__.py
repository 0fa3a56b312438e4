"""Reads, plays and diagnoses the puzzles in pure Python, with no web, HTML or translated text.

The package is internal: it is not a public API.
"""
