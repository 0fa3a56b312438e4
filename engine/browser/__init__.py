"""Judges a source in the browser, where the engine runs on Pyodide in a worker of its own.

The page calls `requests.answer`. The engine runs nothing itself, and asks the page through `Page`.
"""
