"""The limits on any paste. Each puzzle's setup has its own too. Never lower a limit."""

LARGEST_INPUT = 1_500_000
"""The most bytes in a paste, in a file, or in the input inside a link."""
MOST_LINES = 50_000
"""The most lines in a paste, not counting blank ones. Each takes far more memory than its text."""
LARGEST_SOURCE = 100_000
MOST_TESTS = 100
MOST_ANSWER_LINES = 2000
LONGEST_NUMBER = 400
"""The most digits in a number. Even the answer of the longest run has fewer."""
