"""The limits on any paste; each puzzle's setup has its own too. A limit only ever rises."""

LARGEST_INPUT = 100_000
"""In bytes: of a paste, of a file, and of the input inside a link."""
MOST_TESTS = 100
LONGEST_NUMBER = 400
"""In digits. The answer of the longest run has fewer."""
