"""Provides what a browser needs to judge a source: Python, Clang, the engine and the workers."""
