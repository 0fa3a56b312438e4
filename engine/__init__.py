"""The puzzles in pure Python: no web, no HTML, no translated text. Internal."""
